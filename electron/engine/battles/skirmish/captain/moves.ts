/** The orders that a captain thinks of for one turn, and where each would take her. */
import { bearingDeg, clamp, compassDeg, distance, round, turnDeg } from '../../../plane.ts';
import type { Point } from '../../../plane.ts';
import { nearestPointDeg, POINT_DEG } from '../../sailing/wind.ts';
import type { Orders, Pose, Ship } from '../battle.ts';
import { along, limitCm, sailedBy } from '../helm.ts';
import type { Scene } from '../play.ts';
import { seaRoomCm } from '../shore.ts';
import type { Seen } from './lookout.ts';
import type { Standing } from './reckoning.ts';

/** In points. He looks at fewer for the turns after the first. */
const CHANGES = { first: [0, 1, -1, 2, -2, 3, -3, 4], later: [0, 1, -1, 2, -2] };
/** The shares of her move that she may sail before she turns. */
const HOLDS_ON = [1 / 2, 1];
/** Under easy sail she makes this share of her basic move. */
const EASY_SHARE = 1 / 3;

export type Helm = Pick<Orders, 'way' | 'courseDeg' | 'wear' | 'holdOnCm' | 'mostCm'>;

/** A straight part of a move, between two shares of the turn. */
export interface Stretch {
  from: Point;
  to: Point;
  courseDeg: number;
  begins: number;
  ends: number;
}

/** It stands where she ends. */
export interface Move extends Standing {
  helm: Helm;
  stretches: Stretch[];
  movedCm: number;
  changes: number;
  isBroughtUp: boolean;
}

function moveOf(
  { pace }: Seen<Ship>,
  start: Standing,
  helm: Helm,
  { changes, movedCm, isBroughtUp }: ReturnType<typeof sailedBy>,
): Move {
  const stretches: Stretch[] = [];
  let leg = { atCm: 0, position: start.position, courseDeg: nearestPointDeg(start.courseDeg) };
  const shareAt = (cm: number): number => (movedCm === 0 ? 0 : cm / movedCm);
  for (const next of changes) {
    const { position: from, courseDeg, atCm } = leg;
    if (next.atCm > atCm) {
      const ends = shareAt(next.atCm);
      stretches.push({ from, to: next.position, courseDeg, begins: shareAt(atCm), ends });
    }
    leg = next;
  }
  const { position: from, courseDeg, atCm } = leg;
  const position = along(leg, movedCm - atCm);
  stretches.push({ from, to: position, courseDeg, begins: shareAt(atCm), ends: 1 });
  const runCm = start.runCm + movedCm - changes.length * pace.changeCm;
  return {
    position,
    courseDeg,
    runCm,
    helm,
    stretches,
    movedCm,
    changes: changes.length,
    isBroughtUp,
  };
}

/**
 * The way that he turns when both are as good, 1 being to starboard: toward the wind, or else toward
 * the enemy. So he does in a mirror just what he does here.
 */
export function handOf({ battle }: Scene, { position, courseDeg }: Pose, enemy?: Point): number {
  const sideOf = (deg: number): number => Math.sign(round(turnDeg(courseDeg, deg)) % 180);
  return sideOf(battle.wind.fromDeg) || (enemy && sideOf(bearingDeg(position, enemy))) || 1;
}

export interface Choosing {
  hand: number;
  isFirst: boolean;
  /** Near the enemy or the shore, it matters where in her move she turns, and how far she goes. */
  isClose: boolean;
}

export function sailings(scene: Scene, own: Seen<Ship>, start: Standing, how: Choosing): Move[] {
  const moves: Move[] = [];
  const headingDeg = nearestPointDeg(start.courseDeg);
  const mostCm = limitCm(scene, own.piece, headingDeg);
  const easyCm = round(own.pace.sailCm * EASY_SHARE);
  for (const points of how.isFirst ? CHANGES.first : CHANGES.later) {
    // The last change that she can come by in this turn must be made for the order to be a new one.
    if (Math.abs(points) * own.pace.changeCm > start.runCm + own.pace.sailCm * 2) continue;
    const courseDeg = compassDeg(headingDeg + how.hand * points * POINT_DEG);
    const tryOut = (holdOnCm: number, most: number | null): void => {
      const helm: Helm = { way: 'sail', courseDeg, wear: false, holdOnCm, mostCm: most };
      const sailed = sailedBy(scene, own.piece, start, helm);
      if (sailed.changes.length === Math.abs(points)) moves.push(moveOf(own, start, helm, sailed));
    };
    const isInHand = Math.abs(points) * own.pace.changeCm <= start.runCm;
    tryOut(0, null);
    if (how.isClose && (points === 0 || (how.isFirst && isInHand))) tryOut(0, easyCm);
    if (points === 0 && how.isClose && how.isFirst) tryOut(0, 0);
    if (points === 0 || mostCm === 0) continue;
    // A tack loses her nothing if she comes head to wind only as her move ends.
    const isTack = courseDeg === scene.battle.wind.fromDeg;
    if (how.isFirst && how.isClose && Math.abs(points) <= 2) {
      for (const share of HOLDS_ON) tryOut(Math.floor(mostCm * share), null);
    } else if (isTack) tryOut(Math.floor(mostCm), null);
  }
  return moves;
}

function row(
  scene: Scene,
  own: Seen<Ship>,
  start: Standing,
  wantDeg: number,
  wantCm: number,
): Move {
  const { pivotDeg } = own.pace;
  const byDeg = clamp(turnDeg(start.courseDeg, round(wantDeg)), -pivotDeg, pivotDeg);
  const courseDeg = compassDeg(start.courseDeg + byDeg);
  const pose = { position: start.position, courseDeg };
  const mostCm = Math.floor(Math.min(wantCm, own.pace.oarsCm));
  const movedCm = seaRoomCm(scene.battle, pose, mostCm, own.piece.lengthCm / 2);
  const position = along(pose, movedCm);
  return {
    position,
    courseDeg,
    runCm: start.runCm,
    helm: { way: 'oars', courseDeg, wear: false, holdOnCm: 0, mostCm },
    stretches: [{ from: start.position, to: position, courseDeg, begins: 0, ends: 1 }],
    movedCm,
    changes: 0,
    isBroughtUp: movedCm < mostCm,
  };
}

/** She pulls for her mark or to either hand, or lies on her oars with her guns on the enemy. */
export function rowings(
  scene: Scene,
  own: Seen<Ship>,
  start: Standing,
  { mark, enemy, hand }: { mark: Point | undefined; enemy: Point | undefined; hand: number },
): Move[] {
  const { position, courseDeg } = start;
  const markDeg = mark ? bearingDeg(position, mark) : courseDeg;
  const pull = (deg: number, cm = Infinity): Move => row(scene, own, start, deg, cm);
  const moves = [pull(markDeg, mark && distance(position, mark))];
  for (const byDeg of [POINT_DEG, -POINT_DEG, 90, -90]) moves.push(pull(markDeg + hand * byDeg));
  if (!enemy) return moves;
  const enemyDeg = bearingDeg(position, enemy);
  for (const tier of own.metal) {
    const deg = enemyDeg - tier.deg;
    moves.push(pull(deg, 0));
    if (Math.abs(turnDeg(courseDeg, deg)) <= own.pace.pivotDeg) moves.push(pull(deg));
  }
  return moves;
}
