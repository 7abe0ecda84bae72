/** WND-1, WND-4: what a ship makes good, from the wind, her rig, her rigging and her oars. */
import { RADIANS_PER_DEGREE, turnDeg } from '../../../plane.ts';
import { isSquareRigged } from '../../../ships/sail.ts';
import type { ShipClass } from '../../../ships/ship-class.ts';
import type { Ship } from '../../../ships/ship.ts';
import type { SailTables } from '../../../tables/sail-tables.ts';
import { traitFactor } from '../../fleet/traits.ts';
import { classOf } from '../../force.ts';
import type { Rulebook, Wind } from '../../state.ts';
import type { Canvas } from '../canvas.ts';
import { sailTablesOf } from './tables.ts';

export const GALE_FORCE = 8;
/** With the wind farther aft than this, the sheets are eased. */
const FREE_FROM_DEG = 80;
const BEAM_DEG = 90;
const QUARTER_DEG = 135;
const ASTERN_DEG = 180;
/** However many are hurt, those who are left can get this much out of the oars. */
const LEAST_STROKE = 0.5;

type Rig = SailTables['speed']['square'];

/** One ship, as far as her speed goes. */
interface Sailer {
  /** With the best of winds. */
  sailKn: number;
  rig: Rig;
  /** In smooth water. */
  oarKn: number;
}

/** Ships that keep company, at the pace of the slowest. */
export interface Company {
  tables: SailTables;
  sailers: Sailer[];
  /** It has gunboats, and must do as they do. */
  rows: boolean;
}

export function isRowed(rulebook: Rulebook, ship: Pick<Ship, 'classId'>): boolean {
  return classOf(rulebook, ship).type === 'gunboat';
}

export function isTired(rulebook: Rulebook, { oarHours = 0 }: Ship): boolean {
  return oarHours >= sailTablesOf(rulebook).oars.freshHours;
}

function oarKnOf(rulebook: Rulebook, ship: Ship, canvas: Canvas): number {
  const { oars } = sailTablesOf(rulebook);
  const { complement } = classOf(rulebook, ship);
  const strokeKn = canvas === 'easy' || isTired(rulebook, ship) ? oars.easyKn : oars.fullKn;
  const manned = Math.max(LEAST_STROKE, 1 - ship.condition.casualties / complement);
  return strokeKn * manned * traitFactor(rulebook, ship, 'pace');
}

function sailKnOf({ speed }: SailTables, ship: Ship, { speedKn }: ShipClass): number {
  const { juryRig, noRudder } = speed;
  const { engineDamage, rudderLost } = ship.condition;
  const share = Math.max(juryRig, 1 - engineDamage) * (rudderLost ? noRudder : 1);
  return speedKn * share;
}

/** Flotillas and convoys are made of sisters, and one can stand for the next. */
function isHerLike(rulebook: Rulebook, ship: Ship, other: Ship | undefined): boolean {
  return (
    ship.classId === other?.classId &&
    ship.oarHours === other.oarHours &&
    ship.condition.engineDamage === other.condition.engineDamage &&
    ship.condition.casualties === other.condition.casualties &&
    ship.condition.rudderLost === other.condition.rudderLost &&
    (ship.captain === other.captain ||
      traitFactor(rulebook, ship, 'pace') === traitFactor(rulebook, other, 'pace'))
  );
}

/** A lame ship is towed by her best consort, and in a calm any ship by gunboats. */
export function companyUnder(rulebook: Rulebook, ships: readonly Ship[], canvas: Canvas): Company {
  const tables = sailTablesOf(rulebook);
  const { speed, oars } = tables;
  const unlike: { ship: Ship; shipClass: ShipClass; ownKn: number }[] = [];
  let rows = false;
  let tugKn = 0;
  let last: Ship | undefined;
  for (const ship of ships) {
    if (!isHerLike(rulebook, ship, last)) {
      const shipClass = classOf(rulebook, ship);
      const ownKn = sailKnOf(tables, ship, shipClass) * traitFactor(rulebook, ship, 'pace');
      unlike.push({ ship, shipClass, ownKn });
      if (shipClass.type === 'gunboat') rows = true;
      else tugKn = Math.max(tugKn, ownKn);
    }
    last = ship;
  }
  const sailers: Sailer[] = [];
  for (const { ship, shipClass, ownKn } of unlike) {
    const { sail, speedKn } = shipClass;
    const towedKn = Math.min(tugKn, speedKn) * speed.underTow;
    const sailKn = Math.max(ownKn, towedKn) * (canvas === 'easy' ? speed.easySail : 1);
    const rig = sail && !isSquareRigged(sail) ? speed.foreAndAft : speed.square;
    const sweptKn = sail && sail.oars > 0 ? oars.sweepsKn : 0;
    const ownOarKn = shipClass.type === 'gunboat' ? oarKnOf(rulebook, ship, canvas) : sweptKn;
    const oarKn = Math.max(ownOarKn, rows ? oars.towingKn : 0);
    const isSlower = (other: Sailer): boolean =>
      other.rig === rig && other.sailKn <= sailKn && other.oarKn <= oarKn;
    if (!sailers.some(isSlower)) sailers.push({ sailKn, rig, oarKn });
  }
  return { tables, sailers, rows };
}

