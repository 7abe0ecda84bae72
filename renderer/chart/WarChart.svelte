<!-- @component The base chart, with the war as the player's side knows it drawn on top. -->
<script lang="ts">
  import type { Point } from '../../electron/api/types.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import WarLayer from '../war/WarLayer.svelte';
  import { wantsPlace } from '../role/hand/forms.ts';
  import type { Hand } from '../role/hand/hand.svelte.ts';
  import HandLayer from '../role/hand/HandLayer.svelte';
  import UmpireLayer from '../role/UmpireLayer.svelte';
  import BaseChart from './base/BaseChart.svelte';
  import type { ChartFrame, PortTone } from './base/frame.ts';
  import Forces from './layers/Forces.svelte';
  import Labels from './layers/Labels.svelte';
  import Minefields from './layers/Minefields.svelte';
  import Reports from './layers/Reports.svelte';
  import Route from './layers/Route.svelte';
  import Stations from './layers/Stations.svelte';
  import Tasks from './layers/Tasks.svelte';
  import Tracks from './layers/Tracks.svelte';
  import Waypoints from './layers/Waypoints.svelte';
  import Weather from './layers/Weather.svelte';
  import { getPlotter } from './plotter.svelte.ts';
  import { PURPOSES } from './purposes.ts';
  import WindCard from './wind/WindCard.svelte';
  import WindLayer from './wind/WindLayer.svelte';

  /** A chart of the past has none. */
  const { hand }: { hand?: Hand } = $props();

  const sitting = getSitting();
  const ruling = $derived(hand?.pointing ? hand : null);
  const plotter = getPlotter();
  const { view, night, plot } = $derived(sitting.desk);

  /** The forecast is put away whenever the clock moves. */
  let looking = $state({ from: 0, hoursAhead: 0 });
  const hoursAhead = $derived(looking.from === view.now ? looking.hoursAhead : 0);
  const sheet = $derived(plot.winds?.sheets.find((each) => each.hoursAhead === hoursAhead));
  const { systems } = $derived(sheet ?? view.weather);

  let chart: { reveal: (position: Point) => void } | undefined = $state();
  let shifted = false;
  let onGateLabel = false;

  const hint = $derived.by(() => {
    if (ruling?.form) return wantsPlace(ruling.form) ? 'Click the place for your ruling.' : null;
    if (!plotter.canPlot || !plotter.force) return null;
    if (plotter.draft?.rerouted) return PURPOSES[plotter.draft.purpose].hint;
    return `Click the sea to plot a new route for ${plotter.force.name}.`;
  });

  function portTone(portId: string): PortTone {
    return view.ports.find(({ id }) => id === portId)?.holder ?? 'neutral';
  }

  function noteClick({ shiftKey, target }: MouseEvent): void {
    shifted = shiftKey;
    onGateLabel = target instanceof Element && target.matches('text.gate');
  }

  function pick(position: Point, portId: string | null): void {
    if (ruling) ruling.pick(position, portId);
    else plotter.add(onGateLabel ? view.gate.position : position, shifted);
  }

  const followed = $derived(plotter.force?.position);
  $effect(() => {
    if (followed) chart?.reveal(followed);
  });
</script>

<div class={['chart', { ruling }]} onclickcapture={noteClick}>
  <BaseChart drawing={sitting.drawing} {night} {portTone} onpick={pick} bind:this={chart}>
    {#snippet children(frame: ChartFrame)}
      <WarLayer {frame} reveal={(at: Point) => chart?.reveal(at)} />
      <Minefields {frame} />
      <Stations {frame} />
      <g class="pencil" aria-hidden="true">
        <Weather {frame} {systems} />
        {#if plot.winds && sheet}<WindLayer {frame} chart={plot.winds} {sheet} />{/if}
        <Reports {frame} />
        <Tracks {frame} />
        <Route {frame} />
        <Tasks {frame} />
        <Labels {frame} {systems} />
      </g>
      <UmpireLayer {frame} />
      <Forces {frame} />
      <Waypoints {frame} />
      {#if ruling}<HandLayer {frame} hand={ruling} />{/if}
    {/snippet}
  </BaseChart>
  {#if plot.winds}
    <WindCard
      chart={plot.winds}
      bind:hoursAhead={
        () => hoursAhead, (hours) => (looking = { from: view.now, hoursAhead: hours })
      }
    />
  {/if}
  {#if hint}<p class="aside">{hint}</p>{/if}
</div>

<style>
  .chart {
    position: relative;
  }

  /* A click on a marker is a click on the place where it lies. */
  .ruling :global(svg :is([data-no-pan], [data-no-pan] *)) {
    pointer-events: none !important;
  }

  .pencil {
    pointer-events: none;
  }

  p {
    position: absolute;
    right: 56px;
    bottom: 18px;
    max-width: calc(100% - 74px);
    padding: 4px 10px;
    border: 1px solid var(--line);
    border-radius: 6px;
    background: var(--card);
    pointer-events: none;
  }
</style>
