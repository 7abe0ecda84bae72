/** How long a ship will take to reach a place, beating and earning her changes of course as she goes. */
import { bearingDeg, distance, RADIANS_PER_DEGREE, turnDeg, type Point } from '../../../plane.ts';
import { CLOSEST_DEG, POINT_DEG, POINTS_OF_SAIL, sailableDeg } from '../../sailing/wind.ts';
import type { Piece, Pose } from '../battle.ts';
import { basicMoveCm, changeCmOf, rowingCm } from '../helm.ts';
import { usualOrders } from '../orders.ts';
import type { Scene } from '../play.ts';
import type { SkirmishTables } from '../tables.ts';

/** Whatever cannot move is reckoned to creep, so that farther off is still better. */
const CREEP_CM = 12;
/** A change that is in hand still costs her a little time. */
const TURNS_A_CHANGE = 0.1;
const SLOWNESS = new WeakMap<SkirmishTables, number[]>();

export interface Pace {
  /** Her basic move, which is none in a calm. */
  sailCm: number;
  oarsCm: number;
  pivotDeg: number;
  changeCm: number;
}

export interface Standing extends Pose {
  /** SKM-3: what she has in hand. */
  runCm: number;
}

export function paceOf(scene: Scene, piece: Piece): Pace {
  if (piece.kind !== 'ship') return { sailCm: 0, oarsCm: 0, pivotDeg: 1, changeCm: 1 };
  return {
    sailCm: scene.battle.wind.calm ? 0 : basicMoveCm(scene, piece),
    oarsCm: piece.oars === 0 ? 0 : rowingCm(scene, piece, { ...usualOrders(piece), way: 'oars' }),
    pivotDeg: scene.tables.oars.pivotDeg[piece.size],
    changeCm: changeCmOf(scene, piece),
  };
}

/** For each degree off the wind, the basic moves that one made good will take, on the two nearest points. */
function slownessOf(tables: SkirmishTables): number[] {
  const known = SLOWNESS.get(tables);
  if (known) return known;
  const sin = (deg: number): number => Math.sin(deg * RADIANS_PER_DEGREE);
  const speeds = POINTS_OF_SAIL.map((point) =>
    point === 'head to wind' ? 0 : Math.max(tables.sailing[point], 1 / CREEP_CM),
  );
  const slowness = Array.from({ length: 181 }, (_, deg) => {
    if (deg < CLOSEST_DEG) return sin(90 - deg) / sin(90 - CLOSEST_DEG) / (speeds[1] ?? 1);
    const [point, pastDeg] = [Math.floor(deg / POINT_DEG), deg % POINT_DEG];
    const [nearer = 1, freer = 1] = speeds.slice(point);
    return (sin(POINT_DEG - pastDeg) / nearer + sin(pastDeg) / freer) / sin(POINT_DEG);
  });
  SLOWNESS.set(tables, slowness);
  return slowness;
}

function underSail({ battle, tables }: Scene, pace: Pace, cm: number, towardsDeg: number): number {
  const offDeg = Math.round(Math.abs(turnDeg(battle.wind.fromDeg, towardsDeg)));
  return (cm * (slownessOf(tables)[offDeg] ?? 1)) / pace.sailCm;
}

/** The changes that she lacks must be earned on courses that take her ever more out of her way. */
function comingRound({ battle }: Scene, pace: Pace, from: Standing, towardsDeg: number): number {
  const courseDeg = sailableDeg(towardsDeg, battle.wind.fromDeg, from.courseDeg);
  const isBeating = courseDeg !== towardsDeg;
  const offDeg = isBeating
    ? Math.abs(Math.abs(turnDeg(battle.wind.fromDeg, from.courseDeg)) - CLOSEST_DEG)
    : Math.abs(turnDeg(from.courseDeg, courseDeg));
  const changes = Math.max(0, offDeg / POINT_DEG - 1 / 2);
  const lackingCm = Math.max(0, changes * pace.changeCm - from.runCm);
  return changes * TURNS_A_CHANGE + ((lackingCm / pace.sailCm) * (1 + changes)) / 2;
}

/** Whatever way she is heading. */
export function turnsBetween(scene: Scene, pace: Pace, from: Point, to: Point): number {
  const cm = distance(from, to);
  const otherwise = cm / (pace.oarsCm || CREEP_CM);
  if (pace.sailCm === 0) return otherwise;
  const sailed = underSail(scene, pace, cm, bearingDeg(from, to));
  return pace.oarsCm > 0 ? Math.min(sailed, otherwise) : sailed;
}

/** Until she is within so far of the place. */
export function turnsTo(scene: Scene, pace: Pace, from: Standing, to: Point, withinCm = 0): number {
  const cm = distance(from.position, to) - withinCm;
  if (cm <= 0) return 0;
  const towardsDeg = bearingDeg(from.position, to);
  const pivots = Math.abs(turnDeg(from.courseDeg, towardsDeg)) / pace.pivotDeg;
  const rowed =
    cm / (pace.oarsCm || CREEP_CM) + Math.max(0, pivots - 1) * Math.min(1, cm / CREEP_CM);
  if (pace.sailCm === 0) return rowed;
  const sailed =
    underSail(scene, pace, cm, towardsDeg) + comingRound(scene, pace, from, towardsDeg);
  return pace.oarsCm > 0 ? Math.min(sailed, rowed) : sailed;
}
