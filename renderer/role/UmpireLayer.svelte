<!-- @component For an umpire: the other side's forces where they truly are, and what it has heard. -->
<script lang="ts">
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import type { ChartFrame } from '../chart/base/frame.ts';
  import { DIAMOND, HULL, placed, polyline } from '../chart/layers/shapes.ts';
  import { getPlotter } from '../chart/plotter.svelte.ts';
  import { crossTheTable } from './desks.ts';
  import { lettersFor, markersOf, tracksOf } from './opposite.ts';

  const { frame }: { frame: ChartFrame } = $props();

  const HALF_FADED_MIN = 3 * 60;
  const LEAST_FIELD_PX = 4;

  const sitting = getSitting();
  const plotter = getPlotter();
  const { columns, rows, squareNm } = sitting.drawing;
  const { desk } = $derived(sitting);
  const sheet = $derived({
    ...frame.toScreen({ x: 0, y: 0 }),
    width: columns * squareNm * frame.pxPerNm,
    height: rows * squareNm * frame.pxPerNm,
  });
</script>

{#if desk.opposite}
  {const { view, plot } = $derived(desk.opposite)}
  {const markers = $derived(markersOf(view))}
  <g class="pencil" aria-hidden="true">
    {#each view.tasks.minefields.filter(({ own }) => own) as { centre, radiusNm }, index (index)}
      <circle
        class="mines"
        transform={placed(frame, centre)}
        r={Math.max(LEAST_FIELD_PX, radiusNm * frame.pxPerNm)}
      />
    {/each}
    {#each tracksOf(desk.opposite) as points, index (index)}
      <polyline class="track" points={polyline(frame, points)} />
    {/each}
    {#each view.forces as { id, position, track } (id)}
      <polyline class="route" points={polyline(frame, [position, ...track])} />
    {/each}
    {#each plot.reports as { id, at, position } (id)}
      <path
        class="heard"
        opacity={0.25 + 0.75 * 0.5 ** ((view.now - at) / HALF_FADED_MIN)}
        transform="{placed(frame, position)} scale(0.75)"
        d={DIAMOND}
      />
    {/each}
    {#each lettersFor(markers, { desk, reckoning: plotter.reckoning }, frame, sheet) as { text, at }, index (index)}
      <text {...at}>{text}</text>
    {/each}
  </g>
  {#each markers as { force, text, inPort } (force.id)}
    <!-- The keyboard chooses these from the umpire's list. -->
    <g
      class={['force', plotter.draft?.rerouted && 'pencil']}
      aria-hidden="true"
      data-no-pan
      data-opposite={force.id}
      transform={placed(frame, force.position, force.port === null ? force.courseDeg : 0)}
      onclick={() => crossTheTable(sitting, plotter, force.id)}
    >
      <title>{text} ({view.side.name})</title>
      <circle r="11" />
      {#if inPort === null}
        <path d={HULL} transform={force.operation ? undefined : 'scale(0.8)'} />
      {:else}
        <rect x="-5.5" y="-5.5" width="11" height="11" rx="3" />
        <text class="count">{inPort}</text>
      {/if}
    </g>
  {/each}
{/if}

<style>
  .force {
    cursor: pointer;
  }

  .pencil {
    pointer-events: none;
  }

  polyline {
    fill: none;
    stroke-linejoin: round;
  }

  .track {
    stroke: color-mix(in srgb, var(--enemy) 40%, var(--sea));
  }

  .route {
    stroke: var(--enemy);
    stroke-dasharray: 2 4;
    stroke-opacity: 0.7;
  }

  .mines {
    fill: var(--enemy);
    fill-opacity: 0.16;
    stroke: var(--enemy);
    stroke-dasharray: 1 2;
    stroke-width: 1.5;
  }

  .heard {
    fill: var(--card);
    stroke: var(--own);
    stroke-width: 1.4;
  }

  text {
    fill: var(--enemy);
    font: 700 11px var(--sans);
    dominant-baseline: central;
    paint-order: stroke;
    stroke: var(--card);
    stroke-linejoin: round;
    stroke-opacity: 0.85;
    stroke-width: 3;
    text-anchor: middle;
  }

  circle {
    fill: transparent;
  }

  .force:hover circle {
    fill: var(--card);
    fill-opacity: 0.45;
    stroke: var(--enemy);
  }

  .count {
    fill: var(--card);
    font-size: 8.5px;
    stroke: none;
  }

  .force path,
  rect {
    fill: var(--enemy);
    stroke: var(--card);
    stroke-width: 1.2;
  }
</style>
