<!-- @component A note's photographs. Each has its shape before it loads, so nothing moves. -->
<script lang="ts">
  import type { Photograph, ShownPhotograph } from '../../../electron/api/types.ts';
  import Picture from '../../tabletop/sittings/Picture.svelte';

  type Sized = Photograph & Partial<ShownPhotograph>;

  const { photographs }: { photographs: Sized[] } = $props();

  const USUAL_SHAPE = 4 / 3;

  function shapeOf({ widthPx, heightPx }: Sized): number {
    return widthPx && heightPx ? widthPx / heightPx : USUAL_SHAPE;
  }
</script>

{#if photographs.length > 0}
  <div>
    {#each photographs as photograph (photograph.id)}
      <figure style:--shape={shapeOf(photograph)}>
        <Picture {photograph} />
        {#if photograph.caption}<figcaption>{photograph.caption}</figcaption>{/if}
      </figure>
    {/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.6em;
    margin: 0.6em 0 0.2em;
  }

  /* Each grows by its shape, so those in a row come out at one height. */
  figure {
    flex: calc(100 * var(--shape)) 1 calc(10em * var(--shape));
    min-width: 4em;
    max-width: min(100%, 24em * var(--shape));
    margin: 0;
  }

  figure :global(.thumb img) {
    max-height: 24em;
  }

  figcaption {
    margin-top: 0.3em;
    color: var(--muted);
    font-size: 0.86em;
    font-style: italic;
    line-height: 1.25;
    overflow-wrap: anywhere;
    text-align: center;
  }
</style>
