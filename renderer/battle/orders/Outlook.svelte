<!-- @component Beside the dial: a list of what the orders will bring. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<ul aria-label="What the orders will bring">{@render children()}</ul>

<style>
  ul {
    flex: none;
    min-height: 46px;
    padding: 2px 6px;
    border-radius: 6px;
    background: var(--well);
    font-size: clamp(11px, 1.15vh, 13px);
    line-height: 1.28;
  }

  ul :global(li) {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    flex-wrap: wrap;
    gap: 0 6px;
  }

  ul :global(b) {
    font-weight: 600;
    white-space: nowrap;
  }

  ul :global(:is(i, .named)) {
    font: italic 500 14px/1 var(--serif);
  }

  ul :global(.danger) {
    color: var(--enemy);
  }
</style>
