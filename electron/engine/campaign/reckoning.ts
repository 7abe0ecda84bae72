import type { Crossing, Square } from '../chart/chart.ts';
import { WATCH, watchOf, type Minute } from '../clock.ts';
import { round, type Point } from '../plane.ts';
import type { Ship } from '../ships/ship.ts';
import { usedAnHour, supplyPctOf, enduranceNm } from './supply.ts';
import { encounterChance } from './encounters/odds.ts';
import type { Waters } from './encounters/square.ts';
import { watersOf } from './encounters/waters.ts';
import { nationOf, passageSpeedKn } from './force.ts';
import { forecastFor } from './forecast.ts';
import { havenFor, trackFor } from './navigation.ts';
import { goalOf } from './sailing-orders.ts';
import { sailingOf, type Sailing } from './sailing-plan.ts';
import { seeingAt } from './scene.ts';
import { roundFields, straitsAsFields } from './tasks/detours.ts';
import { crosses, isWithin } from './tasks/minefields.ts';
import { reckonTask, type TaskReckoning } from './tasks/reckoning.ts';
import type { World } from './umpire.ts';
import type { ForceView, View } from './view.ts';
import { trackToGate, Voyage, type RouteFix } from './voyage.ts';

export interface SquareAhead extends RouteFix {
  square: Square;
  /** As they are expected to be when the force first checks there. */
  waters: Waters;
  /** Of meeting at least one vessel, over all the checks that the force will make there. */
  chance: number;
}

/** FOR-3: what the navigator expects of a force's route. It rests on the side's view alone. */
export interface Reckoning {
  waypoints: Point[];
  /** From the force's position to the last waypoint. A patrol's goes once round its beat. */
  track: Point[];
  /** The port or the gate, by name, or else the last square. */
  goal: string;
  /** To the end of the track, or to the edge of the gate for raiders that will leave by it. */
  nm: number;
  speedKn: number;
  sails: Minute;
  arrives: Minute;
  coalPct: number;
  /** Empty on routine duty, which checks only once a day (ENC-3). */
  squares: SquareAhead[];
  /** Past here the force has not the coal to reach any port of its own. */
  noReturn: RouteFix | null;
  /** Where the first ship burns the last of her coal. */
  runsDry: RouteFix | null;
  /** Where the track enters mines that the side knows of, having no way round them. */
  mines: Point | null;
  task: TaskReckoning | null;
  /** Where the wind rules. */
  sailing?: Sailing | undefined;
}

const LEAST_STRIDE_NM = 2;
const PRECISION_NM = 0.25;

/** ENC-3: the end of each whole watch that is spent in one square. */
function idleChecks(entered: number, left: number): Minute[] {
  const firstWhole = Math.ceil(entered / WATCH);
  const wholeWatches = Math.max(0, Math.ceil(left / WATCH) - 1 - firstWhole);
  return Array.from({ length: wholeWatches }, (_, index) => (firstWhole + index + 1) * WATCH);
}

/** The beginning of this watch, if the force has been at sea in its present square since then. */
function inSquareSince({ chart }: World, { now }: View, force: ForceView): Minute {
  const began = watchOf(now) * WATCH;
  const stayed = force.wake.every((point) => chart.squareAt(point) === force.square);
  return force.port === null && force.since <= began && stayed ? began : now;
}

function squaresAhead(
  world: World,
  view: View,
  force: ForceView,
  voyage: Voyage,
  crossings: Crossing[],
): SquareAhead[] {
  const nation = nationOf(world, force);
  return crossings.flatMap(({ square, fromNm, toNm }, index) => {
    const entered = voyage.timeAfter(fromNm);
    const left = voyage.timeAfter(toNm);
    const times =
      index === 0 && square === force.square
        ? idleChecks(inSquareSince(world, view, force), left)
        : [round(entered), ...idleChecks(entered, left)];
    const checks = times.map((at) => {
      const seeing = seeingAt(world, forecastFor(view, at), voyage.positionAt(at), at);
      return { at, waters: watersOf(world, force.side, nation, { ...seeing, square }) };
    });
    const [first] = checks;
    if (!first) return [];
    const unmet = checks.reduce(
      (chance, { waters }) => chance * (1 - encounterChance(world.tables, waters)),
      1,
    );
    const { position } = voyage.fixAfter((fromNm + toNm) / 2);
    return { ...first, square, position, chance: round(1 - unmet, 4) };
  });
}

/**
 * The first place at which a margin runs out. It can fall by no more than `mostFall` in a mile,
 * so the search strides on by as much as is left. It errs on the near side.
 */
