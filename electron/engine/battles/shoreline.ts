/** Where a line meets land, for rules that are played on a table. A list of rings is never changed. */
import { insideOf, sidesOf, type Ring, type Side } from '../chart/outline.ts';
import { ahead, type Point } from '../plane.ts';

interface Index {
  isInside?: (point: Point) => boolean;
  /** The sides that reach into each square of the table. */
  squares: Map<number, Side[]>;
}

/** A charted coast has long sides at a table's scale, so small squares would only be more to visit. */
const SQUARE = 32;
const SQUARES_A_ROW = 2 ** 15;
/** A leg through the very corner of a square counts as in it. */
const HAIR = 1e-6;
const SEARCH = { step: 0.25, most: 200, bearings: 16 };
const INDEXES = new WeakMap<readonly Ring[], Index>();

/** Calls for each square that a leg passes through. */
function eachSquare(from: Point, to: Point, visit: (square: number) => void): void {
  const north = from.y <= to.y ? from : to;
  const south = from.y <= to.y ? to : from;
  const slope = north.y === south.y ? 0 : (south.x - north.x) / (south.y - north.y);
  let enters = north.x;
  for (let row = Math.floor(north.y / SQUARE); row * SQUARE <= south.y; row++) {
    const edge = (row + 1) * SQUARE;
    const leaves = edge > south.y ? south.x : north.x + (edge - north.y) * slope;
    const last = (Math.max(enters, leaves) + HAIR) / SQUARE;
    for (
      let column = Math.floor((Math.min(enters, leaves) - HAIR) / SQUARE);
      column <= last;
      column++
    ) {
      visit(row * SQUARES_A_ROW + column);
    }
    enters = leaves;
  }
}

function indexOf(rings: readonly Ring[]): Index {
  const known = INDEXES.get(rings);
  if (known) return known;
  const squares = new Map<number, Side[]>();
  for (const side of rings.flatMap(sidesOf)) {
    eachSquare(side[0], side[1], (square) => {
      const sides = squares.get(square) ?? [];
      sides.push(side);
      squares.set(square, sides);
    });
  }
  const index = { squares };
  INDEXES.set(rings, index);
  return index;
}

/** Inside an odd number of the rings. */
export function isInside(rings: readonly Ring[], point: Point): boolean {
  return rings.length > 0 && (indexOf(rings).isInside ??= insideOf(rings))(point);
}

/** The shares of a leg at which it crosses a ring, in order. */
export function crossingsOn(rings: readonly Ring[], from: Point, to: Point): number[] {
  const shares: number[] = [];
  if (rings.length === 0) return shares;
  const { squares } = indexOf(rings);
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  eachSquare(from, to, (square) => {
    const sides = squares.get(square);
    if (!sides) return;
    for (const side of sides) {
      const { x, y } = side[0];
      const end = side[1];
      const across = dx * (end.y - y) - dy * (end.x - x);
      if (across === 0) continue;
      const onShore = ((x - from.x) * dy - (y - from.y) * dx) / across;
      if (onShore < 0 || onShore > 1) continue;
      const share = ((x - from.x) * (end.y - y) - (y - from.y) * (end.x - x)) / across;
      if (share >= 0 && share <= 1 && !shares.includes(share)) shares.push(share);
    }
  });
  return shares.length > 1 ? shares.sort((a, b) => a - b) : shares;
}

/** The share of a leg at which it first meets a ring, or null if it meets none. */
export function landfallOn(rings: readonly Ring[], from: Point, to: Point): number | null {
  return crossingsOn(rings, from, to)[0] ?? null;
}

/** The place itself if it will do, and otherwise about the nearest that will. */
export function nearestWhere(place: Point, willDo: (place: Point) => boolean): Point {
  if (willDo(place)) return place;
  for (let off = SEARCH.step; off <= SEARCH.most; off += SEARCH.step + off / 8) {
    for (let bearing = 0; bearing < SEARCH.bearings; bearing++) {
      const other = ahead(place, (bearing * 360) / SEARCH.bearings, off);
      if (willDo(other)) return other;
    }
  }
  return place;
}
