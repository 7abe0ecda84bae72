/** A sea's painting as an array of cells, and what the brushes do to it. Places are in squares. */
import type { Point, Sea } from '../../../electron/api/types.ts';

export const WATER = 0;
export const SANDS = 1;
/** Land is this and up, by the place of its coast in the list. */
export const FIRST_COAST = 2;
/** An islet or a pond of no more cells than this is a speck. */
const SPECK_CELLS = 6;
const ISLET_SQUARES = 0.25;

/** What a brush leaves in a cell, given what it holds. */
export type Paint = (held: number) => number;

export class Painting {
  readonly across: number;
  readonly down: number;
  readonly fineness: number;
  readonly held: Uint8Array;

  constructor(sea: Pick<Sea, 'columns' | 'rows' | 'fineness' | 'painting'>) {
    const { columns, rows, fineness, painting } = sea;
    this.across = columns * fineness;
    this.down = rows * fineness;
    this.fineness = fineness;
    this.held = new Uint8Array(this.across * this.down);
    for (let run = 0, start = 0; run < painting.length; run += 2) {
      const end = start + (painting[run + 1] ?? 0);
      this.held.fill(painting[run] ?? WATER, start, end);
      start = end;
    }
  }

  packed(): number[] {
    const runs: number[] = [];
    for (let start = 0, end = 0; start < this.held.length; start = end) {
      while (this.held[end] === this.held[start]) end++;
      runs.push(this.held[start] ?? WATER, end - start);
    }
    return runs;
  }

  /** Null off the grid. */
  cellAt({ x, y }: Point): number | null {
    const [column, row] = [Math.floor(x * this.fineness), Math.floor(y * this.fineness)];
    const isOn = column >= 0 && column < this.across && row >= 0 && row < this.down;
    return isOn ? row * this.across + column : null;
  }

  apply(cells: Iterable<number>, paint: Paint): void {
    for (const cell of cells) this.held[cell] = paint(this.held[cell] ?? WATER);
  }

  /** Even the finest brush leaves cells that lie side by side, so that a channel is open. */
  *stroke(from: Point, to: Point, widthCells: number): Generator<number> {
    const { fineness } = this;
    const radius = widthCells / 2;
    const cells = Math.hypot(to.x - from.x, to.y - from.y) * fineness;
    const steps = Math.max(1, Math.ceil(cells / Math.max(0.5, radius / 2)));
    let lastRow = Math.floor(from.y * fineness);
    for (let step = 0; step <= steps; step++) {
      const column = Math.floor((from.x + ((to.x - from.x) * step) / steps) * fineness);
      const row = Math.floor((from.y + ((to.y - from.y) * step) / steps) * fineness);
      yield* this.#box(column, lastRow, 1, 1);
      lastRow = row;
      for (let south = -Math.floor(radius); south <= radius; south++) {
        const half = Math.floor(Math.sqrt(radius ** 2 - south ** 2));
        yield* this.#box(column - half, row + south, 2 * half + 1, 1);
      }
    }
  }

  square([column, row]: readonly [number, number]): Iterable<number> {
    const { fineness } = this;
    return this.#box(column * fineness, row * fineness, fineness, fineness);
  }

  /** The cells that can be reached from one, side by side, through those that match. */
  reach(
    first: number,
    matches: (cell: number) => boolean,
    seen = new Uint8Array(this.held.length),
  ): number[] {
    const reached = [first];
    seen[first] = 1;
    for (const cell of reached) {
      for (const next of this.#beside(cell)) {
        if (seen[next] || !matches(next)) continue;
        seen[next] = 1;
        reached.push(next);
      }
    }
    return reached;
  }

  /** Gives each speck to what lies about it, and says how many there were. */
  tidy(): number {
    const { held } = this;
    const isWater = (cell: number): boolean => held[cell] === WATER;
    let specks = 0;
    for (const wet of [false, true]) {
      const seen = new Uint8Array(held.length);
      const matches = (cell: number): boolean => isWater(cell) === wet;
      for (let first = 0; first < held.length; first++) {
        if (seen[first] || !matches(first)) continue;
        const piece = this.reach(first, matches, seen);
        if (piece.length > SPECK_CELLS) continue;
        const about = piece.flatMap((cell) => this.#beside(cell)).find((cell) => !matches(cell));
        if (about === undefined) continue;
        this.apply(piece, () => held[about] ?? WATER);
        specks++;
      }
    }
    return specks;
  }

  /** Gives each small island that still has the first coast to the nearest other land. */
  shareOutIslets(): number {
    const { held } = this;
    const isLand = (cell: number): boolean => (held[cell] ?? WATER) >= FIRST_COAST;
    const seen = new Uint8Array(held.length);
    const islets: number[][] = [];
    const nearest = held.map((each) => (each >= FIRST_COAST ? each : 0));
    for (let first = 0; first < held.length; first++) {
      if (seen[first] || !isLand(first)) continue;
      const piece = this.reach(first, isLand, seen);
      const isSmall = piece.length <= this.fineness ** 2 * ISLET_SQUARES;
      if (isSmall && piece.every((cell) => held[cell] === FIRST_COAST)) islets.push(piece);
    }
    for (const cell of islets.flat()) nearest[cell] = 0;
    const reached = [...held.keys()].filter((cell) => nearest[cell]);
    for (const cell of reached) {
      for (const next of this.#beside(cell)) {
        if (nearest[next]) continue;
        nearest[next] = nearest[cell] ?? 0;
        reached.push(next);
      }
    }
    const given = islets.filter(([first = 0]) => (nearest[first] ?? 0) > FIRST_COAST);
    for (const islet of given) this.apply(islet, () => nearest[islet[0] ?? 0] ?? FIRST_COAST);
    return given.length;
  }

  #beside(cell: number): number[] {
    const { across } = this;
    const cells: number[] = [];
    if (cell % across > 0) cells.push(cell - 1);
    if (cell % across < across - 1) cells.push(cell + 1);
    if (cell >= across) cells.push(cell - across);
    if (cell + across < this.held.length) cells.push(cell + across);
    return cells;
  }

  *#box(west: number, north: number, width: number, height: number): Generator<number> {
    for (let row = Math.max(0, north); row < Math.min(this.down, north + height); row++) {
      for (let column = Math.max(0, west); column < Math.min(this.across, west + width); column++) {
        yield row * this.across + column;
      }
    }
  }
}

export function repainted(sea: Sea, work: (painting: Painting) => unknown): Sea {
  const painting = new Painting(sea);
  work(painting);
  return { ...sea, painting: painting.packed() };
}
