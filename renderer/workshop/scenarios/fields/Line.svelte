<!-- @component Boxes side by side, in equal shares, with perhaps a button to remove the whole. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children, end }: { children: Snippet; end?: Snippet } = $props();
</script>

<div class="line">
  <div class="boxes">{@render children()}</div>
  {@render end?.()}
</div>

<style>
  .line {
    display: flex;
    align-items: start;
    gap: 6px;
  }

  .boxes {
    display: grid;
    flex: 1;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    align-items: start;
    gap: 8px;
    min-width: 0;
  }
</style>
