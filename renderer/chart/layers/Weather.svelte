<!-- @component CLK-2: each system where it is now, and where the forecast puts it in twelve hours. -->
<script lang="ts">
  import type { SystemView } from '../../../electron/api/types.ts';
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import type { ChartFrame } from '../base/frame.ts';
  import { placed } from './shapes.ts';

  const { frame, systems }: { frame: ChartFrame; systems: SystemView[] } = $props();

  const FORECAST_HOURS = 12;
  const ISOBARS = [1, 0.6, 0.3];
  /** Beyond this share of a calm's radius there are light airs. */
  const FLAT_CALM = 0.8;

  const sitting = getSitting();
  const { columns, rows, squareNm } = sitting.drawing;
  const corner = $derived(frame.toScreen({ x: 0, y: 0 }));
  const squarePx = $derived(squareNm * frame.pxPerNm);
</script>

<defs>
  <pattern id="fog" width="12" height="10" patternUnits="userSpaceOnUse">
    <path d="M0 2.5H7M6 7.5H12M0 7.5H1" />
  </pattern>
  <pattern id="rain" width="12" height="14" patternUnits="userSpaceOnUse">
    <path d="M4 1 2 6M10 8 8 13" />
  </pattern>
  <radialGradient id="calm">
    <stop offset={FLAT_CALM - 0.1} stop-opacity="0.13" />
    <stop offset="1" stop-opacity="0" />
  </radialGradient>
  <clipPath id="neatline">
    <rect {...corner} width={columns * squarePx} height={rows * squarePx} />
  </clipPath>
</defs>

<g clip-path="url(#neatline)">
  {#each systems as { kind, centre, radiusNm, forecast }, index (index)}
    {const radius = $derived(radiusNm * frame.pxPerNm)}
    {const drift = $derived(forecast.speedKn * FORECAST_HOURS * frame.pxPerNm)}
    <g transform={placed(frame, centre)}>
      {#if kind === 'depression'}
        {#each ISOBARS as share (share)}
          <circle class="isobar" r={radius * share} />
        {/each}
        <circle r={radius * 0.6} fill="url(#rain)" opacity="0.7" />
      {:else if kind === 'calm'}
        <circle r={radius} fill="url(#calm)" />
        <circle class="lull" r={radius * FLAT_CALM} />
      {:else}
        <circle class={kind} r={radius} />
        <circle r={radius} fill="url(#{kind})" />
      {/if}
      {#if kind !== 'calm'}<path
          class="drift"
          transform="rotate({forecast.courseDeg})"
          d="M0 0V{-drift}m-3.5 6 3.5-6 3.5 6"
        />{/if}
    </g>
  {/each}
</g>

<style>
  path,
  .isobar {
    fill: none;
    stroke: var(--sea-ink);
  }

  pattern path {
    stroke-opacity: 0.5;
  }

  .isobar {
    stroke-opacity: 0.35;
  }

  stop {
    stop-color: var(--wind);
  }

  .lull {
    fill: none;
    stroke: var(--wind);
    stroke-dasharray: 1 4;
    stroke-linecap: round;
    stroke-width: 1.6;
  }

  .fog {
    fill: light-dark(#fff, #9fb0c0);
    fill-opacity: 0.25;
  }

  .rain {
    fill: var(--sea-ink);
    fill-opacity: 0.07;
  }

  .drift {
    stroke-opacity: 0.6;
  }
</style>