function whereSpent(
  voyage: Voyage,
  marginAfter: (nm: number) => number,
  mostFall: number,
): RouteFix | null {
  let safeNm = 0;
  let nm = 0;
  for (let margin = marginAfter(nm); margin > 0; margin = marginAfter(nm)) {
    if (nm === voyage.nm) return null;
    safeNm = nm;
    nm = Math.min(voyage.nm, nm + Math.max(LEAST_STRIDE_NM, margin / mostFall));
  }
  while (nm - safeNm > PRECISION_NM) {
    const halfway = (safeNm + nm) / 2;
    if (marginAfter(halfway) > 0) safeNm = halfway;
    else nm = halfway;
  }
  return voyage.fixAfter(safeNm);
}

function supplyLimits(
  world: World,
  force: ForceView,
  voyage: Voyage,
): Pick<Reckoning, 'noReturn' | 'runsDry'> {
  if (force.ships.every(({ burnsNoCoal }) => burnsNoCoal)) return { noReturn: null, runsDry: null };
  const economicalKn = passageSpeedKn(world, force.ships, world.house.coal.economicalKn);
  const usedPerNm = (ship: Ship, speedKn: number): number =>
    usedAnHour(world, ship, speedKn) / speedKn;
  const speedsKn = [...new Set(voyage.legs.map(({ speedKn }) => speedKn))];
  const costs = force.ships.flatMap((ship) =>
    speedsKn.map((speedKn) => usedPerNm(ship, speedKn) / usedPerNm(ship, economicalKn)),
  );
  const dearest = Math.max(...costs);
  const rangeAfter = (nm: number): number => enduranceNm(world, voyage.shipsAfter(nm));
  const havenAfter = (nm: number): number =>
    havenFor(world, force, voyage.fixAfter(nm).position).nm;
  return {
    noReturn: whereSpent(voyage, (nm) => rangeAfter(nm) - havenAfter(nm), 1 + dearest),
    runsDry: whereSpent(voyage, rangeAfter, dearest),
  };
}

/** Null for a force with no route of its own, or no steam to follow one. */
export function reckon(world: World, view: View, force: ForceView): Reckoning | null {
  const { chart } = world;
  const { order, position } = force;
  const speedKn = Math.min(force.speedKn, force.bestSpeedKn);
  if (order.kind === 'stop' || order.kind === 'escort' || speedKn === 0) return null;
  const { waypoints } = order;
  const last = waypoints.at(-1);
  if (!last) return null;

  const lap = order.kind === 'patrol' ? waypoints.slice(0, 1) : [];
  // A captain may have been given a waypoint with no way to it, and that must not refuse the desk.
  const direct = trackFor(world, force, position, [...waypoints, ...lap]);
  const fields = [
    ...view.tasks.minefields.filter(({ own }) => !own),
    ...straitsAsFields(view.war.straits),
  ];
  const track = [position, ...roundFields(chart, fields, position, direct)];
  if (track.length === 1) return null;
  const toGate = trackToGate(world, force, track);
  const sailed = toGate ?? track;
  const ready = Math.max(view.now, force.delayedUntil);
  const voyage = new Voyage(world, view, force, sailed, speedKn, ready);
  const checking = force.operation !== null || view.options.everySquare;
  const limits = supplyLimits(world, force, voyage);
  const bombarded = order.task?.kind === 'bombard' ? order.task.port : null;
  const port = order.kind === 'sail' ? order.port : null;
  const task = reckonTask(world, view, force, voyage);
  return {
    waypoints,
    track,
    goal: toGate
      ? world.scenario.gate.name
      : (goalOf(world, last, port ?? bombarded) ?? chart.squareAt(last)),
    nm: round(voyage.nm),
    speedKn,
    sails: voyage.sails,
    arrives: voyage.fixAfter(voyage.nm).at,
    coalPct: supplyPctOf(world, voyage.shipsAfter(voyage.nm)),
    squares: checking ? squaresAhead(world, view, force, voyage, chart.crossings(sailed)) : [],
    // A force that will reach port has no need to turn back.
    noReturn: port !== null && limits.runsDry === null ? null : limits.noReturn,
    runsDry: limits.runsDry,
    mines:
      fields.find(
        (field) =>
          crosses(track, field) && !(order.task?.kind === 'sweep mines' && isWithin(last, field)),
      )?.centre ?? null,
    task,
    sailing: sailingOf(world, voyage, ready),
  };
}
