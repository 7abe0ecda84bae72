<!--
@component
The coast and the night, on a layer of their own. Ten thousand points of coast are slow to paint,
so while the view moves the layer is only slid and stretched. It is painted afresh at rest.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { ChartDrawing, Night } from '../../../electron/api/types.ts';
  import Coast from './Coast.svelte';
  import type { Size, View } from './frame.ts';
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
  const MOST_STRETCH = 2.5;

  let paintedPxPerNm = $state(1);
  const pxPerNm = $derived(view.k);
  /** On whole pixels, since a layer that lies between them is blurred. */
  const corner = $derived(`${Math.round(view.x)}px, ${Math.round(view.y)}px`);

  $effect(() => {
    const stretch = pxPerNm / untrack(() => paintedPxPerNm);
    const isBlurred = Math.max(stretch, 1 / stretch) > MOST_STRETCH;
    const timer = setTimeout(() => (paintedPxPerNm = pxPerNm), isBlurred ? 0 : REST_MS);
    return () => clearTimeout(timer);
  });
</script>

<!-- A new layer each time, or the browser would keep the resolution it chose for the old one. -->
{#key paintedPxPerNm}
  <div style:transform="translate({corner}) scale({pxPerNm / paintedPxPerNm})">
    <svg aria-hidden="true">
      <g transform="scale({paintedPxPerNm})">
        <Coast {drawing} {chartNm} {pictured} pxPerNm={paintedPxPerNm} />
        <NightShade {night} {chartNm} />
      </g>
    </svg>
  </div>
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
