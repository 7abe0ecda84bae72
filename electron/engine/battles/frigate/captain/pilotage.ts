/** The way round land and reefs, and how long it will take her. */
import { bearingDeg, type Point } from '../../../plane.ts';
import { cornersOf, isClear, type Shore, type Soundings } from '../../sailing/pilotage.ts';
import { turnsTo, type Pace } from './reckoning.ts';
import { JUDGEMENT } from './tables.ts';

const SOUNDINGS: Soundings = { meshCm: 3, detourCm: 90, seaRoomCm: JUDGEMENT.helm.seaRoomCm };
/** He allows for each corner ahead, so that it is always a gain to have rounded one. */
const CORNER_TURNS = 0.5;

/** The turning points on the way to a mark, each with the turns that it will take from there. */
export type Way = { mark: Point; thenTurns: number }[];

/** It is empty if the way is straight, or there is none. */
export function wayTo(shore: Shore, pace: Pace, from: Point, to: Point): Way {
  const corners = cornersOf(shore, SOUNDINGS, from, to);
  const way: Way = [];
  let thenTurns = 0;
  for (const [at, mark] of [...corners.entries()].reverse()) {
    const arriving = { position: mark, courseDeg: bearingDeg(corners[at - 1] ?? from, mark) };
    thenTurns += turnsTo(pace, arriving, corners[at + 1] ?? to) + CORNER_TURNS;
    way.unshift({ mark, thenTurns });
  }
  return way;
}

/** The farthest turning point that she can steer straight for, or else the first. */
export function nextOn(shore: Shore, way: Way, from: Point): Way[number] | undefined {
  return way.findLast(({ mark }, at) => at === 0 || isClear(shore, from, mark));
}
