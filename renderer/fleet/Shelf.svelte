<!-- @component A line of ships that are in no force, under a heading of their own. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, head, children }: { title: string; head: Snippet; children: Snippet } = $props();
</script>

<article class="card" aria-label={title}>
  <header>
    <h2 class="heading">{title}</h2>
    {@render head()}
  </header>
  <div>{@render children()}</div>
</article>

<style>
  article {
    display: grid;
    grid-template-columns: var(--head) minmax(0, 1fr);
    align-items: center;
    padding: 3px;
  }

  header {
    display: grid;
    justify-items: start;
    padding: 5px 8px;
  }

  h2 {
    font-size: 16px;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }
</style>
