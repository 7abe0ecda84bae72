import { contours } from 'd3-contour';
import simplify from 'simplify-js';
import { roundPoint, type Point } from '../../plane.ts';
import type { Ring } from '../outline.ts';
import type { Cells } from './cells.ts';

/** Blurring takes the steps out of a coast, but leaves each cell's centre well on its own side. */
const SURELY_IN = 0.65;
const BLUR = [1, 2, 1];
const BLUR_WEIGHT = 16;
const TOLERANCE_CELLS = 0.1;
/** The painting is carried so far past the chart's edge, where the outlines close. */
const MARGIN = 2;

function fieldOf(cells: Cells, isIn: (cell: number) => boolean): Float32Array {
  const [across, down] = [cells.across + 2 * MARGIN, cells.down + 2 * MARGIN];
  const sharp = new Float32Array(across * down);
  for (let row = 0; row < down; row++) {
    for (let column = 0; column < across; column++) {
      if (isIn(cells.cellOf(column - MARGIN, row - MARGIN))) sharp[row * across + column] = 1;
    }
  }
  const field = sharp.slice();
  for (let row = 1; row < down - 1; row++) {
    for (let place = row * across + 1; place < (row + 1) * across - 1; place++) {
      let total = 0;
      for (let line = 0; line < BLUR.length; line++) {
        const middle = place + (line - 1) * across;
        const three =
          (sharp[middle - 1] ?? 0) + 2 * (sharp[middle] ?? 0) + (sharp[middle + 1] ?? 0);
        total += three * (BLUR[line] ?? 0);
      }
      const share = total / BLUR_WEIGHT;
      field[place] = sharp[place] ? Math.max(share, SURELY_IN) : Math.min(share, 1 - SURELY_IN);
    }
  }
  return field;
}

/**
 * The outline of each piece, followed by those of its holes. No outline comes between the centres
 * of two cells that are side by side within it, so a channel one cell wide stays open.
 */
export function trace(cells: Cells, isIn: (cell: number) => boolean): Ring[] {
  const { coordinates } = contours()
    .size([cells.across + 2 * MARGIN, cells.down + 2 * MARGIN])
    // It only reads them by index.
    .contour(fieldOf(cells, isIn) as unknown as number[], 0.5);
  const onChart = ({ x, y }: Point): Point =>
    roundPoint({ x: (x - MARGIN) * cells.cellNm, y: (y - MARGIN) * cells.cellNm }, 3);
  return coordinates.flat().map((ring) => {
    const points = ring.map(([x = 0, y = 0]) => ({ x, y }));
    return simplify(points, TOLERANCE_CELLS, true).slice(1).map(onChart);
  });
}
