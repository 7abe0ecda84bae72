<!-- @component Under the ships: arcs, points of sail, cables, smoke and the fall of shot. -->
<script lang="ts">
  import { getOrders } from '../../orders/orders.svelte.ts';
  import FallOfShot from '../../plan/FallOfShot.svelte';
  import type { Plot } from '../../plan/plotting.ts';
  import type { Picture } from '../../rules.ts';
  import Smoke from '../../sailing/gunnery/Smoke.svelte';
  import Cable from '../../sailing/ship/Cable.svelte';
  import { aboard, fittingOf, LENGTH, WOODEN_HULL } from '../../sailing/ship/hull.ts';
  import PointsOfSail from '../../sailing/wind/PointsOfSail.svelte';
  import { apart, linePath, sectorPath } from '../../shapes.ts';
  import { getTable } from '../../table.svelte.ts';
  import { aids } from '../../sailing/aids.svelte.ts';
  import { ghostOn } from '../orders/foresight.ts';
  import { breezeAt, headOf, stateOf } from '../record.ts';
  import Broadsides from './Broadsides.svelte';
  import { clearOfConning, clearOfPlaces, conningOf } from './conning.ts';
  import { FLIGHT_TURNS, gunfireOf, smokeAt } from './gunfire.ts';

  const { picture }: { picture: Picture } = $props();

  const table = getTable();
  const orders = getOrders();
  const { replay, chosen, playback } = $derived(table);
  const { plots, standings, turn, camera } = $derived(picture);
  const head = $derived(headOf(replay));
  const breeze = $derived(breezeAt(replay, playback.time));
  const flagged = $derived(standings[chosen]?.fate ? undefined : plots[chosen]);
  const conning = $derived(conningOf(table, orders, picture));
  /** Where each enemy will be, if he holds on. */
  const reckoned = $derived(
    (conning ? (orders.panel?.under?.frigate?.reckoned ?? []) : []).flatMap((move) => {
      const plot = plots[move.ship];
      return plot?.sight === 'seen' ? { from: plot.at, ghost: ghostOn(plot, move, camera) } : [];
    }),
  );
  /** The ship that she is ordered to fire on, or will. */
  const mark = $derived.by(() => {
    const aim = conning && orders.layout?.aim;
    const ordered = aim?.options.find(({ value }) => value === orders.valueOf(aim))?.ship;
    const plot = plots[ordered ?? conning?.prospect.shots[0]?.target ?? -1];
    const reachYd = head.bands.long.toCm * head.yardsPerCm;
    const near = plot && conning && apart(plot.pose, conning.plot.pose) <= reachYd;
    if (!near || plot.ship.shore) return undefined;
    return reckoned.find(({ ghost }) => ghost.place === plot.place)?.ghost ?? plot;
  });
  const rakePx = $derived(head.bands.close.toCm * head.yardsPerCm * camera.pxPerYd);
  const anchored = $derived(
    plots.filter(({ place, sight, sunk }) => {
      return sight === 'seen' && !sunk && stateOf(standings[place])?.anchored;
    }),
  );

  function arcsOf({ ship, pose }: Plot): { bearingsDeg: number[]; halfDeg: number } {
    const rating = ship.under?.frigate;
    if (rating) {
      const offBowDeg = rating.firesAhead ? [0] : [-90, 90];
      return { bearingsDeg: offBowDeg.map((deg) => pose.courseDeg + deg), halfDeg: head.arcDeg };
    }
    const [gun] = ship.batteries[0]?.guns ?? [];
    return { bearingsDeg: gun ? [pose.courseDeg + gun[0]] : [], halfDeg: (gun?.[1] ?? 0) / 2 };
  }
</script>

<g>
  <Smoke puffs={smokeAt(replay, playback.time, picture)} />
  {#if flagged?.sight === 'seen' && aids.shown}
    {const firing = $derived(conning?.ghost ?? flagged)}
    <Broadsides
      at={firing.at}
      {...arcsOf(firing)}
      closeOnly={flagged.ship.under?.frigate?.longDice === 0}
      own={flagged.own}
      {head}
      picture={clearOfPlaces(replay, clearOfConning(picture, conning))}
    />
  {/if}
  {#if mark && aids.shown}
    {#each [0, 180] as endDeg (endDeg)}
      <path
        d={sectorPath(endDeg - head.rakeDeg, endDeg + head.rakeDeg, rakePx)}
        transform="translate({mark.at.x} {mark.at.y}) rotate({mark.pose.courseDeg})"
      />
    {/each}
  {/if}
  {#each aids.shown ? reckoned : [] as { from, ghost } (ghost.place)}
    <path class="reckoned" d={linePath([from, aboard(ghost, -LENGTH / 2)])} />
    <path
      class="reckoned"
      d={WOODEN_HULL}
      transform="translate({ghost.at.x} {ghost.at.y}) rotate({ghost.pose.courseDeg -
        90}) {fittingOf(ghost)}"
    />
  {/each}
  {#each anchored as plot (plot.place)}
    <Cable from={aboard(plot, 46, -5)} to={aboard(plot, 62, -30)} />
  {/each}
  {#if conning?.ringPx}
    <PointsOfSail
      at={conning.plot.at}
      courseDeg={conning.plot.pose.courseDeg}
      windFromDeg={breeze.fromDeg}
      sectors={conning.sectors}
      radiusPx={conning.ringPx}
      clearOf={[...picture.lettered, ...conning.helm]}
    />
  {/if}
  {#if playback.time - turn < FLIGHT_TURNS}
    <FallOfShot fires={gunfireOf(replay, turn, picture)} {chosen} />
  {/if}
</g>

<style>
  g {
    pointer-events: none;
  }

  path {
    fill: var(--flame);
    fill-opacity: 0.06;
    stroke: var(--flame);
    stroke-dasharray: 4 3;
    stroke-opacity: 0.6;
    stroke-width: 0.8;
  }

  .reckoned {
    fill: none;
    stroke: var(--enemy);
    stroke-dasharray: 3 2;
    stroke-opacity: 0.8;
    stroke-width: 1;
    vector-effect: non-scaling-stroke;
  }
</style>
