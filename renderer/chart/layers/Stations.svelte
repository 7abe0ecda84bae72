<!-- @component WIR-6: the side's own signal stations, and the lines along which they pass word. -->
<script lang="ts">
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import type { ChartFrame } from '../base/frame.ts';
  import { placed, polyline } from './shapes.ts';

  const { frame }: { frame: ChartFrame } = $props();

  /** A staff with a pendant. */
  const POST = 'M0 0V-9L5.5-7 0-5';
  /** On a smaller chart their lines and horizons would only crowd the coast. */
  const LEAST_HORIZON_PX = 24;

  const sitting = getSitting();
  const { stations, seesNm } = $derived(sitting.desk.view.signals ?? { stations: [], seesNm: 0 });
  const horizonPx = $derived(seesNm * frame.pxPerNm);
</script>

<g role="img" aria-label="{stations.length} signal stations" aria-hidden={stations.length === 0}>
  {#each stations as { name, position, line }, index (index)}
    {#if horizonPx >= LEAST_HORIZON_PX && line?.next}
      <polyline points={polyline(frame, [position, line.next])} />
    {/if}
    <g transform={placed(frame, position)}>
      <circle r={horizonPx} class={{ shown: horizonPx >= LEAST_HORIZON_PX }} />
      <path d={POST}>
        <title>
          Signal station at {name}{line ? `, on ${line.name}` : ''}. It sees {seesNm} miles on a clear
          day.
        </title>
      </path>
    </g>
  {/each}
</g>

<style>
  polyline,
  circle {
    fill: none;
    stroke: var(--own);
    pointer-events: none;
  }

  polyline {
    stroke-dasharray: 1 4;
    stroke-linecap: round;
    opacity: 0.5;
  }

  circle {
    opacity: 0;
  }

  circle.shown {
    opacity: 0.14;
  }

  g:hover circle {
    opacity: 0.6;
  }

  path {
    fill: var(--own);
    stroke: var(--own);
    stroke-linejoin: round;
    opacity: 0.7;
  }
</style>
