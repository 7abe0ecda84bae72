/** WND-4: tracks for boats, which are never more than so many miles from land. */
import { between, distance, legsOf, roundPoint, type Point } from '../plane.ts';
import type { Chart } from './chart.ts';
import { Network } from './network.ts';

const MESH_NM = 5;
/** A leg is sounded at least this often. */
const LEAST_STEP_NM = 1;
/** Marks and turning points lie this far inside the limit. */
const MARGIN_NM = 1;
/** The ends of a detour are joined to the marks within this many meshes. */
const JOINING_MESHES = 2.5;
const HALVINGS = 8;
/** East, and the three to the south. */
const LATER_NEIGHBOURS = [
  [1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
] as const;

export function isInshore(chart: Chart, position: Point, limitNm: number): boolean {
  return chart.landNear(position, limitNm) !== null;
}

/** The last place sounded before a leg goes beyond the limit, or null if it never does. */
function lastInshore(chart: Chart, from: Point, to: Point, limitNm: number): Point | null {
  const legNm = distance(from, to);
  let last = from;
  for (let nm = 0; ;) {
    const point = nm >= legNm ? to : roundPoint(between(from, to, nm / legNm));
    const land = chart.landNear(point, limitNm);
    if (!land) return last;
    if (nm >= legNm) return null;
    last = point;
    nm += Math.max(LEAST_STEP_NM, limitNm - distance(point, land));
  }
}

function isBoatLeg(chart: Chart, from: Point, to: Point, limitNm: number): boolean {
  return chart.isFair(from, to) && lastInshore(chart, from, to, limitNm) === null;
}

/** The place itself, or else the nearest to it that is inshore. */
export function broughtInshore(chart: Chart, position: Point, limitNm: number): Point {
  if (isInshore(chart, position, limitNm)) return position;
  for (let doubling = 1; doubling <= HALVINGS; doubling++) {
    const land = chart.landNear(position, limitNm * 2 ** doubling);
    if (land)
      return roundPoint(between(land, position, (limitNm - MARGIN_NM) / distance(land, position)));
  }
  return position;
}

interface Marks {
  points: Point[];
  network: Network;
}

/** A mesh of marks over all the inshore water. Narrow waters have none, and need none. */
function layMarks(chart: Chart, limitNm: number): Marks {
  const across = Math.floor(chart.widthNm / MESH_NM);
  const ids = new Map<number, number>();
  const points: Point[] = [];
  for (let row = 0; row < Math.floor(chart.heightNm / MESH_NM); row++) {
    for (let column = 0; column < across; column++) {
      const point = { x: (column + 0.5) * MESH_NM, y: (row + 0.5) * MESH_NM };
      if (!isInshore(chart, point, limitNm - MARGIN_NM) || !chart.isSea(point)) continue;
      ids.set(row * across + column, points.push(point) - 1);
    }
  }
  const edges = [...ids].map(([cell, id]) =>
    LATER_NEIGHBOURS.flatMap(([east, south]) => {
      const other = ids.get(cell + south * across + east) ?? -1;
      const [from, to] = [points[id], points[other]];
      return from && to && distance(from, to) < 2 * MESH_NM && isBoatLeg(chart, from, to, limitNm)
        ? other
        : [];
    }),
  );
  return { points, network: new Network({ points, edges }) };
}

const MARKS = new WeakMap<Chart['landNear'], Map<number, Marks>>();

/** Charts that differ only in their ports share their land, and so their marks. */
function marksOf(chart: Chart, limitNm: number): Marks {
  const byLimit = MARKS.get(chart.landNear) ?? new Map<number, Marks>();
  const marks = byLimit.get(limitNm) ?? layMarks(chart, limitNm);
  MARKS.set(chart.landNear, byLimit.set(limitNm, marks));
  return marks;
}

/** From the first place of each list that can be joined to the marks. Empty if there is no way. */
function wayByMarks(chart: Chart, starts: Point[], ends: Point[], limitNm: number): Point[] {
  const { points, network } = marksOf(chart, limitNm);
  const joined = (places: Point[]): [Point, number[]] | undefined => {
    for (const place of places) {
      const isJoined = (point: Point): boolean =>
        distance(place, point) <= JOINING_MESHES * MESH_NM &&
        isBoatLeg(chart, place, point, limitNm);
      const ids = points.flatMap((point, id) => (isJoined(point) ? id : []));
      if (ids.length > 0) return [place, ids];
    }
    return undefined;
  };
  const [start, end] = [joined(starts), joined(ends)];
  return start && end ? network.search(...start, ...end).toReversed() : [];
}

/** Leaves out every turn that neither the coast nor the limit forces. */
function straightened(chart: Chart, track: readonly Point[], limitNm: number): Point[] {
  const straight: Point[] = [];
  for (const point of track) {
    for (let before = straight.at(-2); before; before = straight.at(-2)) {
      if (!isBoatLeg(chart, before, point, limitNm)) break;
      straight.pop();
    }
    straight.push(point);
  }
  return straight;
}

/**
 * A track by sea between two places inshore, both ends included, bent so as to keep within the limit.
 * Null if every way has too long a crossing.
 */
export function keptInshore(chart: Chart, track: Point[], limitNm: number): Point[] | null {
  const leaving = legsOf(track).map(([from, to]) => lastInshore(chart, from, to, limitNm));
  const first = leaving.findIndex((point) => point !== null);
  const leaves = leaving[first];
  if (!leaves) return track;
  const last = leaving.findLastIndex((point) => point !== null);
  const [before = leaves, after = leaves] = track.slice(last, last + 2);
  const returns = lastInshore(chart, after, before, limitNm) ?? after;
  // From the turns on either side the way is shorter, but marks there may lie in a closed bay.
  const [turn = leaves] = track.slice(first);
  const long = wayByMarks(chart, [turn, leaves], [after, returns], limitNm);
  const way = long.length > 0 ? long : wayByMarks(chart, [leaves], [returns], limitNm);
  if (way.length === 0) return null;
  const bent = [...track.slice(0, first + 1), ...way, ...track.slice(last + 1)];
  return straightened(chart, bent, limitNm).map(({ x, y }) => ({ x, y }));
}
