/** Where things on a deck are on the table, and where a line meets a hull. */
import { ahead, nearestOnLeg, RADIANS_PER_DEGREE, type Point } from '../../plane.ts';
import type { DeckSpot, Model, Pose } from './battle.ts';
import type { Track } from './parts.ts';

/** A line along the very edge of a hull crosses it. */
const HAIR = 1e-6;

/** Every heading is in whole degrees, and a battle asks for a great many. */
const HEADINGS = Array.from({ length: 360 }, (_, deg) => ({
  x: Math.sin(deg * RADIANS_PER_DEGREE),
  y: -Math.cos(deg * RADIANS_PER_DEGREE),
}));

/** One centimetre along a course. */
export function headingOf(courseDeg: number): Point {
  // The remainder is slow to find.
  const deg = courseDeg < 360 ? courseDeg : courseDeg - 360;
  return HEADINGS[deg] ?? HEADINGS[courseDeg % 360] ?? ahead({ x: 0, y: 0 }, courseDeg, 1);
}

export function onDeck({ position, courseDeg }: Pose, { foreCm, starboardCm }: DeckSpot): Point {
  const { x, y } = headingOf(courseDeg);
  return {
    x: position.x + x * foreCm - y * starboardCm,
    y: position.y + y * foreCm + x * starboardCm,
  };
}

export function spotOn({ position, courseDeg }: Pose, point: Point): DeckSpot {
  const { x, y } = headingOf(courseDeg);
  const east = point.x - position.x;
  const south = point.y - position.y;
  return { foreCm: east * x + south * y, starboardCm: south * x - east * y };
}

export function poseAt({ poses }: Pick<Track, 'poses'>, step: number): Pose {
  const pose = poses[step] ?? poses[poses.length - 1];
  if (!pose) throw new Error('A track has no poses.');
  return pose;
}

export function endOf(track: Pick<Track, 'poses'>): Pose {
  return poseAt(track, track.poses.length - 1);
}

export function nearestOnKeel({ lengthCm, beamCm }: Model, pose: Pose, point: Point): Point {
  const halfCm = (lengthCm - beamCm) / 2;
  const end = (foreCm: number): Point => onDeck(pose, { foreCm, starboardCm: 0 });
  return nearestOnLeg(point, end(halfCm), end(-halfCm));
}

/** How far a line from the origin runs before it meets a circle about `x`, `y`. */
function toCircle(x: number, y: number, wayX: number, wayY: number, radius: number): number {
  const along = x * wayX + y * wayY;
  const inside = radius * radius - (x ** 2 + y * y - along * along);
  return along > 0 && inside >= 0 ? along - Math.sqrt(inside) : Infinity;
}

/** How far a line runs from `from`, along the unit `way`, before it meets a hull. Infinity if it never does. */
export function runTo({ lengthCm, beamCm }: Model, pose: Pose, from: Point, way: Point): number {
  const east = pose.position.x - from.x;
  const south = pose.position.y - from.y;
  const most = lengthCm / 2 + HAIR;
  if (Math.abs(east * way.y - south * way.x) > most || east * way.x + south * way.y < -most) {
    return Infinity;
  }
  const { x, y } = headingOf(pose.courseDeg);
  const fore = -east * x - south * y;
  const across = east * y - south * x;
  const wayFore = way.x * x + way.y * y;
  const wayAcross = way.y * x - way.x * y;
  const radius = beamCm / 2 + HAIR;
  const half = (lengthCm - beamCm) / 2;
  const past = Math.max(0, Math.abs(fore) - half);
  if (past * past + across * across <= radius * radius) return 0;
  if (Math.abs(across) > radius && across * wayAcross < 0) {
    const toSide = (Math.abs(across) - radius) / Math.abs(wayAcross);
    if (Math.abs(fore + wayFore * toSide) <= half) return toSide;
  }
  return Math.min(
    toCircle(half - fore, -across, wayFore, wayAcross, radius),
    toCircle(-half - fore, -across, wayFore, wayAcross, radius),
  );
}

/** SKM-8: a range is rounded up. What is over only by the arithmetic's own error is not. */
export function roundedUp(rangeCm: number): number {
  return Math.max(0, Math.ceil(rangeCm - 1e-4));
}
