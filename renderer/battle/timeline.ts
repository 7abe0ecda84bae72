import type { Fix, Point, Replay, ReplayShip, ReplayTurn } from '../../electron/api/types.ts';
import { apart, mix, swingDeg, toward } from './shapes.ts';

/** Time on the battle table is counted in turns, and runs smoothly between them. */
export interface Pose extends Point {
  time: number;
  courseDeg: number;
}

type Track = [Pose, ...Pose[]];

/** STM-3: an enemy that is `lost` to sight is shown where she was last seen. */
export type Sight = 'seen' | 'lost' | 'unseen';

/** A ship's boat, which is off the table while she is hoisted in. */
export interface ReplayBoat extends ReplayShip {
  boat: true;
}

/** One ship through the whole battle. */
export interface Career {
  place: number;
  ship: ReplayShip;
  own: boolean;
  /** One for each time that she was in sight. An enemy that never was has none. */
  passages: { sighted: number; track: Track }[];
  /** Her passages end to end. */
  track: Track;
  sunkAt: number | null;
}

/** One ship at one time. */
export interface Presence extends Career {
  pose: Pose;
  sunk: boolean;
  sight: Sight;
}

/** A leg that turns is rounded off with a point for each so many degrees. */
const DEGREES_PER_POINT = 10;

function poseOf([x, y, courseDeg]: Fix, time: number): Pose {
  return { x, y, courseDeg, time };
}

/** A cubic curve that leaves one fix on its course, and reaches the next on that one's. */
function curve(from: Pose, to: Pose): Pose[] {
  const swing = swingDeg(from.courseDeg, to.courseDeg);
  const points = Math.max(1, Math.ceil(Math.abs(swing) / DEGREES_PER_POINT));
  const handle = apart(from, to) / 3;
  const out = toward(from, from.courseDeg, handle);
  const back = toward(to, to.courseDeg, -handle);
  return Array.from({ length: points }, (_, point) => {
    const share = (point + 1) / points;
    const rest = 1 - share;
    const along = (axis: keyof Point): number =>
      rest ** 3 * from[axis] +
      3 * rest * share * (rest * out[axis] + share * back[axis]) +
      share ** 3 * to[axis];
    return {
      x: along('x'),
      y: along('y'),
      courseDeg: from.courseDeg + swing * share,
      time: mix(from.time, to.time, share),
    };
  });
}

function posesOf(fixes: readonly Fix[], turn: number): Pose[] {
  return fixes.map((fix, step) => poseOf(fix, turn - 1 + (step + 1) / fixes.length));
}

function trackThrough(start: Pose, later: readonly Pose[]): Career['track'] {
  return [start, ...later.flatMap((fix, leg) => curve(later[leg - 1] ?? start, fix))];
}

/** From where she is, through the fixes of a turn that is still to be played. */
export function trackAhead(from: Pose, fixes: readonly Fix[]): Career['track'] {
  return trackThrough(from, posesOf(fixes, from.time + 1));
}

function passagesOf({ turns }: Replay, place: number): Career['passages'] {
  const passages: Career['passages'] = [];
  for (const [turn, { moves }] of turns.entries()) {
    const [first, ...rest] = posesOf(moves.find(({ ship }) => ship === place)?.fixes ?? [], turn);
    const track = passages.at(-1)?.track;
    if (!first) continue;
    if (track?.at(-1)?.time === turn - 1) track.push(first, ...rest);
    else passages.push({ sighted: turn, track: [first, ...rest] });
  }
  return passages.map(({ sighted, track: [start, ...later] }) => ({
    sighted,
    track: trackThrough(start, later),
  }));
}

/** A viewer who is on neither side sees the first as his own. */
export function ownSideOf({ sides }: Replay, ownSide: string): number {
  return Math.max(
    0,
    sides.findIndex(({ side }) => side === ownSide),
  );
}

export function careersOf(replay: Replay, ownSide: number): Career[] {
  return replay.ships.map((ship, place) => {
    const sunkAt = replay.turns.findIndex(({ incidents }) =>
      incidents.some((incident) => incident.kind === 'sunk' && incident.ship === place),
    );
    const passages = passagesOf(replay, place);
    const [start = poseOf([0, 0, 0], 0), ...later] = passages.flatMap(({ track }) => track);
    const own = ship.side === ownSide;
    return {
      place,
      ship,
      own,
      passages,
      track: [start, ...later],
      sunkAt: sunkAt < 0 ? null : sunkAt,
    };
  });
}

/** The passage that she is on, or failing that her last. */
function passageAt({ passages }: Career, time: number): Track | undefined {
  return passages.findLast(({ sighted }) => sighted <= Math.ceil(Math.max(0, time)))?.track;
}

export function sightAt(career: Career, time: number): Sight {
  const end = passageAt(career, time)?.at(-1);
  if (!end) return 'unseen';
  const staysPut = career.ship.shore !== undefined || career.sunkAt === end.time;
  if (time <= end.time || staysPut) return 'seen';
  return 'boat' in career.ship ? 'unseen' : 'lost';
}

export function poseAt(career: Career, time: number): Pose {
  const track = passageAt(career, time) ?? career.track;
  const next = track.findLastIndex((pose) => pose.time <= time) + 1;
  const [before = track[0], after] = [track[next - 1], track[next]];
  if (!after || after === before) return before;
  const share = (time - before.time) / (after.time - before.time);
  return {
    x: mix(before.x, after.x, share),
    y: mix(before.y, after.y, share),
    courseDeg: before.courseDeg + swingDeg(before.courseDeg, after.courseDeg) * share,
    time,
  };
}

export function presencesAt(careers: readonly Career[], time: number): Presence[] {
  return careers.map((career) => ({
    ...career,
    pose: poseAt(career, time),
    sunk: career.sunkAt !== null && time >= career.sunkAt,
    sight: sightAt(career, time),
  }));
}

/** Her track from one time up to where she is now. */
export function wakeOf(presence: Presence, since: number): Point[] {
  const { pose } = presence;
  const track = passageAt(presence, pose.time);
  if (!track || since >= pose.time) return [];
  const from = Math.max(since, track[0].time);
  const passed = track.filter(({ time }) => time > from && time < pose.time);
  return [poseAt(presence, from), ...passed, pose];
}

export function turnAt({ turns }: Replay, turn: number): ReplayTurn {
  const found = turns[turn] ?? turns.at(-1);
  if (!found) throw new Error('This battle has no record.');
  return found;
}
