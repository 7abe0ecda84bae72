import { HOUR, type Minute } from '../../engine/clock.ts';
import { distance, type Point } from '../../engine/plane.ts';
import type { Track } from './packed-track.ts';
import { positionAt, timesOf } from './tracks.ts';

/** A time for which two forces were near each other, and the minute at which they were nearest. */
export interface Approach {
  from: Minute;
  to: Minute;
  at: Minute;
  nm: number;
  ours: Point;
  theirs: Point;
}

const MOST_CLOSING_KN = 60;
const LEAST_STRIDE_MIN = 2;

/** Each time that two tracks came within so many miles. It strides over the hours that they cannot. */
export function approachesOf(ourTrack: Track, theirTrack: Track, withinNm: number): Approach[] {
  const [our, their] = [timesOf(ourTrack), timesOf(theirTrack)];
  const [from, to] = [Math.max(our.begins, their.begins), Math.min(our.ends, their.ends)];
  const approaches: Approach[] = [];
  let open: Approach | null = null;
  for (let at = from; at <= to;) {
    const [ours, theirs] = [positionAt(ourTrack, at), positionAt(theirTrack, at)];
    if (!ours || !theirs) break;
    const nm = distance(ours, theirs);
    if (nm > withinNm) open = null;
    else if (!open) approaches.push((open = { from: at, to: at, at, nm, ours, theirs }));
    else Object.assign(open, { to: at }, nm < open.nm && { at, nm, ours, theirs });
    const spareNm = nm - Math.min(withinNm, open?.nm ?? withinNm);
    at += Math.max(LEAST_STRIDE_MIN, Math.floor((spareNm / MOST_CLOSING_KN) * HOUR));
  }
  return approaches;
}
