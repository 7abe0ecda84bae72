<!--
@component
The coast and the night, each on a layer of its own. Ten thousand points of coast are slow to paint,
so while the view moves the layers are only slid and stretched. They are painted afresh at rest, and
the clock repaints only the night.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { ChartDrawing, Night } from '../../../electron/api/types.ts';
  import Coast from './Coast.svelte';
  import type { Size, View } from './frame.ts';
  import { lengthsOf } from './lengths.ts';
  import NightShade from './NightShade.svelte';

  interface Props {
    drawing: ChartDrawing;
    night: Night;
    chartNm: Size;
    view: View;
    pictured: boolean;
  }

  const { drawing, night, chartNm, view, pictured }: Props = $props();

  const REST_MS = 90;
  /** A layer that is stretched grows blurred, and one that is shrunk has ever more tiles in sight. */
  const STRETCH = { least: 0.4, most: 4 };

  let paintedPxPerNm = $state(1);
  const outlines = $derived({ inshore: lengthsOf(drawing.inshore), land: lengthsOf(drawing.land) });
  const pxPerNm = $derived(view.k);
  /** On whole pixels, since a layer that lies between them is blurred. */
  const corner = $derived(`${Math.round(view.x)}px, ${Math.round(view.y)}px`);

  $effect(() => {
    const stretch = pxPerNm / untrack(() => paintedPxPerNm);
    const isDue = stretch < STRETCH.least || stretch > STRETCH.most;
    const timer = setTimeout(() => (paintedPxPerNm = pxPerNm), isDue ? 0 : REST_MS);
    return () => clearTimeout(timer);
  });
</script>

{#snippet coast()}<Coast
    {drawing}
    {chartNm}
    {pictured}
    {outlines}
    pxPerNm={paintedPxPerNm}
  />{/snippet}
{#snippet shade()}<NightShade {night} {chartNm} />{/snippet}

<!-- New layers each time, or the browser would keep the resolution it chose for the old ones. -->
{#key paintedPxPerNm}
  {#each [coast, shade] as layer (layer)}
    <div style:transform="translate({corner}) scale({pxPerNm / paintedPxPerNm})">
      <svg aria-hidden="true">
        <g transform="scale({paintedPxPerNm})">{@render layer()}</g>
      </svg>
    </div>
  {/each}
{/key}

<style>
  div {
    position: absolute;
    transform-origin: 0 0;
    pointer-events: none;
    will-change: transform;
  }

  svg {
    display: block;
    overflow: visible;
  }
</style>
