import type { Chart, Port } from '../chart/chart.ts';
import { broughtInshore, keptInshore } from '../chart/inshore.ts';
import { HOUR } from '../clock.ts';
import { between, distance, lengthOf, roundPoint, type Point } from '../plane.ts';
import { Refusal } from '../refusal.ts';
import { propulsionOf } from './seams/propulsion.ts';
import { mayUseCanal, portOf, portsHeldBy } from './sides.ts';
import type { Force } from './state.ts';
import type { World } from './umpire.ts';

/** A place that the player or the program has pointed at, moved to where a ship can go. */
export function waypointAt(chart: Chart, wanted: Point): Point {
  return chart.nearestSea(roundPoint(wanted));
}

/** A place that the program has reckoned, moved to where this side's ships can get from here. */
export function reachableFrom(world: World, side: string, from: Point, wanted: Point): Point {
  const waypoint = waypointAt(world.chart, wanted);
  return turnsTo(world, side, from, waypoint)
    ? waypoint
    : farthestClear(world.chart, from, waypoint);
}

function turnsTo(world: World, side: string, from: Point, to: Point): Point[] | null {
  const route = world.chart.route(from, to, { canal: mayUseCanal(world.scenario, side) });
  return route && [...route.slice(1, -1), to];
}

/** CHT-3: the turning points that lead by sea through each waypoint, the waypoints among them. */
export function plotTrack(
  world: World,
  side: string,
  from: Point,
  waypoints: readonly Point[],
): Point[] {
  return waypoints.flatMap((to, index) => {
    const turns = turnsTo(world, side, waypoints[index - 1] ?? from, to);
    if (turns) return turns;
    throw new Refusal(`There is no way by sea to that part of ${world.chart.squareAt(to)}.`);
  });
}

/** The same, as far as there is a way. It is for a force left to itself, which has nobody to refuse. */
export function feelTrack(
  world: World,
  side: string,
  from: Point,
  waypoints: readonly Point[],
): Point[] {
  const track: Point[] = [];
  for (const to of waypoints) {
    const turns = turnsTo(world, side, track.at(-1) ?? from, to);
    if (!turns) break;
    track.push(...turns);
  }
  return track;
}

type Steered = Pick<Force, 'side' | 'name' | 'ships'>;

/** WND-4: the place itself, or for boats that may not go so far out, the nearest to it that they may. */
export function allowedTo(
  world: World,
  { ships }: { ships: Readonly<Force['ships']> },
  place: Point,
): Point {
  const limitNm = propulsionOf(world).inshoreNm(world, ships);
  return limitNm === null ? place : broughtInshore(world.chart, place, limitNm);
}

/**
 * The track that a force will take. `strict` refuses what it cannot do. Otherwise it goes as far as
 * there is a way, and boats that have no way along the shore chance the crossing.
 */
export function trackFor(
  world: World,
  force: Steered,
  from: Point,
  waypoints: readonly Point[],
  strict = false,
): Point[] {
  const { chart } = world;
  const plot = strict ? plotTrack : feelTrack;
  const limitNm = propulsionOf(world).inshoreNm(world, force.ships);
  if (limitNm === null || waypoints.length === 0) return plot(world, force.side, from, waypoints);

  const rule = `Gunboats keep within ${limitNm} miles of land`;
  const start = broughtInshore(chart, from, limitNm);
  const track = start === from ? [] : [start];
  for (const wanted of waypoints) {
    const to = broughtInshore(chart, wanted, limitNm);
    if (strict && to !== wanted) {
      throw new Refusal(`${rule}, and that part of ${chart.squareAt(wanted)} is open sea.`);
    }
    const last = track.at(-1) ?? from;
    const turns = plot(world, force.side, last, [to]);
    if (turns.length === 0) break;
    const hugging = keptInshore(chart, [last, ...turns], limitNm);
    if (strict && !hugging) {
      throw new Refusal(`${rule}, and every way to ${chart.squareAt(to)} crosses the open sea.`);
    }
    track.push(...(hugging?.slice(1) ?? turns));
  }
  return track;
}

export function speedOnLegKn(chart: Chart, from: Point, to: Point, speedKn: number): number {
  return Math.min(speedKn, chart.speedLimitKn(from, to) ?? speedKn);
}

export interface Run {
  position: Point;
  /** How many of the track's turning points were reached. */
  passed: number;
  /** She has strayed until the shore is in her way, and needs a new track from here. */
  foul: boolean;
}

