<!-- @component Where each ship has been, and her wake. -->
<script lang="ts">
  import { linePath } from '../shapes.ts';
  import { getTable } from '../table.svelte.ts';
  import { wakeOf } from '../timeline.ts';
  import { project, transformOf, type Camera } from './camera.ts';
  import { isUnderWay, type Plot } from './plotting.ts';

  const { plots, camera }: { plots: Plot[]; camera: Camera } = $props();

  const WAKE_TURNS = [0.9, 0.5, 0.25];

  const table = getTable();
  const time = $derived(table.playback.time);
  const turn = $derived(Math.floor(time));
  /** Whole turns are drawn once, in yards. Only the turn in hand is drawn at each frame. */
  const sailed = $derived(
    table.careers.map(({ passages }) =>
      passages.map(({ track }) => linePath(track.filter((pose) => pose.time <= turn))).join(''),
    ),
  );

  function trackSince(plot: Plot, since: number): string {
    return linePath(wakeOf(plot, since).map((point) => project(point, camera)));
  }
</script>

<g transform={transformOf(camera)}>
  {#each table.careers as { place, own } (place)}
    <path class={['track', { enemy: !own }]} d={sailed[place]} />
  {/each}
</g>
{#each plots.filter(isUnderWay) as plot (plot.place)}
  <path class={['track', { enemy: !plot.own }]} d={trackSince(plot, turn)} />
  {#each WAKE_TURNS as turns (turns)}
    <path class="wake" stroke-width={plot.lengthPx / 6} d={trackSince(plot, time - turns)} />
  {/each}
{/each}

<style>
  path {
    fill: none;
    stroke-linejoin: round;
  }

  .track {
    stroke: var(--own);
    stroke-width: 0.8;
    stroke-opacity: 0.32;
    vector-effect: non-scaling-stroke;
  }

  .track.enemy {
    stroke: var(--enemy);
    stroke-dasharray: 5 3;
  }

  .wake {
    stroke: var(--foam);
    stroke-linecap: round;
    stroke-opacity: 0.3;
  }
</style>
