import type { Chart, Square } from '../chart/chart.ts';
import { HOUR } from '../clock.ts';
import {
  bearingDeg,
  compassDeg,
  distance,
  lengthOf,
  round,
  turnDeg,
  type Point,
} from '../plane.ts';
import { supplyLeft, useSupply } from './supply.ts';
import { bestSpeedKn, companyOf, forceOf, isAground, namedOf, shipsWith } from './force.ts';
import { allowedTo, isOpen, steam, trackFor } from './navigation.ts';
import { sceneAt, weatherAt } from './scene.ts';
import { propulsionOf } from './seams/propulsion.ts';
import { supplyOf } from './seams/supply.ts';
import type { Force, Order } from './state.ts';
import { manoeuvre } from './tactics.ts';
import { clearOfMines } from './tasks/detours.ts';
import { tell, type Umpire } from './umpire.ts';

/** What a force means to do in the next few minutes. */
export interface Heading {
  force: Force;
  track: Point[];
  speedKn: number;
  /** It is following its plotted track, and has not turned aside for the enemy or the wind. */
  plotted: boolean;
  /** WND-4: its crews are at full stroke. */
  straining?: boolean | undefined;
}

/** Plots the track for a force's order, if it has none. A captain keeps to the waters that his boats can use. */
export function layTrack(umpire: Umpire, force: Force): void {
  const { order, position } = force;
  if (force.track.length > 0 || !('waypoints' in order) || order.waypoints.length === 0) return;
  keepToOwnWaters(umpire, force, order);
  force.track = clearOfMines(umpire, force, trackFor(umpire, force, position, order.waypoints));
}

export function keepToOwnWaters(umpire: Umpire, force: Force, order: Order): void {
  if (!('waypoints' in order) || propulsionOf(umpire).inshoreNm(umpire, force.ships) === null)
    return;
  const { waypoints, task } = order;
  order.waypoints = waypoints.map((waypoint) => allowedTo(umpire, force, waypoint));
  if (task && 'position' in task) task.position = allowedTo(umpire, force, task.position);
}

/** `ships` are the force's own and its escorts'. */
export function headingOf(
  umpire: Umpire,
  force: Force,
  ships = shipsWith(umpire.state, force),
): Heading {
  const { state } = umpire;
  const propulsion = propulsionOf(umpire);
  const stopped = { force, track: [], speedKn: 0, plotted: true };
  if (isAground(state, force, ships)) return stopped;
  const helpless = propulsion.helpless(umpire, force);
  if (helpless) return helpless;

  const { seaState } = weatherAt(state.weather, force.position);
  const bestKn = bestSpeedKn(umpire, ships, seaState);
  const offTrack = (track: Point[], speedKn: number): Heading =>
    propulsion.madeGood(umpire, { force, track, speedKn, plotted: false }, true);
  const turn = manoeuvre(umpire, force, bestKn);
  if (turn?.track) return offTrack(turn.track, turn.speedKn);
  if (!turn && state.now < force.delayedUntil) return stopped;

  const { order, position } = force;
  if (order.kind === 'escort') {
    const leader = forceOf(state, order.forceId);
    const track = leader ? trackFor(umpire, force, position, [leader.position]) : [];
    return offTrack(clearOfMines(umpire, force, track), bestKn);
  }
  layTrack(umpire, force);
  const speedKn = turn?.speedKn ?? Math.min(force.speedKn, bestKn);
  const heading = { force, track: force.track, speedKn, plotted: true };
  return propulsion.madeGood(umpire, heading, turn !== null);
}

/** Moves a force and its escorts, uses their supply, and gives the squares that they entered. */
export function move(
  umpire: Umpire,
  heading: Heading,
  minutes: number,
  escorts = umpire.state.forces,
): { path: Point[]; entered: Square[] } {
  const { force, track, speedKn, plotted } = heading;
  const { position, passed, foul } = steam(umpire.chart, force.position, track, speedKn, minutes);
  const turns = track.slice(0, passed);
  const onward = [...turns, position];
  const path = [force.position, ...onward];
  const next = track[passed];
  const courseDeg =
    next && distance(position, next) > 0 ? bearingDeg(position, next) : force.courseDeg;
  const entered = squaresEntered(umpire, force.square, path, position);

  for (const member of companyOf(umpire.state, force, escorts)) {
    follow(umpire.chart, member, onward, compassDeg(round(courseDeg)));
    if (minutes > 0) consume(umpire, member, (lengthOf(path) * HOUR) / minutes, minutes);
    propulsionOf(umpire).labour(umpire, member, heading.straining === true, minutes);
    member.square = entered.at(-1) ?? force.square;
    // ENC-3: an escort that parts company later in the watch has not been idle.
    if (member !== force) member.thisWatch.entered.push(...entered);
  }
  force.track = plotted && !foul ? force.track.slice(passed) : [];
  if (plotted) tickOffWaypoints(force, turns);
  return { path, entered };
}

function squaresEntered({ chart }: Umpire, last: Square, path: Point[], end: Point): Square[] {
  const ending = chart.squareAt(end);
  if (path.every((point) => chart.squareAt(point) === last)) return [];
  const squares = [last, ...chart.crossings(path).map(({ square }) => square), ending];
  return squares.filter((square, index) => index > 0 && square !== squares[index - 1]);
}

/** A change of course smaller than this is rounding, and leaves no corner in the wake. */
const LEAST_CORNER_DEG = 3;

/** Whether the log's track needs a corner here, to follow the course steered and to keep off the land. */
function isCorner(
  chart: Chart,
  { wake, position }: Force,
  next: Point,
  courseDeg: number,
): boolean {
  const last = wake.at(-1);
  if (!last) return true;
  if (distance(last, position) === 0) return false;
  const altered = Math.abs(turnDeg(bearingDeg(last, position), courseDeg)) >= LEAST_CORNER_DEG;
  return altered || !isOpen(chart, last, next);
}

/** Takes a force on through each point, keeping the corners for the log's track. */
export function follow(
  chart: Chart,
  force: Force,
  points: readonly Point[],
  courseDeg: number,
): void {
  points.forEach((next, index) => {
    if (distance(force.position, next) === 0) return;
    const steeredDeg = points.length > 1 ? bearingDeg(force.position, next) : courseDeg;
    if (index > 0 || isCorner(chart, force, next, steeredDeg)) force.wake.push(force.position);
    force.position = next;
  });
  force.courseDeg = courseDeg;
}

function tickOffWaypoints({ order }: Force, turns: readonly Point[]): void {
  if (order.kind === 'stop' || order.kind === 'escort') return;
  for (const turn of turns) {
    const [waypoint] = order.waypoints;
    if (!waypoint || distance(waypoint, turn) > 0) continue;
    order.waypoints = order.waypoints.slice(1);
    if (order.kind === 'patrol') order.waypoints.push(waypoint);
  }
}

function consume(umpire: Umpire, force: Force, speedKn: number, minutes: number): void {
  const emptied: string[] = [];
  for (const ship of force.ships) {
    if (!(supplyLeft(umpire, ship) > 0)) continue;
    useSupply(umpire, ship, speedKn, minutes / HOUR);
    if (supplyLeft(umpire, ship) === 0) emptied.push(ship.name);
  }
  if (emptied.length === 0) return;
  const place = { force: namedOf(force), scene: sceneAt(umpire, force.position) };
  tell(umpire, [force.side], supplyOf(umpire).runningOut(umpire, force, place, emptied));
}
