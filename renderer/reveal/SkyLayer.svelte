<!-- @component The night and the weather as they truly lay. -->
<script lang="ts">
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import type { ChartFrame } from '../chart/base/frame.ts';
  import NightShade from '../chart/base/NightShade.svelte';
  import { placed } from '../chart/layers/shapes.ts';
  import { ALL_DAY, nightAt, steadied } from './picture.ts';
  import { getProjector } from './projector.svelte.ts';

  const { frame }: { frame: ChartFrame } = $props();

  /** A depression's rain falls within this share of its radius. */
  const RAIN_SHARE = 0.6;

  const projector = getProjector();
  const { columns, rows, squareNm } = getSitting().drawing;
  const chartNm = { width: columns * squareNm, height: rows * squareNm };
  const { span, at } = $derived(projector);
  const night = $derived(steadied((span && nightAt(span, at)) ?? ALL_DAY, chartNm));
  const hour = $derived(span?.hours.findLast((each) => each.at <= at));
</script>

<g transform="{placed(frame, { x: 0, y: 0 })} scale({frame.pxPerNm})">
  <svg {...chartNm}>
    {#if night !== ALL_DAY}<NightShade {night} {chartNm} />{/if}
    {#each hour?.systems ?? [] as [kind, cx, cy, radiusNm], index (index)}
      <circle class={kind} {cx} {cy} r={radiusNm * (kind === 'depression' ? RAIN_SHARE : 1)} />
    {/each}
  </svg>
</g>

<style>
  circle {
    fill: var(--sea-ink);
    fill-opacity: 0.1;
    stroke: var(--sea-ink);
    stroke-dasharray: 1 4;
    stroke-opacity: 0.6;
    vector-effect: non-scaling-stroke;
  }

  .calm {
    fill: var(--brass);
    fill-opacity: 0.14;
  }

  .fog {
    fill: light-dark(#fff, #9fb0c0);
    fill-opacity: 0.38;
    stroke-dasharray: 7 4;
    stroke-opacity: 0.35;
  }
</style>
