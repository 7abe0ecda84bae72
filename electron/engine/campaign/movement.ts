import type { Chart, Square } from '../chart/chart.ts';
import { HOUR } from '../clock.ts';
import {
  ahead,
  bearingDeg,
  compassDeg,
  distance,
  lengthOf,
  round,
  turnDeg,
  type Point,
} from '../plane.ts';
import { useSupply } from './supply.ts';
import { bestSpeedKn, companyOf, forceOf, isAground, namedOf, shipsWith } from './force.ts';
import { farthestClear, feelTrack, isOpen, steam } from './navigation.ts';
import { sceneAt, weatherAt } from './scene.ts';
import type { Force } from './state.ts';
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
}

export function headingOf(umpire: Umpire, force: Force): Heading {
  const { state, chart, house } = umpire;
  if (isAground(state, force)) return { force, track: [], speedKn: 0, plotted: true };
  const { wind, seaState } = weatherAt(state.weather, force.position);
  const bestKn = bestSpeedKn(umpire, shipsWith(state, force), seaState);
  if (bestKn === 0) {
    const leeward = ahead(force.position, wind.fromDeg + 180, house.coal.driftKn);
    const track = [farthestClear(chart, force.position, leeward)];
    return { force, track, speedKn: house.coal.driftKn, plotted: false };
  }

  const turn = manoeuvre(umpire, force, bestKn);
  if (turn?.track) return { force, track: turn.track, speedKn: turn.speedKn, plotted: false };
  if (!turn && state.now < force.delayedUntil)
    return { force, track: [], speedKn: 0, plotted: true };

  const { order, side, position } = force;
  if (order.kind === 'escort') {
    const leader = forceOf(state, order.forceId);
    const track = leader
      ? clearOfMines(umpire, force, feelTrack(umpire, side, position, [leader.position]))
      : [];
    return { force, track, speedKn: bestKn, plotted: false };
  }
  if (force.track.length === 0 && order.kind !== 'stop') {
    force.track = clearOfMines(umpire, force, feelTrack(umpire, side, position, order.waypoints));
  }
  const speedKn = turn?.speedKn ?? Math.min(force.speedKn, bestKn);
  return { force, track: force.track, speedKn, plotted: true };
}

/** Moves a force and its escorts, burns their coal, and gives the squares that they entered. */
export function move(
  umpire: Umpire,
  heading: Heading,
  minutes: number,
): { path: Point[]; entered: Square[] } {
  const { force, track, speedKn, plotted } = heading;
  const { position, passed, foul } = steam(umpire.chart, force.position, track, speedKn, minutes);
  const turns = track.slice(0, passed);
  const path = [force.position, ...turns, position];
  const next = track[passed];
  const courseDeg =
    next && distance(position, next) > 0 ? bearingDeg(position, next) : force.courseDeg;
  const entered = squaresEntered(umpire, force.square, path, position);

  for (const member of companyOf(umpire.state, force)) {
    follow(umpire.chart, member, path.slice(1), compassDeg(round(courseDeg)));
    if (minutes > 0) burn(umpire, member, (lengthOf(path) * HOUR) / minutes, minutes);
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
  for (const [index, next] of points.entries()) {
    if (distance(force.position, next) === 0) continue;
    const steeredDeg = points.length > 1 ? bearingDeg(force.position, next) : courseDeg;
    if (index > 0 || isCorner(chart, force, next, steeredDeg)) force.wake.push(force.position);
    force.position = next;
  }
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

function burn(umpire: Umpire, force: Force, speedKn: number, minutes: number): void {
  const steaming = force.ships.filter(({ coalT }) => coalT > 0);
  for (const ship of steaming) useSupply(umpire, ship, speedKn, minutes / HOUR);
  const emptied = steaming.filter(({ coalT }) => coalT === 0);
  if (emptied.length === 0) return;
  tell(umpire, [force.side], {
    kind: 'coal-out',
    force: namedOf(force),
    scene: sceneAt(umpire, force.position),
    ships: emptied.map(({ name }) => name),
    adrift: force.ships.every(({ coalT }) => coalT === 0),
  });
}
