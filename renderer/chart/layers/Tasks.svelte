<!-- @component FOR-1: anchorages, rendezvous, minework and the targets of a bombardment. -->
<script lang="ts">
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import type { ChartFrame } from '../base/frame.ts';
  import { getPlotter } from '../plotter.svelte.ts';
  import { placed } from './shapes.ts';
  import { taskMarksOf } from './task-marks.ts';

  const { frame }: { frame: ChartFrame } = $props();

  const sitting = getSitting();
  const plotter = getPlotter();
  const { reckoning, draft } = $derived(plotter);
  const marks = $derived(taskMarksOf(sitting.desk.view.forces, draft, reckoning));
  const end = $derived(reckoning?.track.at(-1));
</script>

{#if end && reckoning?.task}
  {#if reckoning.task.radiusNm !== null}
    <circle
      class="reach"
      transform={placed(frame, end)}
      r={reckoning.task.radiusNm * frame.pxPerNm}
    />
  {/if}
  {#each reckoning.task.marks as { position }, index (index)}
    <circle class="target" transform={placed(frame, position)} r="4.5" />
  {/each}
{/if}
<!-- Each stands on a staff, clear of the waypoint or the force beneath it. -->
{#each marks as { position, symbol }, index (index)}
  <g transform={placed(frame, position)}>
    <path d="M0 0V-14" />
    <g transform="translate(0 -22)">
      <circle r="9.5" />
      <path d={symbol} />
    </g>
  </g>
{/each}

<style>
  path,
  circle {
    fill: none;
    stroke: var(--own);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.3;
  }

  g circle {
    fill: var(--card);
  }

  .reach {
    fill: var(--brass);
    fill-opacity: 0.2;
    stroke-dasharray: 3 3;
    stroke-width: 1;
  }

  .target {
    stroke: var(--enemy);
    stroke-width: 1.8;
  }
</style>
