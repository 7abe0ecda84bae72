/** What an enemy may do besides hold her course, judged from what anyone can see of her. */
import { bearingDeg, distance, round, turnDeg, type Point } from '../../../plane.ts';
import { nearestPointDeg, pointOfSail, sailableDeg } from '../../sailing/wind.ts';
import type { Ship } from '../battle.ts';
import { along, sailedBy } from '../helm.ts';
import type { Scene } from '../play.ts';
import { handOf } from './moves.ts';
import { JUDGEMENT } from './tables.ts';

const ABEAM_DEG = 90;

/** One way in which a ship may go on. */
export interface Guess {
  courseDeg: number;
  /** How far she goes in each turn, east and south. */
  drift: Point;
  driftCm: number;
}

/** She steers for her enemy, or once he is near turns her broadside to him. Nothing, if she is doing so now. */
export function turningOn(scene: Scene, ship: Ship, enemy: Point): Guess | undefined {
  const towardsDeg = bearingDeg(ship.position, enemy);
  const isNear = distance(ship.position, enemy) <= JUDGEMENT.fight.turnsWithinCm + ship.lengthCm;
  const hand = Math.sign(round(turnDeg(towardsDeg, ship.courseDeg)) % 180) || -handOf(scene, ship);
  const wantedDeg = towardsDeg + (isNear ? hand * ABEAM_DEG : 0);
  const { fromDeg } = scene.battle.wind;
  // Dead before the wind she is on neither tack, and takes the nearer.
  const tackDeg = pointOfSail(ship.courseDeg, fromDeg) === 'running' ? wantedDeg : ship.courseDeg;
  const courseDeg = sailableDeg(nearestPointDeg(wantedDeg), fromDeg, tackDeg);
  const helm = { courseDeg, wear: true, holdOnCm: 0, mostCm: null };
  const { changes, movedCm } = sailedBy(scene, ship, ship, helm);
  const last = changes.at(-1);
  if (!last) return undefined;
  const { x, y } = along(last, movedCm - last.atCm);
  const drift = { x: x - ship.position.x, y: y - ship.position.y };
  return { courseDeg: last.courseDeg, drift, driftCm: movedCm };
}
