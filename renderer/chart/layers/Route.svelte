<!-- @component The chosen force's route, with the places where its coal or stores give out. -->
<script lang="ts">
  import type { ChartFrame } from '../base/frame.ts';
  import { getPlotter } from '../plotter.svelte.ts';
  import GoingLine from '../wind/GoingLine.svelte';
  import { placed, polyline } from './shapes.ts';

  const { frame }: { frame: ChartFrame } = $props();

  const plotter = getPlotter();
  const { reckoning } = $derived(plotter);
</script>

{#if reckoning}
  {const points = $derived(polyline(frame, reckoning.track))}
  {#if plotter.draft}<polyline class={['draft', { wash: reckoning.sailing }]} {points} />{/if}
  {#each reckoning.sailing?.stretches ?? [] as { going, seasonal, track }, index (index)}
    <GoingLine {going} line={track.map(frame.toScreen)} faint={seasonal} />
  {:else}
    <polyline class="route" {points} />
  {/each}
  {#if plotter.draft && reckoning.task?.home}
    <polyline class="home" points={polyline(frame, reckoning.task.home.track)} />
  {/if}
  {#each [reckoning.noReturn, reckoning.runsDry] as limit, index (index)}
    {#if limit}
      <path transform={placed(frame, limit.position)} d="M-4-4 4 4M4-4-4 4" />
    {/if}
  {/each}
{/if}

<style>
  polyline {
    fill: none;
    stroke-linejoin: round;
  }

  .draft {
    stroke: var(--brass);
    stroke-linecap: round;
    stroke-opacity: 0.55;
    stroke-width: 7;
  }

  .wash {
    stroke-opacity: 0.22;
    stroke-width: 11;
  }

  .route {
    stroke: var(--own);
    stroke-dasharray: 5 4;
    stroke-width: 1.7;
  }

  .home {
    stroke: var(--own);
    stroke-dasharray: 1 4;
    stroke-linecap: round;
    stroke-width: 1.4;
  }

  path {
    stroke: var(--enemy);
    stroke-width: 2.2;
  }
</style>
