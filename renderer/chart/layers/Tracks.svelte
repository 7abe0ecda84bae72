<!-- @component Where our forces have been, what they met, and where the others are going. -->
<script lang="ts">
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import type { ChartFrame } from '../base/frame.ts';
  import { getPlotter } from '../plotter.svelte.ts';
  import { placed, polyline } from './shapes.ts';

  const { frame }: { frame: ChartFrame } = $props();

  /** In a war, only the chosen force shows all its track, or the chart would be a cobweb. */
  const WATCHES_ASTERN = 3;
  const MARKS_KEPT_MIN = 48 * 60;

  const sitting = getSitting();
  const plotter = getPlotter();
  const { view, plot, reckonings } = $derived(sitting.desk);
  const tracks = $derived([
    ...view.forces.flatMap(({ id, port }) => {
      const sailed = plot.tracks.filter(({ forceId }) => forceId === id);
      if (id === plotter.force?.id || !view.war.atWar) return sailed;
      return port === null ? sailed.slice(-WATCHES_ASTERN) : [];
    }),
    ...view.forces.map(({ id, wake, position }) => ({ forceId: id, points: [...wake, position] })),
  ]);
  const marks = $derived(
    plot.marks.filter(({ at }) => !view.war.atWar || view.now - at <= MARKS_KEPT_MIN),
  );
  const routes = $derived(
    Object.entries(reckonings).filter(
      ([id]) => id !== plotter.force?.id || plotter.draft?.rerouted,
    ),
  );
</script>

{#each tracks as { forceId, points }, index (index)}
  <polyline
    class={['track', forceId === plotter.force?.id && 'chosen']}
    points={polyline(frame, points)}
  />
{/each}
{#each routes as [id, { track }] (id)}
  <polyline class="route" points={polyline(frame, track)} />
{/each}
{#each marks as { position }, index (index)}
  <circle transform={placed(frame, position)} r="2.8" />
{/each}

<style>
  polyline {
    fill: none;
    stroke: var(--own);
    stroke-linejoin: round;
  }

  .track {
    stroke: color-mix(in srgb, var(--own) 45%, var(--sea));
  }

  .chosen {
    stroke: var(--own);
    stroke-width: 1.7;
  }

  .route {
    stroke-dasharray: 2 4;
    stroke-opacity: 0.6;
  }

  circle {
    fill: var(--card);
    stroke: var(--own);
    stroke-width: 1.2;
  }
</style>
