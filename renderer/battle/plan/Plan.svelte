<script lang="ts">
  import { listenForKeys } from '../../campaign/keystrokes.ts';
  import Helm from '../orders/Helm.svelte';
  import { getOrders } from '../orders/orders.svelte.ts';
  import { minesAt, standingsAt } from '../standings.ts';
  import { getTable } from '../table.svelte.ts';
  import { presencesAt, turnAt } from '../timeline.ts';
  import { cameraFor } from './camera.ts';
  import Ground from './Ground.svelte';
  import { Lens } from './lens.svelte.ts';
  import PlanBorder from './PlanBorder.svelte';
  import PlanControls from './PlanControls.svelte';
  import PlanKey from './PlanKey.svelte';
  import {
    agroundMarksOf,
    furnitureOf,
    hullsOf,
    isUnderWay,
    labelsOf,
    plotsOf,
  } from './plotting.ts';
  import { Pointer } from './pointer.ts';
  import ShipMark from './ShipMark.svelte';
  import Tracks from './Tracks.svelte';
  import TrackTimes from './TrackTimes.svelte';

  const table = getTable();
  const orders = getOrders();
  const { replay, careers, chosen, rules, playback, side } = $derived(table);
  const lens = new Lens(table.rules.scale, (view, size) =>
    cameraFor(view, { careers, chosen, time: playback.time }, size, rules.scale),
  );
  const pointer = new Pointer(orders, table, () => lens.camera);
  const { camera, width, height } = $derived(lens);
  const turn = $derived(rules.timing.shown(playback.time));
  const standings = $derived(
    standingsAt(replay, turn).map((each) => rules.restate?.(each) ?? each),
  );
  const plots = $derived(plotsOf(presencesAt(careers, playback.time), camera, rules.scale));
  const shown = $derived(plots.filter(({ sight }) => sight !== 'unseen'));
  const aground = $derived(agroundMarksOf(shown, standings));
  const labels = $derived(labelsOf(shown, chosen, camera, aground, rules.scale));
  const lettered = $derived([
    ...labels,
    ...aground,
    ...furnitureOf(camera),
    ...hullsOf(shown.filter(isUnderWay), rules.scale),
  ]);
  const picture = $derived({ camera, plots, turn, standings, lettered });
  const flagged = $derived(shown.find(({ place }) => place === chosen));
  const steering = $derived(orders.onPlan && orders.layout?.helm !== undefined);

  $effect(() => listenForKeys(lens.actionFor));
</script>

<div class="plan" bind:clientWidth={lens.width} bind:clientHeight={lens.height}>
  {#if width > 0 && height > 0}
    <!-- The order panel and the list of ships offer all the same to the keyboard. -->
    <svg
      class={['water', turnAt(replay, turn).light, { steering }]}
      {width}
      {height}
      role="img"
      aria-label="Plan of the action at {rules.timing.at(replay, playback.turn)}"
      {...pointer}
      {@attach lens.attach}
    >
      {#if rules.Chart}<rules.Chart {picture} />{:else}
        <Ground {replay} {camera} {side} {lettered} mines={minesAt(replay, turn)} />{/if}
      <Tracks {plots} {camera} />
      <rules.Under {picture} />
      {#if flagged && lens.view === 'Whole track'}
        <TrackTimes {replay} plot={flagged} {camera} />
      {/if}
      {#each shown as plot (plot.place)}
        <ShipMark
          {plot}
          standing={standings[plot.place]}
          chosen={plot === flagged}
          aimable={orders.orderAt(plot.place) !== null}
          onchoose={() => orders.pick(plot.place)}
        />
      {/each}
      <rules.Over {picture} />
      {#each aground as { x, y }, mark (mark)}
        <text class="lettered aground" {x} {y}>aground</text>
      {/each}
      {#each labels as { plot, x, y } (plot.place)}
        <text
          transform="translate({x} {y})"
          class={[
            'lettered',
            { enemy: !plot.own, chosen: plot === flagged, site: plot.ship.shore },
            { stale: plot.sight === 'lost' },
          ]}
        >
          {plot.ship.name}{plot.sight === 'lost' ? '?' : ''}
        </text>
      {/each}
      {#if orders.onPlan && !orders.lookingAhead && playback.time === playback.lastTurn}<Helm
          {picture}
        />{/if}
      <PlanBorder {replay} {camera} />
    </svg>
    <PlanControls {lens} />
    <PlanKey />
  {/if}
</div>

<style>
  .plan {
    position: relative;
    overflow: hidden;
  }

  svg {
    position: absolute;
    inset: 0;
    cursor: grab;
  }

  .steering {
    cursor: crosshair;
  }

  text {
    fill: var(--own);
    font: italic 500 15px var(--serif);
  }

  .site {
    font-size: 13.5px;
    font-style: normal;
  }

  .aground {
    fill: var(--ink);
    font: 600 10px var(--sans);
  }

  .enemy {
    fill: var(--enemy);
  }

  .stale {
    fill: var(--muted);
  }

  .chosen {
    font-weight: 700;
  }
</style>
