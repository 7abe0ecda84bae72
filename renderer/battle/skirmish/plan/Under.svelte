<!-- @component Under the models: a battery's arc, the points of sail, smoke, where to rake, cables, and the enemy's next move. -->
<script lang="ts">
  import { getOrders } from '../../orders/orders.svelte.ts';
  import BatteryArcs from '../../plan/BatteryArcs.svelte';
  import type { Picture } from '../../rules.ts';
  import { aids } from '../../sailing/aids.svelte.ts';
  import Smoke from '../../sailing/gunnery/Smoke.svelte';
  import Cable from '../../sailing/ship/Cable.svelte';
  import PointsOfSail from '../../sailing/wind/PointsOfSail.svelte';
  import { linePath, sectorPath } from '../../shapes.ts';
  import { getTable } from '../../table.svelte.ts';
  import { outlineOf } from '../deck/timbers.ts';
  import { eyeOn } from '../eye.svelte.ts';
  import { connedBy, prospectOf, shotsOf } from '../orders/foresight.ts';
  import { breezeAt, headOf, pieceOf, shipStateAt, STEPS } from '../record.ts';
  import { smokeAt } from './gunfire.ts';
  import { ringPxOf, sectorsOf } from './points-of-sail.ts';
  import { onTable, placing, poseAtStep, tableTopOf } from './table-top.ts';

  const { picture }: { picture: Picture } = $props();

  const RAKE_SHOWN_CM = 55;
  const CABLE_CM = { x: 9, y: -7 };

  const table = getTable();
  const orders = getOrders();
  const eye = eyeOn(table);
  const { replay, playback, chosen, rules } = $derived(table);
  const { plots, standings, turn, camera, lettered } = $derived(picture);
  const top = $derived(tableTopOf(replay, camera));
  const breeze = $derived(breezeAt(replay, playback.time));
  const prospect = $derived(
    aids.shown && playback.time === playback.lastTurn
      ? prospectOf(orders, connedBy(orders))
      : undefined,
  );
  const ahead = $derived(prospect && orders.panel?.under?.skirmish);
  const reckoned = $derived(
    (ahead?.reckoned ?? []).filter(({ ship }) => plots[ship]?.sight === 'seen'),
  );
  const polar = $derived(ahead?.polars.find(({ ship }) => ship === prospect?.ship));
  /** The ring gives way to the guns' lines. */
  const ringed = $derived(
    prospect?.pointOfSail &&
      orders.layout?.helm &&
      eye.step === null &&
      shotsOf(prospect.guns).length === 0,
  );
  const conned = $derived(plots[prospect?.ship ?? -1]);
  /** The ship that she is ordered to fire on, or the only one that there is. */
  const mark = $derived.by(() => {
    const aim = orders.layout?.aim;
    const ordered = aim?.options.find(({ value }) => value === orders.valueOf(aim))?.ship;
    const ships = reckoned.filter(({ ship }) => pieceOf(replay, ship)?.kind === 'ship');
    return ships.find(({ ship }) => ship === ordered || ships.length === 1);
  });
  const batteries = $derived(
    plots.filter(({ ship, place }) => ship.type === 'battery' && !standings[place]?.fate),
  );
  const prizes = $derived(
    headOf(replay).terms.cuttingOut === undefined
      ? []
      : plots.filter(({ place }) => shipStateAt(replay, place, turn)?.lost === 'taken'),
  );
  const anchored = $derived(
    plots.filter(
      ({ place, sight, sunk }) =>
        sight === 'seen' && !sunk && shipStateAt(replay, place, turn)?.anchored,
    ),
  );
</script>

<g>
  {#each aids.shown ? batteries : [] as plot (plot.place)}
    <BatteryArcs
      {plot}
      {camera}
      {lettered}
      chosen={plot.place === chosen}
      among={batteries.length}
      brief={(yd: number) => rules.distance(yd)}
    />
  {/each}
  <g transform={top.transform}>
    <Smoke puffs={smokeAt(replay, playback.time)} />
    {#each prizes as { place, track: [berth] } (place)}
      {const { x, y } = $derived(top.poseOf(berth).position)}
      <circle class="out" cx={x} cy={y} r={headOf(replay).outCm} data-testid="out" />
    {/each}
    {#if mark && orders.layout?.helm && orders.layout.aim}
      {const { rakeDeg } = $derived(headOf(replay))}
      {#each [90, 270] as deg (deg)}
        <path
          class="raking"
          d={sectorPath(deg - rakeDeg, deg + rakeDeg, RAKE_SHOWN_CM)}
          transform={placing(poseAtStep(mark, eye.step ?? STEPS))}
        />
      {/each}
    {/if}
    {#each reckoned.filter(({ movedCm }) => movedCm > 0) as track (track.ship)}
      {const piece = $derived(pieceOf(replay, track.ship))}
      {#if piece}
        <path class="reckoned" d={linePath(track.poses.map(({ position }) => position))} />
        <path
          class="reckoned"
          d={outlineOf(piece)}
          transform={placing(poseAtStep(track, eye.step ?? STEPS))}
        />
      {/if}
    {/each}
  </g>
  {#each anchored as { place, pose } (place)}
    {const bowCm = $derived((pieceOf(replay, place)?.lengthCm ?? 0) / 2)}
    <Cable
      from={top.at(onTable(top.poseOf(pose), { x: bowCm - 2, y: -1.5 }))}
      to={top.at(onTable(top.poseOf(pose), { x: bowCm + CABLE_CM.x, y: CABLE_CM.y }))}
    />
  {/each}
  {#if conned && polar && ringed}
    <PointsOfSail
      at={conned.at}
      courseDeg={conned.pose.courseDeg}
      windFromDeg={breeze.fromDeg}
      sectors={sectorsOf(polar.sailingCm)}
      radiusPx={ringPxOf(conned)}
      clearOf={lettered}
    />
  {/if}
</g>

<style>
  g {
    pointer-events: none;
  }

  path {
    vector-effect: non-scaling-stroke;
  }

  .raking {
    fill: none;
    stroke: var(--flame);
    stroke-dasharray: 1 3;
    stroke-opacity: 0.9;
    stroke-width: 0.8;
  }

  .out {
    fill: none;
    stroke: var(--pencil);
    stroke-dasharray: 10 4 2 4;
    stroke-width: 1.4;
    vector-effect: non-scaling-stroke;
  }

  .reckoned {
    fill: none;
    stroke: var(--enemy);
    stroke-dasharray: 3 2;
    stroke-opacity: 0.7;
  }
</style>
