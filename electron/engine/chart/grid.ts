import { between, clamp, distance, legsOf, type Point } from '../plane.ts';
import type { Crossing, Square } from './chart.ts';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
/** A track that only touches a square, at a corner or an edge, has not entered it. */
const TOUCH_NM = 1e-6;

export interface Extent {
  widthNm: number;
  heightNm: number;
}

/** CHT-1: lettered columns from the west, and numbered rows from the north. */
export interface Grid extends Extent {
  columns: number;
  rows: number;
  squareNm: number;
  /** Row by row, from the north-west. */
  squares: readonly Square[];
  isOnChart: (position: Point) => boolean;
  squareAt: (position: Point) => Square;
  /** The square's geometric centre, which may be on land; null for a square not on the chart. */
  centreOf: (square: Square) => Point | null;
  /** The squares that a track passes through, in order. A track of no length lies in one square. */
  crossings: (track: readonly Point[]) => Crossing[];
}

/** After Z come AA, AB and so on. */
function lettersOf(column: number): string {
  const first = LETTERS.charAt(Math.floor(column / LETTERS.length) - 1);
  return first + LETTERS.charAt(column % LETTERS.length);
}

/** The shares of the way from one coordinate to another at which a grid line is met. */
function gridLinesBetween(from: number, to: number, squareNm: number): number[] {
  const shares: number[] = [];
  const first = (Math.floor(Math.min(from, to) / squareNm) + 1) * squareNm;
  for (let line = first; line < Math.max(from, to); line += squareNm) {
    shares.push((line - from) / (to - from));
  }
  return shares;
}

function crossingsOf(
  track: readonly Point[],
  squareNm: number,
  squareAt: Grid['squareAt'],
): Crossing[] {
  const found: Crossing[] = [];
  let sailedNm = 0;
  for (const [from, to] of legsOf(track)) {
    const legNm = distance(from, to);
    const cuts = gridLinesBetween(from.x, to.x, squareNm);
    cuts.push(...gridLinesBetween(from.y, to.y, squareNm));
    if (cuts.length > 1) cuts.sort((a, b) => a - b);
    cuts.push(1);
    let start = 0;
    for (const end of cuts) {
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

export function gridOf(columns: number, rows: number, squareNm: number): Grid {
  const [widthNm, heightNm] = [columns * squareNm, rows * squareNm];
  const squares = Array.from(
    { length: columns * rows },
    (_, index) => `${lettersOf(index % columns)}${Math.floor(index / columns) + 1}`,
  );
  const squareAt: Grid['squareAt'] = ({ x, y }) => {
    const column = clamp(Math.floor(x / squareNm), 0, columns - 1);
    const row = clamp(Math.floor(y / squareNm), 0, rows - 1);
    return squares[row * columns + column] ?? '';
  };
  const centreOf: Grid['centreOf'] = (square) => {
    const index = squares.indexOf(square);
    if (index < 0) return null;
    return {
      x: ((index % columns) + 0.5) * squareNm,
      y: (Math.floor(index / columns) + 0.5) * squareNm,
    };
  };
  return {
    columns,
    rows,
    squareNm,
    widthNm,
    heightNm,
    squares,
    squareAt,
    centreOf,
    isOnChart: ({ x, y }) => x >= 0 && x <= widthNm && y >= 0 && y <= heightNm,
    crossings: (track) => crossingsOf(track, squareNm, squareAt),
  };
}
