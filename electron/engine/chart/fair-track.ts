import { between, distance, roundPoint, type Point } from '../plane.ts';
import type { Waters } from './waters.ts';

/** The least berth of any leg. It keeps a position afloat when it is rounded to 0.01 nm. */
export const LEAST_BERTH_NM = 0.03;
/** A corner is not worth cutting for less. */
const LEAST_SAVING_NM = 0.5;
/** How far along the next leg to aim when cutting a corner, boldest first. */
const CUTS = [0.9, 0.75, 0.5, 0.25, 0.1];

/** Whether a leg gives the shore at least half the berth that its own ends have. */
export function isFair(waters: Waters, from: Point, to: Point): boolean {
  const roomNm = Math.min(waters.roomNm(from), waters.roomNm(to));
  return waters.keepsOff(from, to, Math.max(LEAST_BERTH_NM, roomNm / 2)) && waters.contains(from);
}

/** Leaves out every turn that the coast does not force. */
function straighten(waters: Waters, track: readonly Point[]): Point[] {
  const straight: Point[] = [];
  for (const point of track) {
    for (let before = straight.at(-2); before; before = straight.at(-2)) {
      if (!isFair(waters, before, point)) break;
      straight.pop();
    }
    straight.push(point);
  }
  return straight;
}

function cutCorner(waters: Waters, before: Point, turn: Point, after: Point): Point {
  const longestNm = distance(before, turn) + distance(turn, after) - LEAST_SAVING_NM;
  for (const share of CUTS) {
    const cut = roundPoint(between(turn, after, share));
    if (distance(before, cut) + distance(cut, after) > longestNm) break;
    if (isFair(waters, before, cut) && isFair(waters, cut, after)) return cut;
  }
  return turn;
}

function cutCorners(waters: Waters, track: readonly Point[]): Point[] {
  const cut: Point[] = [];
  track.forEach((turn, index) => {
    const before = cut.at(-1);
    const after = track[index + 1];
    cut.push(before && after ? cutCorner(waters, before, turn, after) : turn);
  });
  return cut;
}

/** Takes the slack out of a track that went from waypoint to waypoint, hauling from each end. */
export function haulTaut(waters: Waters, track: readonly Point[]): Point[] {
  const outward = cutCorners(waters, straighten(waters, track));
  return cutCorners(waters, outward.reverse()).reverse();
}
