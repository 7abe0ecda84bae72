/** From table centimetres to the plan, and along a track. */
import type { Point, Replay, SkirmishTrack, TablePose } from '../../../../electron/api/types.ts';
import { project, transformOf, type Camera } from '../../plan/camera.ts';
import { apart, bearingOf, toward } from '../../shapes.ts';
import type { Pose } from '../../timeline.ts';
import { headOf } from '../record.ts';

export interface TableTop {
  pxPerCm: number;
  /** For what is drawn in centimetres. */
  transform: string;
  at(pointCm: Point): Point;
  poseOf(pose: Pose): TablePose;
}

const MIDDLE = { x: 0, y: 0 };

export function tableTopOf(replay: Replay, camera: Camera): TableTop {
  const { yardsPerCm } = headOf(replay);
  return {
    pxPerCm: camera.pxPerYd * yardsPerCm,
    transform: `${transformOf(camera)} scale(${yardsPerCm})`,
    at: ({ x, y }) => project({ x: x * yardsPerCm, y: y * yardsPerCm }, camera),
    poseOf: ({ x, y, courseDeg }) => ({
      position: { x: x / yardsPerCm, y: y / yardsPerCm },
      courseDeg,
    }),
  };
}

/** What lays a model on the table. */
export function placing({ position, courseDeg }: TablePose): string {
  return `translate(${position.x} ${position.y}) rotate(${courseDeg - 90})`;
}

/** A spot on a model, on the table. */
export function onTable({ position, courseDeg }: TablePose, { x, y }: Point): Point {
  return toward(toward(position, courseDeg, x), courseDeg + 90, y);
}

/** A point that moves with a model, from one of her poses to another. */
export function carried(point: Point, from: TablePose, to: TablePose): Point {
  const bearingDeg = bearingOf(from.position, point) + to.courseDeg - from.courseDeg;
  return toward(to.position, bearingDeg, apart(from.position, point));
}

export function poseAtStep({ poses }: SkirmishTrack, step: number): TablePose {
  return poses[step] ?? poses.at(-1) ?? { position: MIDDLE, courseDeg: 0 };
}

/** How far she has gone by each step. A step that turns a corner is a little longer than its chord. */
export function distancesOf({ poses, movedCm }: SkirmishTrack): number[] {
  let total = 0;
  const chords = poses.map(
    ({ position }, step) => (total += apart(poses[step - 1]?.position ?? position, position)),
  );
  return chords.map((cm) => (total > 0 ? (cm * movedCm) / total : 0));
}

/** Where she is when she has gone so far. */
function poseAfter(track: SkirmishTrack, cm: number): TablePose {
  const distances = distancesOf(track);
  const step = Math.max(
    0,
    distances.findLastIndex((gone) => gone <= cm),
  );
  const { position, courseDeg } = poseAtStep(track, step);
  return { position: toward(position, courseDeg, cm - (distances[step] ?? 0)), courseDeg };
}

/** SKM-3: where along a move under sail each 45° change is earned, having begun it with so much sailed. */
export function earnedAlong(track: SkirmishTrack, runCm: number, changeCm: number): Point[] {
  if (track.manner !== 'sailing') return [];
  const carriedCm = runCm % changeCm;
  return Array.from(
    { length: Math.floor((carriedCm + track.movedCm) / changeCm) },
    (_, change) => poseAfter(track, (change + 1) * changeCm - carriedCm).position,
  );
}
