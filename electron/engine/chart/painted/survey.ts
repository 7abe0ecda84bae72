/** What follows from a sea's painting: which water is the sea, and where its ports lie. */
import { distance, roundPoint, type Point } from '../../plane.ts';
import type { Square } from '../chart.ts';
import { gridOf, type Grid } from '../grid.ts';
import { Cells } from './cells.ts';
import { FIRST_COAST, WATER, type Sea } from './sea.ts';

/** A port may be put down this many cells from the water, or from the land. */
const PORT_REACH = 10;
/** Less than this is a puddle that a fill has left, and no port is meant to be on it. */
const LEAST_BODY = 12;

export type SeaPort = Sea['ports'][number];

export class Survey {
  readonly sea: Sea;
  readonly grid: Grid;
  readonly cells: Cells;
  readonly #bodyOf: Int32Array;
  readonly #sizes: number[];
  /** The body of water with the most ports, or else the largest. 0 if there is none. */
  readonly #main: number;

  constructor(sea: Sea) {
    this.sea = sea;
    this.grid = gridOf(sea.columns, sea.rows, sea.squareNm);
    this.cells = new Cells(sea);
    ({ bodyOf: this.#bodyOf, sizes: this.#sizes } = this.cells.bodies());
    const claims = [...this.#sizes];
    for (const { at } of sea.ports) {
      const body = this.#bodyBy(this.positionOf(at));
      if (body !== 0) claims[body] = (claims[body] ?? 0) + this.#bodyOf.length;
    }
    this.#main = claims.reduce(
      (best, claim, body) => (claim > (claims[best] ?? 0) ? body : best),
      0,
    );
  }

  /** In cells. */
  get seaSize(): number {
    return this.#sizes[this.#main] ?? 0;
  }

  readonly isSea = (cell: number): boolean => this.#main !== 0 && this.#bodyOf[cell] === this.#main;

  readonly isCutOff = (cell: number): boolean =>
    this.cells.held[cell] === WATER && !this.isSea(cell);

  readonly isLand = (cell: number): boolean => (this.cells.held[cell] ?? WATER) >= FIRST_COAST;

  positionOf({ x, y }: Point): Point {
    return roundPoint({ x: x * this.sea.squareNm, y: y * this.sea.squareNm });
  }

  /** Those that are on the grid. */
  squaresOf(listed: Sea['northern']): Square[] {
    const { columns, rows, squares } = this.grid;
    return listed.flatMap(([column, row]) =>
      column < columns && row < rows ? (squares[row * columns + column] ?? []) : [],
    );
  }

  /** Where ships lie that are sent to a place ashore or afloat, or why they cannot. */
  anchorageAt(at: Point): Point | 'off the grid' | 'inland' | 'cut off' {
    const position = this.positionOf(at);
    if (!this.grid.isOnChart(position)) return 'off the grid';
    const body = this.#bodyBy(position);
    if (body === 0) return 'inland';
    const cell = body === this.#main ? this.cells.nearest(position, this.isSea) : null;
    return cell === null ? 'cut off' : this.cells.centreOf(cell);
  }

  /** The ID of the coast that owns the nearest land, if any is near. */
  coastAt(at: Point): string | null {
    const cell = this.cells.nearest(this.positionOf(at), this.isLand, PORT_REACH);
    return cell === null ? null : this.#coastOf(cell);
  }

  /** ENC-3: the coasts whose shore is in each square. */
  coastsBySquare(): Map<Square, string[]> {
    const { cells, grid } = this;
    const found = new Map<Square, string[]>();
    const isWet = (cell: number): boolean => !this.isLand(cell) && !this.isCutOff(cell);
    for (let cell = 0; cell < cells.held.length; cell++) {
      if (!this.isLand(cell)) continue;
      cells.beside(cell, (water) => {
        if (!isWet(water)) return;
        const [square, coast] = [grid.squareAt(cells.centreOf(water)), this.#coastOf(cell)];
        const coasts = found.get(square) ?? [];
        if (!coasts.includes(coast)) found.set(square, [...coasts, coast]);
      });
    }
    return found;
  }

  /** Each body of water that is not the sea, with a place in it, the largest first. */
  cutOffWaters(): { size: number; position: Point }[] {
    const found = new Map<number, { size: number; position: Point }>();
    const seen = new Int32Array(this.#sizes.length);
    this.#bodyOf.forEach((body, cell) => {
      const size = this.#sizes[body] ?? 0;
      if (body === this.#main || size < LEAST_BODY) return;
      seen[body] = (seen[body] ?? 0) + 1;
      if (seen[body] === size >> 1) found.set(body, { size, position: this.cells.centreOf(cell) });
    });
    return [...found.values()].sort((one, other) => other.size - one.size);
  }

  /** The nearest place of the sea itself, if it is within so many miles. */
  seaNear(position: Point, withinNm = Infinity): Point | null {
    const cell = this.cells.nearest(position, this.isSea, withinNm / this.cells.cellNm + 1);
    const centre = cell === null ? null : this.cells.centreOf(cell);
    return centre && distance(centre, position) <= withinNm ? centre : null;
  }

  #coastOf(cell: number): string {
    return this.sea.coasts[(this.cells.held[cell] ?? 0) - FIRST_COAST]?.id ?? '';
  }

  #bodyBy(position: Point): number {
    const isOpen = (cell: number): boolean =>
      (this.#sizes[this.#bodyOf[cell] ?? 0] ?? 0) >= LEAST_BODY;
    const cell = this.cells.nearest(position, isOpen, PORT_REACH);
    return cell === null ? 0 : (this.#bodyOf[cell] ?? 0);
  }
}

const SURVEYS = new WeakMap<Sea, Survey>();

export function surveyOf(sea: Sea): Survey {
  const survey = SURVEYS.get(sea) ?? new Survey(sea);
  SURVEYS.set(sea, survey);
  return survey;
}
