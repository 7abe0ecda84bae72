import { clamp, distance, roundPoint, type Point } from '../../plane.ts';
import { WATER, type Sea } from './sea.ts';

/** A sea's painting, unpacked. A cell is known by its place, row by row. */
export class Cells {
  readonly across: number;
  readonly down: number;
  readonly cellNm: number;
  readonly held: Uint8Array;

  constructor({ columns, rows, fineness, squareNm, painting }: Sea) {
    this.across = columns * fineness;
    this.down = rows * fineness;
    this.cellNm = squareNm / fineness;
    this.held = new Uint8Array(this.across * this.down);
    for (let run = 0, start = 0; run < painting.length; run += 2) {
      const end = start + (painting[run + 1] ?? 0);
      this.held.fill(painting[run] ?? WATER, start, end);
      start = end;
    }
  }

  /** Off the chart, the nearest. */
  cellOf(column: number, row: number): number {
    return clamp(row, 0, this.down - 1) * this.across + clamp(column, 0, this.across - 1);
  }

  at({ x, y }: Point): number {
    return this.cellOf(Math.floor(x / this.cellNm), Math.floor(y / this.cellNm));
  }

  centreOf(cell: number): Point {
    return roundPoint({
      x: ((cell % this.across) + 0.5) * this.cellNm,
      y: (Math.floor(cell / this.across) + 0.5) * this.cellNm,
    });
  }

  /** Those that share a side with it. Water that meets only at a corner is not joined. */
  beside(cell: number, visit: (other: number) => void): void {
    const column = cell % this.across;
    if (column > 0) visit(cell - 1);
    if (column < this.across - 1) visit(cell + 1);
    if (cell >= this.across) visit(cell - this.across);
    if (cell < this.held.length - this.across) visit(cell + this.across);
  }

  /** It looks outwards ring by ring, no further than so many cells. */
  nearest(position: Point, isWanted: (cell: number) => boolean, reach = Infinity): number | null {
    const start = this.at(position);
    const [column, row] = [start % this.across, Math.floor(start / this.across)];
    const lastRing = Math.min(reach, Math.max(this.across, this.down));
    let [best, leastNm]: [number | null, number] = [null, Infinity];
    for (let ring = 0; ring <= lastRing && (ring - 1) * this.cellNm < leastNm; ring++) {
      for (let south = -ring; south <= ring; south++) {
        const stride = Math.abs(south) === ring ? 1 : 2 * ring;
        for (let east = -ring; east <= ring; east += stride) {
          const cell = this.cellOf(column + east, row + south);
          const awayNm = isWanted(cell) ? distance(position, this.centreOf(cell)) : Infinity;
          if (awayNm < leastNm) [best, leastNm] = [cell, awayNm];
        }
      }
    }
    return best;
  }

  /** Numbers each body of water from 1, and gives the size of each by its number. */
  bodies(): { bodyOf: Int32Array; sizes: number[] } {
    const bodyOf = new Int32Array(this.held.length);
    const sizes = [0];
    const reached: number[] = [];
    const reach = (cell: number): void => {
      if (this.held[cell] !== WATER || bodyOf[cell] !== 0) return;
      bodyOf[cell] = sizes.length;
      reached.push(cell);
    };
    for (let first = 0; first < bodyOf.length; first++) {
      reach(first);
      if (reached.length === 0) continue;
      for (const cell of reached) this.beside(cell, reach);
      sizes.push(reached.length);
      reached.length = 0;
    }
    return { bodyOf, sizes };
  }

  /** How many sides lie between cells that hold different things. */
  edgeCount(): number {
    const { held, across } = this;
    let edges = 0;
    for (let cell = 0; cell < held.length; cell++) {
      if (cell % across > 0 && held[cell] !== held[cell - 1]) edges++;
      if (cell >= across && held[cell] !== held[cell - across]) edges++;
    }
    return edges;
  }
}
