import { between, legsOf, lengthOf, roundPoint, type Point } from '../../plane.ts';
import { haulTaut, isFair } from '../fair-track.ts';
import type { Waters } from '../waters.ts';

const MOST_HAULS = 5;
/** A track is hauled on again only while that shortens it by this share. */
const WORTH_HAULING = 0.002;
/** How far along its legs a corner is cut, boldest first. */
const CUTS = [0.6, 0.4, 0.25, 0.12, 0.05];
const LEAST_SAVING_NM = 0.3;

/** Two turns in place of one, so that a track can follow a blunt headland. */
function withCornersCut(waters: Waters, track: readonly Point[]): Point[] {
  const cut: Point[] = [];
  track.forEach((turn, index) => {
    const [before, after] = [cut.at(-1), track[index + 1]];
    cut.push(...(before && after ? turnsFor(waters, before, turn, after) : [turn]));
  });
  return cut;
}

function turnsFor(waters: Waters, before: Point, turn: Point, after: Point): Point[] {
  const longestNm = lengthOf([before, turn, after]) - LEAST_SAVING_NM;
  for (const share of CUTS) {
    const turns = [before, after].map((end) => roundPoint(between(turn, end, share)));
    const way = [before, ...turns, after];
    if (lengthOf(way) > longestNm) break;
    if (legsOf(way).every((leg) => isFair(waters, ...leg))) return turns;
  }
  return [turn];
}

/** A painted sea's waypoints lie in mid-water, so a track by way of them has much slack. */
export function hauledHard(waters: Waters, slack: readonly Point[]): Point[] {
  let track = haulTaut(waters, slack);
  for (let haul = 1; haul < MOST_HAULS; haul++) {
    const tauter = haulTaut(waters, withCornersCut(waters, track));
    const saved = 1 - lengthOf(tauter) / lengthOf(track);
    if (saved > 0) track = tauter;
    if (!(saved > WORTH_HAULING)) break;
  }
  return track;
}
