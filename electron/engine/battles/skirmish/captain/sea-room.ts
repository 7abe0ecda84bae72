/** Keeping off the shore and the shoals, in a ship that must earn each change of course. */
import { compassDeg } from '../../../plane.ts';
import { POINT_DEG } from '../../sailing/wind.ts';
import type { Pose, Ship } from '../battle.ts';
import { along } from '../helm.ts';
import type { Scene } from '../play.ts';
import { seaRoomCm, shoalAt } from '../shore.ts';
import type { Seen } from './lookout.ts';
import type { Move } from './moves.ts';
import type { Standing } from './reckoning.ts';
import { JUDGEMENT } from './tables.ts';

/** Water in which to earn so many changes is sea room enough. */
const OPEN_CHANGES = 2.5;
/** He looks no farther round than right about. */
const MOST_CHANGES = 4;

function hasRoom({ battle }: Scene, { piece }: Seen<Ship>, pose: Pose, cm: number): boolean {
  return seaRoomCm(battle, pose, cm, piece.lengthCm / 2) >= cm;
}

function isOpen(scene: Scene, own: Seen<Ship>, pose: Pose): boolean {
  return hasRoom(scene, own, pose, OPEN_CHANGES * own.pace.changeCm);
}

export function isInshore(scene: Scene, own: Seen<Ship>): boolean {
  const { position, courseDeg } = own.piece;
  return [0, POINT_DEG, -POINT_DEG].some(
    (byDeg) => !isOpen(scene, own, { position, courseDeg: compassDeg(courseDeg + byDeg) }),
  );
}

/** She turns to one hand as fast as she earns the changes, until she has open water ahead. */
function clawsOff(scene: Scene, own: Seen<Ship>, from: Standing, hand: number): boolean {
  const { changeCm } = own.pace;
  let { position, courseDeg, runCm } = from;
  for (let change = 0; change < MOST_CHANGES; change++) {
    const lackingCm = Math.max(0, changeCm - runCm);
    const isInIrons = lackingCm > 0 && courseDeg === scene.battle.wind.fromDeg;
    if (isInIrons || !hasRoom(scene, own, { position, courseDeg }, lackingCm)) return false;
    position = along({ position, courseDeg }, lackingCm);
    runCm += lackingCm - changeCm;
    courseDeg = compassDeg(courseDeg + hand * POINT_DEG);
    const canSail = courseDeg !== scene.battle.wind.fromDeg;
    if (canSail && isOpen(scene, own, { position, courseDeg })) return true;
  }
  return false;
}

/** She will be brought up by the shore, whichever way she turns. */
export function isEmbayed(scene: Scene, own: Seen<Ship>, from: Standing): boolean {
  if (own.pace.oarsCm > 0 || isOpen(scene, own, from)) return false;
  return !clawsOff(scene, own, from, 1) && !clawsOff(scene, own, from, -1);
}

/** The shore, shoals, and being left head to wind with no change in hand. */
export function perilOf(scene: Scene, own: Seen<Ship>, move: Move): number {
  const { battle } = scene;
  const { costs } = JUDGEMENT;
  const { pace } = own;
  const underSail = move.helm.way === 'sail';
  const isInIrons = move.courseDeg === battle.wind.fromDeg && move.runCm < pace.changeCm;
  let cost = move.changes * costs.change;
  if (underSail && isInIrons && pace.oarsCm === 0) cost += costs.irons;
  if (move.isBroughtUp) cost += underSail ? costs.shore : costs.change;
  if (move.movedCm === 0) return cost;
  if (battle.hazards.length > 0 && shoalAt(scene, move.position)) cost += costs.shoal;
  return underSail && isEmbayed(scene, own, move) ? cost + costs.leeShore : cost;
}
