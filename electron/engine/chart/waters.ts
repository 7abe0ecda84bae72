import { ahead, clamp, distance, nearestOnLeg, roundPoint, type Point } from '../plane.ts';
import type { Extent } from './grid.ts';
import {
  addSide,
  endOf,
  insideOf,
  offsetFrom,
  SIDE_NUMBERS,
  sidesOf,
  startOf,
  type Ring,
  type Side,
  type Sides,
} from './outline.ts';

/** Ample room between a ship and the shore. The index sees no further. */
export const BERTH_NM = 0.4;

/** Nearer the shore than this, a ship is aground. */
export const SHORELINE_NM = 0.004;
const CELL_NM = 3;
const OFFING_STEP_NM = 0.25;
const OFFING_COURSES_DEG = Array.from({ length: 24 }, (_, index) => index * 15);

/** Far more than rounding can move a point. */
const SLACK_NM = 0.001;

/** A cell with no shore is all water or all land, and which it is is found when it is first asked. */
const [UNSOUNDED, WATER, LAND, SHORE] = [0, 1, 2, 3];

interface Box {
  west: number;
  east: number;
  north: number;
  south: number;
}

function boxAbout(from: Point, to: Point, marginNm: number): Box {
  const nm = marginNm + SLACK_NM;
  return {
    west: Math.min(from.x, to.x) - nm,
    east: Math.max(from.x, to.x) + nm,
    north: Math.min(from.y, to.y) - nm,
    south: Math.max(from.y, to.y) + nm,
  };
}

/** Whether a side lies wholly beyond one edge of a box. */
function isBeyond(sides: Sides, place: number, { west, east, north, south }: Box): boolean {
  const start = startOf(sides, place);
  const end = endOf(sides, place);
  return (
    (start.x < west && end.x < west) ||
    (start.x > east && end.x > east) ||
    (start.y < north && end.y < north) ||
    (start.y > south && end.y > south)
  );
}

function nearestOnSide(position: Point, sides: Sides, place: number): Point {
  return nearestOnLeg(position, startOf(sides, place), endOf(sides, place));
}

function cellOf(nm: number, cells: number): number {
  return clamp(Math.floor(nm / CELL_NM), 0, cells - 1);
}

function extentOf(shore: readonly Ring[]): Extent {
  const points = shore.flat();
  return {
    widthNm: points.reduce((most, { x }) => Math.max(most, x), 0),
    heightNm: points.reduce((most, { y }) => Math.max(most, y), 0),
  };
}

function gapNm(point: Point, from: Point, to: Point): number {
  return distance(point, nearestOnLeg(point, from, to));
}

/** Whether a leg touches a side of the shore, or comes within the berth of it. */
function fouls(from: Point, to: Point, sides: Sides, place: number, berthNm: number): boolean {
  const start = startOf(sides, place);
  const end = endOf(sides, place);
  const startOffset = offsetFrom(from, to, start);
  const endOffset = offsetFrom(from, to, end);
  const reach = berthNm * distance(from, to);
  if (Math.min(startOffset, endOffset) > reach) return false;
  if (Math.max(startOffset, endOffset) < -reach) return false;
  const straddles = startOffset * endOffset <= 0 && startOffset !== endOffset;
  if (straddles && offsetFrom(start, end, from) * offsetFrom(start, end, to) <= 0) return true;
  return (
    gapNm(start, from, to) <= berthNm ||
    gapNm(end, from, to) <= berthNm ||
    gapNm(from, start, end) <= berthNm ||
    gapNm(to, start, end) <= berthNm
  );
}

function foulsAny(from: Point, to: Point, sides: Sides, berthNm: number): boolean {
  const near = boxAbout(from, to, Math.max(0, berthNm));
  for (let place = 0; place < sides.length; place += SIDE_NUMBERS) {
    if (!isBeyond(sides, place, near) && fouls(from, to, sides, place, berthNm)) return true;
  }
  return false;
}

/** The water that ships can use, indexed by its shore. The canal is no part of it. */
export class Waters {
  readonly #isInside: (point: Point) => boolean;
  readonly #shore: Sides = [];
  readonly #kinds: Uint8Array;
  /** By cell, the shore that is in it or within `BERTH_NM` of it. */
  readonly #cells: (Sides | null)[];
  readonly #extent: Extent;
  readonly #across: number;
  readonly #down: number;

  constructor(shore: readonly Ring[], extent: Extent = extentOf(shore)) {
    this.#extent = extent;
    this.#across = Math.floor(extent.widthNm / CELL_NM) + 1;
    this.#down = Math.floor(extent.heightNm / CELL_NM) + 1;
    this.#cells = new Array<null>(this.#across * this.#down).fill(null);
    this.#kinds = new Uint8Array(this.#cells.length).fill(UNSOUNDED);
    this.#isInside = insideOf(shore);
    for (const side of shore.flatMap(sidesOf)) this.#index(side);
  }

