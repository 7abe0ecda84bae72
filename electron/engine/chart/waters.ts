import { ahead, clamp, distance, nearestOnLeg, roundPoint, type Point } from '../plane.ts';
import { boxAbout, meet, type Box } from './box.ts';
import type { Extent } from './grid.ts';
import { insideOf, offsetFrom, sidesOf, type Ring, type Side } from './outline.ts';

/** Ample room between a ship and the shore. The index sees no further. */
export const BERTH_NM = 0.4;

/** Nearer the shore than this, a ship is aground. */
export const SHORELINE_NM = 0.004;
const CELL_NM = 3;
const OFFING_STEP_NM = 0.25;
const OFFING_COURSES_DEG = Array.from({ length: 24 }, (_, index) => index * 15);

interface Stretch extends Box {
  side: Side;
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
function fouls(from: Point, to: Point, side: Side, berthNm: number, legNm: number): boolean {
  const start = side[0];
  const end = side[1];
  const startOffset = offsetFrom(from, to, start);
  const endOffset = offsetFrom(from, to, end);
  const reach = berthNm * legNm;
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

/** The water that ships can use, indexed by its shore. The canal is no part of it. */
export class Waters {
  readonly #isInside: (point: Point) => boolean;
  readonly #shore: readonly Stretch[];
  /** A cell with no shore is all water (true) or all land (false), or null until that is asked. */
  readonly #cells: (Stretch[] | boolean | null)[];
  readonly #extent: Extent;
  readonly #across: number;
  readonly #down: number;

  constructor(shore: readonly Ring[], extent: Extent = extentOf(shore)) {
    this.#extent = extent;
    this.#across = Math.floor(extent.widthNm / CELL_NM) + 1;
    this.#down = Math.floor(extent.heightNm / CELL_NM) + 1;
    this.#cells = new Array<null>(this.#across * this.#down).fill(null);
    this.#isInside = insideOf(shore);
    this.#shore = shore.flatMap(sidesOf).map((side) => ({ side, ...boxAbout(...side, 0) }));
    for (const stretch of this.#shore) this.#index(stretch);
  }

  contains(position: Point): boolean {
    if (!this.#isOnChart(position)) return false;
    const place = this.#cellAt(position);
    const cell = this.#cells[place];
    if (Array.isArray(cell)) return this.#isInside(position);
    return cell ?? (this.#cells[place] = this.#isInside(position));
  }

  /** Whether a ship may be here. A point on the shoreline itself has no way off it. */
  floats(position: Point): boolean {
    return this.contains(position) && this.keepsOff(position, position, SHORELINE_NM);
  }

  /** How far off the shore is, up to `BERTH_NM`. */
  roomNm(position: Point): number {
    const cell = this.#cells[this.#cellAt(position)];
    if (!Array.isArray(cell)) return BERTH_NM;
    const near = boxAbout(position, position, BERTH_NM);
    let leastNm = BERTH_NM;
    for (const stretch of cell) {
      if (meet(stretch, near))
        leastNm = Math.min(leastNm, gapNm(position, stretch.side[0], stretch.side[1]));
    }
    return leastNm;
  }

  /** Whether a leg stays more than the berth from every shore. It does not ask on which side. */
  keepsOff(from: Point, to: Point, berthNm: number): boolean {
    const legNm = distance(from, to);
    const near = boxAbout(from, to, Math.max(0, berthNm));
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
        const cell = this.#cells[row * this.#across + column];
        if (Array.isArray(cell)) {
          for (const stretch of cell) {
            if (meet(stretch, near) && fouls(from, to, stretch.side, berthNm, legNm)) return false;
          }
        }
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
        const cell = this.#cells[row * this.#across + column];
        if (!Array.isArray(cell)) continue;
        for (const { side } of cell) {
          const point = nearestOnLeg(position, side[0], side[1]);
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

  #nearestShore(position: Point): Point {
    let nearest = position;
    let leastNm = Infinity;
    let near = boxAbout(position, position, this.#extent.widthNm + this.#extent.heightNm);
    for (const stretch of this.#shore) {
      if (!meet(stretch, near)) continue;
      const point = nearestOnLeg(position, stretch.side[0], stretch.side[1]);
      const awayNm = distance(position, point);
      if (awayNm >= leastNm || !this.#isOnChart(point)) continue;
      [nearest, leastNm] = [point, awayNm];
      near = boxAbout(position, position, awayNm);
    }
    return nearest;
  }

  #index(stretch: Stretch): void {
    const [from, to] = stretch.side;
    const west = cellOf(Math.min(from.x, to.x) - BERTH_NM, this.#across);
    const east = cellOf(Math.max(from.x, to.x) + BERTH_NM, this.#across);
    const north = cellOf(Math.min(from.y, to.y) - BERTH_NM, this.#down);
    const south = cellOf(Math.max(from.y, to.y) + BERTH_NM, this.#down);
    for (let row = north; row <= south; row++) {
      for (let column = west; column <= east; column++) {
        const cell = this.#cells[row * this.#across + column];
        if (Array.isArray(cell)) cell.push(stretch);
        else this.#cells[row * this.#across + column] = [stretch];
      }
    }
  }
}
