<!-- @component One side's reports, each with a line to where the force really was by then. -->
<script lang="ts">
  import type { ChartFrame } from '../chart/base/frame.ts';
  import { DIAMOND, placed, polyline } from '../chart/layers/shapes.ts';
  import type { Believed } from './picture.ts';

  const { frame, beliefs }: { frame: ChartFrame; beliefs: Believed[] } = $props();

  const MOST_CIRCLES = 8;
</script>

{#each beliefs as { belief, spreadNm, freshness, truth }, index (belief)}
  <g style:color={belief.ours ? 'var(--enemy)' : 'var(--own)'}>
    {#if truth}
      <polyline points={polyline(frame, [belief.position, truth])} />
      <circle class="truth" transform={placed(frame, truth)} r="4" />
    {/if}
    <g transform={placed(frame, belief.position)}>
      {#if index < MOST_CIRCLES}
        <circle class="spread" r={spreadNm * frame.pxPerNm} opacity={freshness} />
      {/if}
      <g opacity={0.35 + 0.6 * freshness}>
        <path class="report" d={DIAMOND} />
        {#if belief.courseDeg !== null}
          <path
            class="course"
            transform="rotate({belief.courseDeg})"
            d="M0-7V-22m-3.5 6 3.5-6 3.5 6"
          />
        {/if}
      </g>
    </g>
  </g>
{/each}

<style>
  .spread {
    fill: currentcolor;
    fill-opacity: 0.1;
    stroke: currentcolor;
    stroke-dasharray: 2 3;
  }

  .report {
    fill: currentcolor;
    stroke: var(--card);
  }

  .course,
  .truth,
  polyline {
    fill: none;
    stroke: currentcolor;
    stroke-width: 1.4;
  }

  polyline {
    stroke-dasharray: 1 4;
    stroke-linecap: round;
  }
</style>