  contains(position: Point): boolean {
    if (!this.#isOnChart(position)) return false;
    const cell = this.#cellAt(position);
    const kind = this.#kinds[cell];
    if (kind === WATER || kind === LAND) return kind === WATER;
    const inside = this.#isInside(position);
    if (kind === UNSOUNDED) this.#kinds[cell] = inside ? WATER : LAND;
    return inside;
  }

  /** Whether a ship may be here. A point on the shoreline itself has no way off it. */
  floats(position: Point): boolean {
    return this.contains(position) && this.keepsOff(position, position, SHORELINE_NM);
  }

  /** How far off the shore is, up to `BERTH_NM`. */
  roomNm(position: Point): number {
    const sides = this.#shoreIn(this.#cellAt(position));
    if (!sides) return BERTH_NM;
    const near = boxAbout(position, position, BERTH_NM);
    let leastNm = BERTH_NM;
    for (let place = 0; place < sides.length; place += SIDE_NUMBERS) {
      if (isBeyond(sides, place, near)) continue;
      leastNm = Math.min(leastNm, distance(position, nearestOnSide(position, sides, place)));
    }
    return leastNm;
  }

  /** Whether a leg stays more than the berth from every shore. It does not ask on which side. */
  keepsOff(from: Point, to: Point, berthNm: number): boolean {
    const lastColumn = cellOf(to.x, this.#across);
    const east = to.x >= from.x ? 1 : -1;
    const south = to.y >= from.y ? 1 : -1;
    const slope = (to.y - from.y) / (to.x - from.x);
    let row = cellOf(from.y, this.#down);
    for (let column = cellOf(from.x, this.#across); ; column += east) {
      const exitX = (east > 0 ? column + 1 : column) * CELL_NM;
      const exitY = column === lastColumn ? to.y : from.y + (exitX - from.x) * slope;
      const exitRow = cellOf(exitY, this.#down);
      for (; ; row += south) {
        const sides = this.#shoreIn(row * this.#across + column);
        if (sides && foulsAny(from, to, sides, berthNm)) return false;
        if ((exitRow - row) * south <= 0) break;
      }
      if (column === lastColumn) return true;
    }
  }

  /** The nearest water with room for a ship, to a position that is ashore or off the chart. */
  nearest(position: Point): Point {
    const { widthNm, heightNm } = this.#extent;
    const onChart = { x: clamp(position.x, 0, widthNm), y: clamp(position.y, 0, heightNm) };
    if (this.floats(roundPoint(onChart))) return roundPoint(onChart);
    const beach = this.#nearestShore(onChart);
    for (let offNm = OFFING_STEP_NM; offNm < heightNm; offNm += OFFING_STEP_NM) {
      const [offing] = OFFING_COURSES_DEG.map((deg) => roundPoint(ahead(beach, deg, offNm)))
        .filter((point) => this.contains(point) && this.roomNm(point) >= BERTH_NM / 2)
        .sort((a, b) => distance(a, onChart) - distance(b, onChart));
      if (offing) return offing;
    }
    throw new RangeError(`There is no water near ${position.x}, ${position.y}.`);
  }

  /** The nearest point of the shore, if there is any within reach. */
  landNear(position: Point, reachNm: number): Point | null {
    const { x, y } = position;
    let nearest: Point | null = null;
    let leastNm = reachNm;
    for (let row = cellOf(y - reachNm, this.#down); row <= cellOf(y + leastNm, this.#down); row++) {
      const lastColumn = cellOf(x + leastNm, this.#across);
      for (let column = cellOf(x - leastNm, this.#across); column <= lastColumn; column++) {
        const sides = this.#shoreIn(row * this.#across + column);
        if (!sides) continue;
        for (let place = 0; place < sides.length; place += SIDE_NUMBERS) {
          const point = nearestOnSide(position, sides, place);
          const awayNm = distance(position, point);
          if (awayNm > leastNm || !this.#isWithinBorder(point)) continue;
          nearest = point;
          leastNm = awayNm;
        }
      }
    }
    return nearest;
  }

  /** The shore that closes the sea along the chart's edge is no land. */
  #isWithinBorder({ x, y }: Point): boolean {
    return x > 0 && x < this.#extent.widthNm && y > 0 && y < this.#extent.heightNm;
  }

  #isOnChart({ x, y }: Point): boolean {
    return x >= 0 && x <= this.#extent.widthNm && y >= 0 && y <= this.#extent.heightNm;
  }

  #cellAt({ x, y }: Point): number {
    return cellOf(y, this.#down) * this.#across + cellOf(x, this.#across);
  }

  #shoreIn(cell: number): Sides | null | undefined {
    return this.#kinds[cell] === SHORE ? this.#cells[cell] : null;
  }

  #nearestShore(position: Point): Point {
    const sides = this.#shore;
    let nearest = position;
    let leastNm = Infinity;
    let near = boxAbout(position, position, this.#extent.widthNm + this.#extent.heightNm);
    for (let place = 0; place < sides.length; place += SIDE_NUMBERS) {
      if (isBeyond(sides, place, near)) continue;
      const point = nearestOnSide(position, sides, place);
      const awayNm = distance(position, point);
      if (awayNm >= leastNm || !this.#isOnChart(point)) continue;
      [nearest, leastNm] = [point, awayNm];
      near = boxAbout(position, position, awayNm);
    }
    return nearest;
  }

  #index(side: Side): void {
    addSide(this.#shore, side);
    const [from, to] = side;
    const west = cellOf(Math.min(from.x, to.x) - BERTH_NM, this.#across);
    const east = cellOf(Math.max(from.x, to.x) + BERTH_NM, this.#across);
    const north = cellOf(Math.min(from.y, to.y) - BERTH_NM, this.#down);
    const south = cellOf(Math.max(from.y, to.y) + BERTH_NM, this.#down);
    for (let row = north; row <= south; row++) {
      for (let column = west; column <= east; column++) {
        const cell = row * this.#across + column;
        this.#kinds[cell] = SHORE;
        addSide((this.#cells[cell] ??= []), side);
      }
    }
  }
}
