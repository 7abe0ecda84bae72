import { distance, type Point } from '../plane.ts';

const CELL_NM = 10;
/** More than a chart has cells from north to south. */
const CELLS_A_COLUMN = 10_000;

/** Things that stand still on a chart, sorted into cells as places are asked about. */
export class Vicinity<Item> {
  readonly reachNm: number;
  readonly #items: readonly Item[];
  readonly #positionOf: (item: Item) => Point;
  readonly #cells = new Map<number, Item[]>();

  constructor(items: readonly Item[], positionOf: (item: Item) => Point, reachNm: number) {
    this.reachNm = reachNm;
    this.#items = items;
    this.#positionOf = positionOf;
  }

  /** All that are within reach of a position, and a few that are just beyond it, in their own order. */
  about({ x, y }: Point): readonly Item[] {
    const column = Math.round(x / CELL_NM);
    const row = Math.round(y / CELL_NM);
    const cell = column * CELLS_A_COLUMN + row;
    const known = this.#cells.get(cell);
    if (known) return known;
    const middle = { x: column * CELL_NM, y: row * CELL_NM };
    const near = this.#items.filter(
      (item) => distance(this.#positionOf(item), middle) <= this.reachNm + CELL_NM,
    );
    this.#cells.set(cell, near);
    return near;
  }
}
