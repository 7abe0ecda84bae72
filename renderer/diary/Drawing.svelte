<!-- @component A chart or plan as inline SVG, as wide as its parent. -->
<script lang="ts">
  import type { Drawing, Shape } from '../../electron/api/types.ts';

  const { drawing, label }: { drawing: Drawing; label: string } = $props();
  const { widthPx, heightPx, root } = $derived(drawing);
</script>

{#snippet shapes(children: Shape['children'])}
  {#each children ?? [] as child, index (index)}
    {#if typeof child === 'string'}
      {child}
    {:else}
      <svelte:element this={child.tag} xmlns="http://www.w3.org/2000/svg" {...child.attributes}>
        {@render shapes(child.children)}
      </svelte:element>
    {/if}
  {/each}
{/snippet}

<svg viewBox="0 0 {widthPx} {heightPx}" {...root.attributes} role="img" aria-label={label}>
  {@render shapes(root.children)}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: auto;
    font-family: var(--serif);
  }

  /* A drawing names the face as the files know it, and the page has it under another name. */
  svg :global(text) {
    font-family: var(--serif);
  }

  @media (prefers-color-scheme: dark) {
    svg {
      filter: brightness(0.82);
    }
  }
</style>
