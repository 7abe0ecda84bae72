import type { Minute } from '../../engine/clock.ts';
import {
  between,
  distance,
  legsOf,
  lengthOf,
  nearestOnLeg,
  round,
  type Point,
} from '../../engine/plane.ts';
import type { Track } from './packed-track.ts';
import type { TimedFix } from './types.ts';

/** Fixes are rounded, and a wake leaves out the slightest turns. */
const ON_TRACK_NM = 0.5;

export function pointOf([, x, y]: TimedFix): Point {
  return { x, y };
}

export function fixOf(at: Minute, { x, y }: Point): TimedFix {
  return [at, round(x, 1), round(y, 1)];
}

/** How many of the items, which are in order of time, come no later than this. */
export function countUpTo<Item>(
  items: Pick<readonly Item[], 'length' | 'at'>,
  at: Minute,
  timeOf: (item: Item) => Minute,
): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (timeOf(items.at(middle) as Item) <= at) low = middle + 1;
    else high = middle;
  }
  return low;
}

function fixesUpTo(fixes: Track, at: Minute): number {
  return countUpTo(fixes, at, (fix) => fix[0]);
}

/** A track with no fixes ends before it begins. */
export function timesOf(fixes: Track): { begins: Minute; ends: Minute } {
  return { begins: fixes.at(0)?.[0] ?? Infinity, ends: fixes.at(-1)?.[0] ?? -Infinity };
}

/** Null before the track begins, and after it ends. */
export function positionAt(fixes: Track, at: Minute): Point | null {
  const passed = fixesUpTo(fixes, at);
  if (passed === 0) return null;
  const [last, next] = [fixes.at(passed - 1) as TimedFix, fixes.at(passed)];
  if (!next) return last[0] === at ? pointOf(last) : null;
  return between(pointOf(last), pointOf(next), (at - last[0]) / (next[0] - last[0]));
}

/** The fixes up to a time. It ends on a true fix, which owes nothing to where the force went next. */
export function trackUntil(fixes: Track, until: Minute): Track {
  const count = fixesUpTo(fixes, until);
  return count === fixes.length ? fixes : fixes.slice(0, count);
}

/** One that lies wholly between them is not copied. */
export function trackBetween(fixes: Track, from: Minute, to: Minute): Track {
  if (fixesUpTo(fixes, from) === 0 && fixesUpTo(fixes, to - 1) === fixes.length) return fixes;
  const inside = fixes.slice(fixesUpTo(fixes, from), fixesUpTo(fixes, to - 1));
  const [first, last] = [from, to].map((at) => {
    const position = positionAt(fixes, at);
    return position ? [fixOf(at, position)] : [];
  });
  return [...(first ?? []), ...inside, ...(last ?? [])];
}

function cornersBetween(from: TimedFix, corners: readonly Point[], to: TimedFix): TimedFix[] {
  const wholeNm = lengthOf([pointOf(from), ...corners, pointOf(to)]);
  return corners.flatMap((corner, index) => {
    const runNm = lengthOf([pointOf(from), ...corners.slice(0, index + 1)]);
    const at = from[0] + round(((to[0] - from[0]) * runNm) / wholeNm);
    return from[0] < at && at < to[0] ? [fixOf(at, corner)] : [];
  });
}

/** Puts a watch's turning points, which have no times, among the fixes taken since it began. */
export function addCorners(fixes: TimedFix[], wake: readonly Point[], began: Minute): void {
  if (wake.length <= 2) return;
  const legs = legsOf(wake);
  const taken = fixes.splice(fixesUpTo(fixes, began - 1));
  let placed: { fix: TimedFix; leg: number } | null = null;
  for (const fix of taken) {
    const point = pointOf(fix);
    const earliest: number = placed?.leg ?? 0;
    const leg = legs.findIndex(
      ([from, to], index) =>
        index >= earliest && distance(point, nearestOnLeg(point, from, to)) <= ON_TRACK_NM,
    );
    if (placed && leg > placed.leg && placed.fix === fixes.at(-1)) {
      fixes.push(...cornersBetween(placed.fix, wake.slice(placed.leg + 1, leg + 1), fix));
    }
    fixes.push(fix);
    if (leg >= 0) placed = { fix, leg };
  }
}
