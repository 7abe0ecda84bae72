<!-- @component The wind over the sea, in feathered arrows that fly with it. -->
<script lang="ts">
  import type { WindChart, WindSheet } from '../../../electron/api/types.ts';
  import type { ChartFrame } from '../base/frame.ts';
  import { placed } from '../layers/shapes.ts';
  import { arrowPath, arrowsOf, GALE_FORCE } from './arrows.ts';

  const { frame, chart, sheet }: { frame: ChartFrame; chart: WindChart; sheet: WindSheet } =
    $props();

  const pxPerNm = $derived(frame.pxPerNm);
  const arrows = $derived(arrowsOf(chart, sheet, pxPerNm));
</script>

{#each arrows as { position, fromDeg, force }, index (index)}
  <path
    class={{ gale: force >= GALE_FORCE, calm: force === 0 }}
    transform={placed(frame, position, fromDeg + 180)}
    d={arrowPath(force)}
  />
{/each}

<style>
  path {
    fill: none;
    stroke: var(--wind);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-opacity: 0.5;
  }

  .calm {
    stroke-opacity: 0.85;
  }

  .gale {
    stroke: var(--enemy);
    stroke-opacity: 0.7;
  }
</style>
