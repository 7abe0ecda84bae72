/** Plane geometry for the chart and the battle table. x runs east and y runs south. */
export interface Point {
  x: number;
  y: number;
}

export const RADIANS_PER_DEGREE = Math.PI / 180;

/** A battle rounds a great many numbers, and looking a power up is much quicker than raising it. */
const POWERS_OF_TEN = [1, 10, 100, 1000, 10_000];

/** Rounds a number for storing. Adding zero turns −0, which JSON cannot hold, into 0. */
export function round(value: number, decimals = 0): number {
  const scale = POWERS_OF_TEN[decimals] ?? 10 ** decimals;
  return Math.round(value * scale) / scale + 0;
}

export function roundPoint({ x, y }: Point, decimals = 2): Point {
  return { x: round(x, decimals), y: round(y, decimals) };
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function distance(from: Point, to: Point): number {
  const x = to.x - from.x;
  const y = to.y - from.y;
  return Math.sqrt(x * x + y * y);
}

/** An angle brought into 0–360. */
export function compassDeg(angleDeg: number): number {
  // The remainder of a fraction is slow to find, and most angles are within a turn of the range.
  if (angleDeg > 0 && angleDeg < 360) return angleDeg;
  if (angleDeg > -360 && angleDeg + 360 < 360) return angleDeg + 360;
  if (angleDeg === 0) return 0;
  if (angleDeg >= 360 && angleDeg < 720) return angleDeg - 360;
  return ((angleDeg % 360) + 360) % 360;
}

/** Degrees clockwise from the top of the chart. */
export function bearingDeg(from: Point, to: Point): number {
  return compassDeg(Math.atan2(to.x - from.x, from.y - to.y) / RADIANS_PER_DEGREE);
}

/** The shorter turn from one heading to another: positive to starboard, negative to port. */
export function turnDeg(fromDeg: number, toDeg: number): number {
  const angleDeg = toDeg - fromDeg;
  return angleDeg - 360 * Math.floor((angleDeg + 180) / 360);
}

export function ahead(from: Point, courseDeg: number, length: number): Point {
  const angle = courseDeg * RADIANS_PER_DEGREE;
  return { x: from.x + Math.sin(angle) * length, y: from.y - Math.cos(angle) * length };
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function nearestOnLeg(point: Point, from: Point, to: Point): Point {
  const lengthSquared = (to.x - from.x) ** 2 + (to.y - from.y) ** 2;
  if (lengthSquared === 0) return from;
  const along = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
  return between(from, to, clamp(along / lengthSquared, 0, 1));
}

export function legsOf(track: readonly Point[]): [from: Point, to: Point][] {
  return track.slice(1).map((to, index) => [track[index] ?? to, to]);
}

export function lengthOf(track: readonly Point[]): number {
  let length = 0;
  let from: Point | undefined;
  for (const to of track) {
    if (from) length += distance(from, to);
    from = to;
  }
  return length;
}

/** The place so far along a track, or its end. */
export function alongTrack(track: readonly Point[], length: number): Point {
  let left = Math.max(0, length);
  for (const [from, to] of legsOf(track)) {
    const leg = distance(from, to);
    if (left < leg) return between(from, to, left / leg);
    left -= leg;
  }
  const end = track.at(-1);
  if (!end) throw new Error('A track has no points.');
  return end;
}
