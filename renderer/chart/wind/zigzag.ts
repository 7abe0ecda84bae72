import type { Point } from '../../../electron/api/types.ts';

const BOARD_PX = 5;
const REACH_PX = 3.2;

/** A line on the screen, broken into boards to either side of it, as a ship that beats would sail it. */
export function zigzag(points: readonly Point[]): Point[] {
  const boards = points.slice(0, 1);
  let side = 1;
  let next = BOARD_PX / 2;
  for (const [place, to] of points.entries()) {
    const from = points[place - 1] ?? to;
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const [east, south] = [(to.x - from.x) / length, (to.y - from.y) / length];
    for (; next < length; next += BOARD_PX) {
      boards.push({
        x: from.x + east * next - south * REACH_PX * side,
        y: from.y + south * next + east * REACH_PX * side,
      });
      side = -side;
    }
    next -= length;
  }
  return [...boards, ...points.slice(-1)];
}