/** Positions are stored to this many miles. */
const GRID_NM = 0.01;
const GRID_STEPS = [0, -GRID_NM, GRID_NM];

/**
 * Rounding nudges a ship off her leg, and the nudges add up. So she takes the nearest stored position
 * that she can reach, or in a gut too narrow to have one, the exact one. Null if the shore is in the way.
 */
function fixOnLeg(chart: Chart, from: Point, to: Point, share: number): Point | null {
  const exact = between(from, to, share);
  const nearest = roundPoint(exact);
  const isInCanal = (fix: Point): boolean => chart.speedLimitKn(fix, to) !== null;
  const keepsAfloat = isInCanal(from) ? isInCanal : (fix: Point) => chart.isClear(from, fix);
  if (keepsAfloat(nearest)) return nearest;
  const fixes = GRID_STEPS.flatMap((east) =>
    GRID_STEPS.map((south) => roundPoint({ x: nearest.x + east, y: nearest.y + south })),
  ).sort((a, b) => distance(a, exact) - distance(b, exact));
  return [...fixes, exact].find(keepsAfloat) ?? null;
}

/** Whether a straight leg lies at sea or in the canal. */
export function isOpen(chart: Chart, from: Point, to: Point): boolean {
  return chart.speedLimitKn(from, to) !== null || chart.isClear(from, to);
}

/** Where so many minutes' steaming along a track leads. */
export function steam(
  chart: Chart,
  from: Point,
  track: readonly Point[],
  speedKn: number,
  minutes: number,
): Run {
  let position = from;
  let hoursLeft = minutes / HOUR;
  if (speedKn === 0 || minutes === 0) return { position, passed: 0, foul: false };
  let passed = 0;
  for (const to of track) {
    const hours = distance(position, to) / speedOnLegKn(chart, position, to, speedKn);
    if (hours > hoursLeft) {
      const fix = fixOnLeg(chart, position, to, hoursLeft / hours);
      return { position: fix ?? position, passed, foul: fix === null };
    }
    if (passed === 0 && !isOpen(chart, from, to)) return { position, passed, foul: true };
    hoursLeft -= hours;
    position = to;
    passed++;
  }
  return { position, passed, foul: false };
}

const CLEAR_WATER_SHARES = [1, 0.8, 0.6, 0.4, 0.2, 0.1];

/** As far along a straight line as the coast allows. */
export function farthestClear(chart: Chart, from: Point, to: Point): Point {
  for (const share of CLEAR_WATER_SHARES) {
    const point = roundPoint(between(from, to, share));
    if (chart.isFair(from, point)) return point;
  }
  return from;
}

export interface Haven {
  port: Port;
  nm: number;
}

/** No way by sea to a port is longer than this many times the straight one, and so much more. */
const LONGEST_DETOUR = { times: 2, plusNm: 150 };

/** A distance that `havenFor` will not exceed, found without plotting a route. */
export function havenAtMostNm(
  world: World,
  force: Pick<Force, 'side' | 'pool'>,
  from: Point,
): number {
  let straightNm = Infinity;
  for (const { position } of havensOf(world, force)) {
    straightNm = Math.min(straightNm, distance(from, position));
  }
  return straightNm * LONGEST_DETOUR.times + LONGEST_DETOUR.plusNm;
}

function havensOf(world: World, { side, pool }: Pick<Force, 'side' | 'pool'>): Port[] {
  if (pool !== null) return [portOf(world, pool)];
  return portsHeldBy(world, side).filter(({ coalingTph }) => coalingTph > 0);
}

/** The nearest port by sea where the force can coal. A patrol from a pool has only her own base. */
export function havenFor(
  world: World,
  force: Pick<Force, 'side' | 'pool' | 'home'>,
  from: Point,
): Haven {
  const { chart, scenario } = world;
  const canal = mayUseCanal(scenario, force.side);
  const open = havensOf(world, force);
  let best: Haven = { port: portOf(world, force.home), nm: Infinity };
  const straight = open.map((port) => ({ port, nm: distance(from, port.position) }));
  for (const { port, nm } of straight.sort((a, b) => a.nm - b.nm)) {
    if (nm >= best.nm) break;
    const route = chart.route(from, port.position, { canal });
    if (route && lengthOf(route) < best.nm) best = { port, nm: lengthOf(route) };
  }
  return best;
}
