import type { Point } from '../../../electron/api/types.ts';

const POINTS_IN_A_LENGTH = 80;
const TOKEN = /[a-z]|-?(?:\d+\.?\d*|\.\d+)/gi;

/** Of a path of straight lines. A ring that is closed ends on its first point. */
function linesIn(path: string): Point[][] {
  const lines: Point[][] = [];
  let line: Point[] = [];
  let isRelative = false;
  let first: number | null = null;
  for (const token of path.match(TOKEN) ?? []) {
    const value = Number(token);
    if (Number.isNaN(value)) {
      isRelative = token === 'l';
      if (token === 'M') lines.push((line = []));
      if (token.toLowerCase() === 'z' && line[0]) line.push(line[0]);
    } else if (first === null) first = value;
    else {
      const { x = 0, y = 0 } = (isRelative && line.at(-1)) || {};
      line.push({ x: x + first, y: y + value });
      first = null;
    }
  }
  return lines;
}

/**
 * A coast in short lengths, each of which ends where the next begins. A browser paints in tiles, and
 * strokes the whole of any path for each tile that its bounds touch.
 */
export function lengthsOf(path: string): string[] {
  return linesIn(path).flatMap((line) =>
    Array.from({ length: Math.ceil((line.length - 1) / POINTS_IN_A_LENGTH) }, (_, index) =>
      line
        .slice(index * POINTS_IN_A_LENGTH, (index + 1) * POINTS_IN_A_LENGTH + 1)
        .map(({ x, y }) => `${x.toFixed(2)},${y.toFixed(2)}`)
        .join(' '),
    ),
  );
}
