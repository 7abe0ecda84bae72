import { enemyOf, mayUseCanal, portsHeldBy } from '../../campaign/sides.ts';
import { roundFields, straitsAsFields } from '../../campaign/tasks/detours.ts';
import { crosses, isWithin } from '../../campaign/tasks/minefields.ts';
import type { Chart, Port } from '../../chart/chart.ts';
import type { Cup } from '../../dice/cup.ts';
import {
  ahead,
  bearingDeg,
  between,
  distance,
  legsOf,
  lengthOf,
  roundPoint,
  type Point,
} from '../../plane.ts';
import type { Board } from './board.ts';

const SEA_ROOM_NM = 7;
const COMPASS_DEG = [0, 45, 90, 135, 180, 225, 270, 315];
const SOUNDING_NM = 5;
/** A port whose way to the sea is this much longer than the crow flies is round a corner. */
const ROUNDABOUT = 1.35;
/** One that lies further than this up a firth or a river is out of a raid's reach. */
const COASTAL_NM = 50;
const TRIES = 6;

/** The way from a port to the middle of the sea, from the first place with sea room. */
interface Approach {
  track: Point[];
  exposed: boolean;
  upRiverNm: number;
}

/** The coast never changes, so each port is surveyed once. */
const approaches = new WeakMap<Port, Approach>();

export function middleOf(chart: Chart): Point {
  const { columns, rows, squareNm } = chart;
  return chart.nearestSea({ x: (columns * squareNm) / 2, y: (rows * squareNm) / 2 });
}

export function hasSeaRoom(chart: Chart, point: Point): boolean {
  return COMPASS_DEG.every((deg) => chart.isClear(point, ahead(point, deg, SEA_ROOM_NM)));
}

/** What is left of a track after so many miles: at the least, its end. */
export function beyond(track: readonly Point[], nm: number): Point[] {
  let leftNm = Math.max(0, nm);
  for (const [index, [from, to]] of legsOf(track).entries()) {
    const legNm = distance(from, to);
    if (leftNm < legNm) {
      return [roundPoint(between(from, to, leftNm / legNm)), ...track.slice(index + 1)];
    }
    leftNm -= legNm;
  }
  return track.slice(-1);
}

function survey(chart: Chart, { position }: Port): Approach {
  const middle = middleOf(chart);
  const route = chart.route(position, middle, { canal: false }) ?? [middle];
  const wholeNm = lengthOf(route);
  let nm = 0;
  while (nm < wholeNm && !hasSeaRoom(chart, beyond(route, nm)[0] ?? middle)) nm += SOUNDING_NM;
  const exposed = wholeNm <= distance(position, middle) * ROUNDABOUT;
  return { track: beyond(route, nm), exposed, upRiverNm: nm };
}

function approachOf(chart: Chart, port: Port): Approach {
  const approach = approaches.get(port) ?? survey(chart, port);
  approaches.set(port, approach);
  return approach;
}

/** The place so many miles out from a port's landfall, on the way that its ships take to sea. */
export function offingOf({ world: { chart } }: Board, port: Port, nm: number): Point {
  return beyond(approachOf(chart, port).track, nm)[0] ?? port.position;
}

export function portsOf({ world, view }: Board, holder: 'own' | 'enemy'): readonly Port[] {
  const { id } = holder === 'own' ? view.side : enemyOf(world.scenario, view.side.id);
  return portsHeldBy(world, id);
}

/** Those that face the open sea. */
export function exposedPortsOf(board: Board, holder: 'own' | 'enemy'): Port[] {
  return portsOf(board, holder).filter((port) => approachOf(board.world.chart, port).exposed);
}

/** Those of them that a ship can get at. */
export function coastalPortsOf(board: Board, holder: 'own' | 'enemy'): Port[] {
  return exposedPortsOf(board, holder).filter(
    (port) => approachOf(board.world.chart, port).upRiverNm <= COASTAL_NM,
  );
}

/** Where an enemy at this place will most likely go home to: the nearest dockyard. */
export function hisBaseFrom(board: Board, position: Point): Port | undefined {
  const yards = exposedPortsOf(board, 'enemy').filter(({ docks }) => docks > 0);
  return nearestOf(yards, position);
}

export function nearestOf<Place extends { position: Point }>(
  places: readonly Place[],
  point: Point,
): Place | undefined {
  let nearest = places[0];
  for (const place of places) {
    if (nearest && distance(place.position, point) < distance(nearest.position, point))
      nearest = place;
  }
  return nearest;
}

export function offCoastNm(board: Board, holder: 'own' | 'enemy', point: Point): number {
  let leastNm = Infinity;
  for (const { position } of portsOf(board, holder))
    leastNm = Math.min(leastNm, distance(position, point));
  return leastNm;
}

/** CHT-3: by the canal, for the side that has it. */
export function wayOf(
  { world, view, jottings }: Board,
  from: Point,
  to: Point,
): readonly Point[] | null {
  const key = `${from.x},${from.y} ${to.x},${to.y}`;
  const jotted = jottings.ways.get(key);
  if (jotted !== undefined) return jotted;
  const way = world.chart.route(from, to, { canal: mayUseCanal(world.scenario, view.side.id) });
  jottings.ways.set(key, way);
  return way;
}

/** WAR-4: whether a track must go through water that a neutral has mined against us. */
export function isBarred({ world, view }: Board, [from, ...rest]: readonly Point[]): boolean {
  if (!from || view.war.straits.length === 0) return false;
  // A force that is in such water already has to come out of it.
  const fields = straitsAsFields(view.war.straits).filter((field) => !isWithin(from, field));
  const track = [from, ...roundFields(world.chart, fields, from, rest)];
  return fields.some((field) => crosses(track, field));
}

export function hoursAlong({ world }: Board, track: readonly Point[], speedKn: number): number {
  return legsOf(track).reduce((hours, [from, to]) => {
    const limitKn = world.chart.speedLimitKn(from, to) ?? speedKn;
    return hours + distance(from, to) / Math.min(speedKn, limitKn);
  }, 0);
}

/** Open water, drawn from within so many miles of a place. */
export function somewhereNear({ world: { chart } }: Board, cup: Cup, at: Point, nm: number): Point {
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const deg = cup.drawBetween(`bearing ${attempt}`, 0, 360);
    const point = roundPoint(ahead(at, deg, nm * Math.sqrt(cup.drawBetween(`${attempt}`, 0, 1))));
    if (chart.isClear(at, point) && hasSeaRoom(chart, point)) return point;
  }
  return chart.nearestSea(roundPoint(at));
}

/** A line through a place, square to the way from another, cut short where the coast is in the way. */
export function lineAcross(board: Board, at: Point, from: Point, lengthNm: number): Point[] {
  const { chart } = board.world;
  return [-90, 90].map((abeamDeg) => {
    const ends = [2, 4, 8].map((part) =>
      roundPoint(ahead(at, bearingDeg(from, at) + abeamDeg, lengthNm / part)),
    );
    return ends.find((end) => chart.isFair(at, end)) ?? at;
  });
}

/** A turning point off the straight way, so that no two sorties take the same track. */
export function doglegOf(board: Board, cup: Cup, from: Point, to: Point): Point[] {
  const { world, tables } = board;
  const halfway = roundPoint(between(from, to, 0.5));
  if (distance(from, to) < 3 * tables.doglegNm || !hasSeaRoom(world.chart, halfway)) return [];
  return [somewhereNear(board, cup.part('dogleg'), halfway, tables.doglegNm)];
}
