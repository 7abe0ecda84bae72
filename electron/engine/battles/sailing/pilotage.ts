/** The way round land and reefs. It is found on a lattice, which is sounded only where it is needed. */
import type { Graph } from 'ngraph.graph';
import { aStar } from 'ngraph.path';
import type { Ring } from '../../chart/outline.ts';
import { ahead, bearingDeg, distance, type Point } from '../../plane.ts';
import { bestOf } from '../best.ts';
import { landfallOn } from '../shoreline.ts';

export interface Shore {
  land: readonly Ring[];
  banks: readonly Ring[];
}

/** The scale at which a set of rules needs its ways found. One shore is only ever sounded at one. */
export interface Soundings {
  meshCm: number;
  /** No way is looked for that is more than so much longer than the straight one. */
  detourCm: number;
  seaRoomCm: number;
}

interface Knot {
  id: number;
  data: Point;
  /** Those of the eight round it that can be reached, once it has been sounded. */
  links?: Knot[];
}

interface Lattice extends Soundings {
  knots: Map<number, Knot>;
  routes: Map<string, Point[]>;
}

const KNOTS_A_ROW = 2 ** 20;
const AROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })));
/** Water that is next to a shore counts as so many times as far, which keeps her in mid-channel. */
const INSHORE_TIMES = 2;
const LATTICES = new WeakMap<Shore['land'], WeakMap<Shore['banks'], Lattice>>();

export function isClear({ land, banks }: Shore, from: Point, to: Point): boolean {
  return landfallOn(land, from, to) === null && landfallOn(banks, from, to) === null;
}

function latticeOf({ land, banks }: Shore, soundings: Soundings): Lattice {
  const byBanks = LATTICES.get(land) ?? new WeakMap<Shore['banks'], Lattice>();
  const lattice = byBanks.get(banks) ?? { knots: new Map(), routes: new Map(), ...soundings };
  LATTICES.set(land, byBanks.set(banks, lattice));
  return lattice;
}

function knotsRound({ knots, meshCm }: Lattice, place: Point): Knot[] {
  return AROUND.map(({ x, y }) => {
    const [column, row] = [Math.round(place.x / meshCm) + x, Math.round(place.y / meshCm) + y];
    const id = row * KNOTS_A_ROW + column;
    const knot = knots.get(id) ?? { id, data: { x: column * meshCm, y: row * meshCm } };
    knots.set(id, knot);
    return knot;
  });
}

function search(shore: Shore, lattice: Lattice, start: Knot, end: Knot): Point[] {
  const linksOf = (knot: Knot): Knot[] =>
    (knot.links ??= knotsRound(lattice, knot.data).filter(
      (other) => other !== knot && isClear(shore, knot.data, other.data),
    ));
  const mostCm = distance(start.data, end.data) + lattice.detourCm;
  const getNode = (id: number): Knot => lattice.knots.get(id) ?? start;
  const isInshore = (id: number): boolean => linksOf(getNode(id)).length < AROUND.length - 1;
  // These two are all that ngraph.path's aStar asks of a graph.
  const graph = {
    getNode,
    forEachLinkedNode(id: number, visit: (knot: Knot) => void): void {
      const knot = getNode(id);
      if (distance(start.data, knot.data) + distance(knot.data, end.data) > mostCm) return;
      for (const other of linksOf(knot)) visit(other);
    },
  } as unknown as Graph<Point>;
  const finder = aStar(graph, {
    heuristic: (from, to) => distance(from.data, to.data),
    distance: (to, from) =>
      distance(from.data, to.data) * (isInshore(Number(from.id)) ? INSHORE_TIMES : 1),
  });
  return finder
    .find(start.id, end.id)
    .map(({ data }) => data)
    .reverse();
}

/** It is empty if there is no way. */
function routeOf(shore: Shore, lattice: Lattice, from: Point, to: Point): Point[] {
  const [start, end] = [from, to].map((place) =>
    bestOf(
      knotsRound(lattice, place).filter(({ data }) => isClear(shore, place, data)),
      ({ data }) => -distance(place, data),
    ),
  );
  if (!start || !end) return [];
  const key = `${start.id} ${end.id}`;
  const route = lattice.routes.get(key) ?? search(shore, lattice, start, end);
  lattice.routes.set(key, route);
  return route;
}

/** The line is clear, and so are those to either side of its end. */
function hasSeaRoom(shore: Shore, seaRoomCm: number, from: Point, to: Point): boolean {
  const acrossDeg = bearingDeg(from, to) + 90;
  return [0, seaRoomCm, -seaRoomCm].every((cm) => isClear(shore, from, ahead(to, acrossDeg, cm)));
}

/** The turning points on the way. There are none if the way is straight, or there is no way. */
export function cornersOf(shore: Shore, soundings: Soundings, from: Point, to: Point): Point[] {
  if (isClear(shore, from, to)) return [];
  const route = routeOf(shore, latticeOf(shore, soundings), from, to);
  const corners: Point[] = [];
  for (const [at, knot] of route.entries()) {
    const next = route[at + 1];
    if (!next || (at > 0 && !hasSeaRoom(shore, soundings.seaRoomCm, corners.at(-1) ?? from, next)))
      corners.push(knot);
  }
  return corners;
}
