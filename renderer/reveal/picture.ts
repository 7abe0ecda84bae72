import type {
  Belief,
  Minute,
  Night,
  Point,
  RevealSpan,
  ShownTrack,
  TimedFix,
} from '../../electron/api/types.ts';
import type { Size } from '../chart/base/frame.ts';
import type { Sight } from './projector.svelte.ts';

/** A force at the minute shown. `position` is null once its track has ended. */
export interface Underway {
  track: ShownTrack;
  position: Point | null;
  courseDeg: number;
  wake: Point[];
  /** From 1, down to 0 as an ended track fades. */
  strength: number;
}

export interface Believed {
  belief: Belief;
  spreadNm: number;
  freshness: number;
  /** Where the force really is, if this is the latest word of it. */
  truth: Point | null;
}

const HOUR = 60;
const WAKE_MIN = 48 * HOUR;
const FADING_MIN = 12 * HOUR;
const HALF_FADED_MIN = 5 * HOUR;

function pointOf([, x, y]: TimedFix): Point {
  return { x, y };
}

function mixed(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function milesBetween(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

function underwayAt(track: ShownTrack, at: Minute, wakeMin: number): Underway | null {
  const passed = track.fixes.findLastIndex(([time]) => time <= at);
  const [last, next] = [track.fixes[passed], track.fixes[passed + 1]];
  if (!last || (!next && at - last[0] > FADING_MIN)) return null;
  const wake = track.fixes
    .slice(0, passed + 1)
    .filter(([time]) => time >= at - wakeMin)
    .map(pointOf);
  const position = next
    ? mixed(pointOf(last), pointOf(next), (at - last[0]) / (next[0] - last[0]))
    : at === last[0]
      ? pointOf(last)
      : null;
  const head = pointOf(next ?? last);
  const tail = wake.findLast((point) => milesBetween(point, head) > 0) ?? head;
  return {
    track,
    position,
    courseDeg: (Math.atan2(head.x - tail.x, tail.y - head.y) * 180) / Math.PI,
    wake: position ? [...wake, position] : wake,
    strength: next ? 1 : 1 - (at - last[0]) / FADING_MIN,
  };
}

/** In a whole war the wakes are short, or they would cover the sea. */
export function forcesAt({ tracks }: RevealSpan, at: Minute): Underway[] {
  const crowded = tracks.filter(({ bystander }) => !bystander).length > 10;
  return tracks.flatMap(
    (track) => underwayAt(track, at, crowded || track.bystander ? FADING_MIN : WAKE_MIN) ?? [],
  );
}

export function isInSight({ ours }: { ours: boolean }, sight: Sight): boolean {
  return sight === 'truth' || ours === (sight === 'ours');
}

/** Newest first. */
export function beliefsAt(
  { beliefs }: RevealSpan,
  forces: readonly Underway[],
  at: Minute,
  sight: Sight,
): Believed[] {
  if (sight === 'truth') return [];
  const held = beliefs
    .filter((belief) => isInSight(belief, sight) && belief.from <= at && at < belief.until)
    .sort((a, b) => b.at - a.at);
  return held.map((belief) => {
    const isLatest = belief === held.find(({ of }) => of === belief.of);
    const force = isLatest ? forces.find(({ track }) => track.key === belief.of) : undefined;
    return {
      belief,
      spreadNm: belief.errorNm + (belief.spreadKn * (at - belief.at)) / HOUR,
      freshness: 0.5 ** ((at - belief.at) / HALF_FADED_MIN),
      truth: force?.position ?? null,
    };
  });
}

export function nightAt({ hours }: RevealSpan, at: Minute): Night | null {
  const index = hours.findLastIndex((hour) => hour.at <= at);
  const [last, next = last] = [hours[index], hours[index + 1]];
  if (!last || !next) return null;
  const share = (at - last.at) / HOUR;
  return {
    dayEdge: mixed(last.night.dayEdge, next.night.dayEdge, share),
    darkEdge: mixed(last.night.darkEdge, next.night.darkEdge, share),
  };
}

export const ALL_DAY: Night = { dayEdge: { x: -1, y: 0 }, darkEdge: { x: -2, y: 0 } };
const ALL_DARK: Night = { dayEdge: { x: -2, y: 0 }, darkEdge: { x: -1, y: 0 } };

/** Shading the whole chart is slow, so while it is all light or all dark the shade stays the same. */
export function steadied(night: Night, { width, height }: Size): Night {
  const { dayEdge, darkEdge } = night;
  const [dx, dy] = [darkEdge.x - dayEdge.x, darkEdge.y - dayEdge.y];
  const depths = [0, width].flatMap((x) =>
    [0, height].map((y) => ((x - dayEdge.x) * dx + (y - dayEdge.y) * dy) / (dx * dx + dy * dy)),
  );
  if (depths.every((depth) => depth <= 0)) return ALL_DAY;
  return depths.every((depth) => depth >= 1) ? ALL_DARK : night;
}
