import type { Point, Sea } from '../../../electron/api/types.ts';
import { squareNameAt } from './layout.ts';
import { FIRST_COAST, Painting, SANDS } from './painting.ts';

const DEGREES_PER_HOUR = 15;

/** "C4 · land, Korea". Null off the grid. */
export function placeInWords(sea: Sea, at: Point): string | null {
  const painting = new Painting(sea);
  const held = painting.held[painting.cellAt(at) ?? -1];
  if (held === undefined) return null;
  const coast = sea.coasts[held - FIRST_COAST];
  return `${squareNameAt(at)} · ${coast ? `land, ${coast.name}` : held === SANDS ? 'sands' : 'water'}`;
}

export function clockInWords({ lon }: Sea): string {
  const hours = Math.round(lon / DEGREES_PER_HOUR);
  if (hours === 0) return 'The log will keep Greenwich time.';
  const many = Math.abs(hours) === 1 ? 'an hour' : `${Math.abs(hours)} hours`;
  return `The log will keep local time, ${many} ${hours > 0 ? 'ahead of' : 'behind'} Greenwich.`;
}

export function extentInWords({ columns, rows, squareNm }: Sea): string {
  const miles = (squares: number): string => Math.round(squares * squareNm).toLocaleString('en-GB');
  return `The sea is ${miles(columns)} miles from west to east, and ${miles(rows)} from north to south.`;
}