function between(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Nearer the wind than she can lie, it is what she makes good by tacking to either side. */
function shareOnPoint(
  { closestDeg, closeHauled, beam, quarter, astern }: Rig,
  offDeg: number,
): number {
  if (offDeg < closestDeg) {
    const cosOf = (deg: number): number => Math.cos(deg * RADIANS_PER_DEGREE);
    return (closeHauled * cosOf(closestDeg)) / cosOf(offDeg);
  }
  if (offDeg < BEAM_DEG) {
    return between(closeHauled, beam, (offDeg - closestDeg) / (BEAM_DEG - closestDeg));
  }
  return offDeg < QUARTER_DEG
    ? between(beam, quarter, (offDeg - BEAM_DEG) / (QUARTER_DEG - BEAM_DEG))
    : between(quarter, astern, (offDeg - QUARTER_DEG) / (ASTERN_DEG - QUARTER_DEG));
}

export function offTheWindDeg({ fromDeg }: Pick<Wind, 'fromDeg'>, courseDeg: number): number {
  return Math.abs(turnDeg(fromDeg, courseDeg));
}

/** It blows too hard for the company to hold any course. */
export function isOverpowered({ tables, rows }: Company, force: number): boolean {
  return force >= GALE_FORCE || (rows && force >= tables.oars.shelterAtForce);
}

/** The speed made good, at this angle to a wind of this force. */
export function madeGoodKn(company: Company, force: number, offDeg: number): number {
  if (isOverpowered(company, force)) return 0;
  const { speed, oars } = company.tables;
  let slowestKn = Infinity;
  for (const { sailKn, rig, oarKn } of company.sailers) {
    const sailedKn = sailKn * (speed.byForce[force] ?? 0) * shareOnPoint(rig, offDeg);
    slowestKn = Math.min(slowestKn, Math.max(sailedKn, oarKn * (oars.byForce[force] ?? 0)));
  }
  return slowestKn;
}

export function onCourseKn(company: Company, wind: Wind, courseDeg: number): number {
  return madeGoodKn(company, wind.force, offTheWindDeg(wind, courseDeg));
}

/** How near the wind the worst of them can lie. */
export function closestDegOf({ sailers }: Company): number {
  return Math.max(...sailers.map(({ rig }) => rig.closestDeg));
}

export const GOINGS = [
  'fair',
  'close-hauled',
  'beating',
  'becalmed',
  'rowing',
  'stormbound',
] as const;
export type Going = (typeof GOINGS)[number];

/** How a course is sailed in this wind. */
export function goingOf(company: Company, wind: Wind, courseDeg: number): Going {
  if (isOverpowered(company, wind.force)) return 'stormbound';
  if (company.rows) return 'rowing';
  if (wind.force === 0) return 'becalmed';
  const offDeg = offTheWindDeg(wind, courseDeg);
  if (offDeg < closestDegOf(company)) return 'beating';
  return offDeg < FREE_FROM_DEG ? 'close-hauled' : 'fair';
}

/** What is made good over many passages, in every wind. It is cheap, since plans ask for it often. */
export function usualKn(rulebook: Rulebook, ships: readonly Ship[], canvas: Canvas): number {
  const { planning, speed } = sailTablesOf(rulebook);
  const { sailers, rows } = companyUnder(rulebook, ships, 'plain');
  if (rows) return planning.usualOarsKn;
  const slowestKn = Math.min(...sailers.map(({ sailKn }) => sailKn));
  return slowestKn * planning.usualShare * (canvas === 'easy' ? speed.easySail : 1);
}
