import { between, roundPoint, type Point } from '../../plane.ts';
import type { Survey } from './survey.ts';

/** In cells. */
const LARGEST = 16;

/** A square of open water. Any two of its cells are in sight of each other. */
export interface Block {
  size: number;
  centre: Point;
  /** Each neighbour, with two cells that lie side by side: one in this block, and one in that. */
  doors: Map<Block, [own: number, other: number]>;
}

/** Divides the sea into blocks, the largest first, and gives the block of each cell. */
export function blocksOf({ cells, isSea }: Survey): { blocks: Block[]; blockOf: (Block | null)[] } {
  const { across, down } = cells;
  const blocks: Block[] = [];
  const blockOf = new Array<Block | null>(across * down).fill(null);
  const isFree = (first: number, size: number): boolean => {
    for (let line = first; line < first + size * across; line += across) {
      for (let cell = line; cell < line + size; cell++) {
        if (blockOf[cell] || !isSea(cell)) return false;
      }
    }
    return true;
  };
  for (let size = LARGEST; size >= 1; size /= 2) {
    for (let row = 0; row + size <= down; row += size) {
      for (let first = row * across; first + size <= (row + 1) * across; first += size) {
        if (!isFree(first, size)) continue;
        const last = first + (size - 1) * (across + 1);
        const centre = roundPoint(between(cells.centreOf(first), cells.centreOf(last), 0.5));
        const block: Block = { size, centre, doors: new Map() };
        blocks.push(block);
        for (let line = first; line <= last; line += across) blockOf.fill(block, line, line + size);
      }
    }
  }
  blockOf.forEach((block, cell) => {
    if (!block) return;
    cells.beside(cell, (other) => {
      const neighbour = blockOf[other];
      if (neighbour && neighbour !== block) block.doors.set(neighbour, [cell, other]);
    });
  });
  return { blocks, blockOf };
}
