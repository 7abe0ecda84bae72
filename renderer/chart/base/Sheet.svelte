<!--
@component
The coast, on a layer of its own. Its ten thousand points are slow to paint, so while the view moves
the layer is only slid and stretched. It is painted afresh at rest. The widest painting so far is kept
as well, to stand in while the view draws back.
-->
<script lang="ts">
  import type { ChartDrawing } from '../../../electron/api/types.ts';
  import Coast from './Coast.svelte';
  import type { Size, View } from './frame.ts';
  import { lengthsOf } from './lengths.ts';
  import { REST_MS, transformOf } from './stretching.ts';

  interface Props {
    drawing: ChartDrawing;
    chartNm: Size;
    view: View;
    pictured: boolean;
  }

  const { drawing, chartNm, view, pictured }: Props = $props();

  /** A layer that is shrunk has ever more tiles in sight, so it cannot wait for the view to rest. */
  const LEAST_STRETCH = 0.5;

  const outlines = $derived({ inshore: lengthsOf(drawing.inshore), land: lengthsOf(drawing.land) });
  const pxPerNm = $derived(view.k);
  // svelte-ignore state_referenced_locally
  let painted = $state.raw({ widest: pxPerNm, latest: pxPerNm });
  const { widest, latest } = $derived(painted);
  const shown = $derived(pxPerNm / latest < LEAST_STRETCH ? widest : latest);

  $effect(() => {
    const next = { widest: Math.min(widest, pxPerNm), latest: pxPerNm };
    const isDue = pxPerNm / widest < LEAST_STRETCH;
    const timer = setTimeout(() => (painted = next), isDue ? 0 : REST_MS);
    return () => clearTimeout(timer);
  });
</script>

<!-- A new layer for each scale, or the browser would keep the resolution it chose for the old one. -->
{#each new Set([widest, shown]) as scale (scale)}
  {const marginPx = $derived(Math.ceil(Math.max(chartNm.width, chartNm.height) * scale))}
  <div
    style:--margin="{marginPx}px"
    class={{ spare: scale !== shown }}
    style:transform={scale === shown ? transformOf({ ...view, k: pxPerNm / scale }) : null}
  >
    <svg aria-hidden="true">
      <g transform="scale({scale})">
        <Coast {drawing} {chartNm} {pictured} {outlines} pxPerNm={scale} />
      </g>
    </svg>
  </div>
{/each}

<style>
  /* Its bounds are fixed, since the browser paints a layer afresh if they change by a pixel. */
  div {
    position: absolute;
    top: calc(-1 * var(--margin));
    left: calc(-1 * var(--margin));
    overflow: clip;
    width: calc(3 * var(--margin));
    height: calc(3 * var(--margin));
    padding: var(--margin);
    background: inherit;
    transform-origin: var(--margin) var(--margin);
    pointer-events: none;
    will-change: transform;
  }

  /* Too small to see. A layer that is hidden outright loses its painting. */
  .spare {
    transform: scale(0.0001);
  }

  svg {
    display: block;
    overflow: visible;
  }
</style>
