import { between, clamp, distance, legsOf, type Point } from '../plane.ts';
import type { Crossing, Square } from './chart.ts';

/** CHT-1: columns from the west, rows from the north. */
const LETTERS = 'ABCDEFGHIJK';
export const COLUMNS = LETTERS.length;
export const ROWS = 12;
export const SQUARE_NM = 60;
export const WIDTH_NM = COLUMNS * SQUARE_NM;
export const HEIGHT_NM = ROWS * SQUARE_NM;

/** A track that only touches a square, at a corner or an edge, has not entered it. */
const TOUCH_NM = 1e-6;

export const SQUARES: readonly Square[] = Array.from({ length: ROWS }, (_, row) =>
  LETTERS.split('').map((letter) => `${letter}${row + 1}`),
).flat();

export function isOnChart({ x, y }: Point): boolean {
  return x >= 0 && x <= WIDTH_NM && y >= 0 && y <= HEIGHT_NM;
}

export function squareAt({ x, y }: Point): Square {
  const column = clamp(Math.floor(x / SQUARE_NM), 0, COLUMNS - 1);
  const row = clamp(Math.floor(y / SQUARE_NM), 0, ROWS - 1);
  return SQUARES[row * COLUMNS + column] ?? '';
}

export function centreOf(square: Square): Point | null {
  const index = SQUARES.indexOf(square);
  if (index < 0) return null;
  return {
    x: ((index % COLUMNS) + 0.5) * SQUARE_NM,
    y: (Math.floor(index / COLUMNS) + 0.5) * SQUARE_NM,
  };
}

/** The shares of the way from one coordinate to another at which a grid line is met. */
function gridLinesBetween(from: number, to: number): number[] {
  const shares: number[] = [];
  const first = (Math.floor(Math.min(from, to) / SQUARE_NM) + 1) * SQUARE_NM;
  for (let line = first; line < Math.max(from, to); line += SQUARE_NM) {
    shares.push((line - from) / (to - from));
  }
  return shares;
}

/** The squares that a track passes through, in order. A track of no length lies in one square. */
export function crossings(track: readonly Point[]): Crossing[] {
  const found: Crossing[] = [];
  let sailedNm = 0;
  for (const [from, to] of legsOf(track)) {
    const legNm = distance(from, to);
    const cuts = [...gridLinesBetween(from.x, to.x), ...gridLinesBetween(from.y, to.y), 1];
    let start = 0;
    for (const end of cuts.sort((a, b) => a - b)) {
      if ((end - start) * legNm < TOUCH_NM) continue;
      const square = squareAt(between(from, to, (start + end) / 2));
      const toNm = sailedNm + end * legNm;
      const last = found.at(-1);
      if (last?.square === square) last.toNm = toNm;
      else found.push({ square, fromNm: last?.toNm ?? 0, toNm });
      start = end;
    }
    sailedNm += legNm;
  }
  const [origin] = track;
  if (found.length === 0 && origin) return [{ square: squareAt(origin), fromNm: 0, toNm: 0 }];
  return found;
}
