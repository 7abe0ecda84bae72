import { MM_PER_INCH } from '../yards.ts';
import { clamp, round } from '../../plane.ts';
import { isSmallCraft, type ShipClass, type ShipType } from '../../ships/ship-class.ts';
import type { GameValue } from '../game-value.ts';
import type { ReplayBattery, ReplayShip } from '../replay.ts';
import { YARDS_PER_METRE } from '../yards.ts';
import { arcsOf, gunsBearing } from './arcs.ts';
import { PIERCES, settlerFor, type Settle } from './overruling.ts';
import { BRACKETS, type Factor, type GunWeight, type SteamTables } from './tables.ts';

/** Armour and penetration are both counted in inches of Krupp plate. */
/** Smaller guns keep a decimal of their Size, or most would have none. */
const WHOLE_SIZES_FROM = 5;
const ABEAM_DEG = 90;
const REACH_STEP_YD = 100;

export type GunRating = Pick<ReplayBattery, 'size' | 'rateOfFire' | 'penetration'>;

export interface BatteryRating extends ReplayBattery {
  /** The points of endurance that one piercing shell takes, before its place is allowed for. */
  blow: number;
  /** How many of its guns bear on either beam, when none is wrecked. */
  broadside: number;
  /** From one gun. */
  shellsPerTurn: number;
  shellsCarried: number;
  inTurrets: boolean;
  fightsAtYd: number;
  factor: Factor | null;
}

export interface TorpedoRating extends NonNullable<ReplayShip['torpedoes']> {
  /** How many she can fire at one ship in a turn. */
  salvo: number;
  speedKn: number;
  /** STM-5. */
  attack: number;
}

/** A class's game values. */
export interface ShipRating extends Omit<ReplayShip, 'name' | 'side' | 'torpedoes' | 'shore'> {
  type: ShipType;
  torpedo: TorpedoRating | null;
  /** She was built before navies learnt to leave the woodwork out. */
  wooden: boolean;
  batteries: BatteryRating[];
  endurance: number;
  complement: number;
  smallCraft: boolean;
}

/** Read along a straight line between the dates given, and level beyond them. */
function figureAt<Name extends string>(
  year: number,
  points: readonly Record<Name | 'year', number>[],
  name: Name,
): number {
  const before = points.findLast((point) => point.year <= year);
  const after = points.find((point) => point.year > year);
  if (!before || !after) return (before ?? after)?.[name] ?? 0;
  const share = (year - before.year) / (after.year - before.year);
  return before[name] + (after[name] - before[name]) * share;
}

/** STM-2: every gun is scaled from the new 30 cm gun of NSH-5, by calibre and date. */
export function rateGun(calibreMm: number, year: number, tables: SteamTables): GunRating {
  const { standard, powers, fastestRate } = tables.guns;
  const scale = calibreMm / standard.calibreMm;
  const modernity = figureAt(year, tables.guns.modernity, 'times');
  const size = standard.size * scale ** powers.size * modernity;
  const closeIn = standard.penetration * scale ** powers.penetration * modernity;
  const loss = standard.lossPerBracket * scale ** powers.lossPerBracket;
  return {
    size: Math.max(0.1, round(size, size < WHOLE_SIZES_FROM ? 1 : 0)),
    rateOfFire: clamp(round(modernity / scale), 1, fastestRate),
    penetration: Array.from({ length: BRACKETS }, (_, bracket) =>
      Math.max(0, round(closeIn * (1 - loss * bracket))),
    ),
  };
}

/** STM-4: the points of endurance that a piercing shell of this gun Size takes. */
export function blowOf(size: number, { damage }: SteamTables): number {
  return round(Math.max(damage.leastBlow, size ** damage.shellPower), 2);
}

export function weightOf(calibreMm: number, { guns }: SteamTables): GunWeight {
  const weight = guns.weights.find(({ fromMm }) => calibreMm >= fromMm);
  if (!weight) throw new Error(`The tables have no row for a gun of ${calibreMm} mm.`);
  return weight;
}

function rateBatteries(
  { batteries, year }: ShipClass,
  tables: SteamTables,
  settle: Settle,
): BatteryRating[] {
  return batteries.map(({ count, calibreMm }, place) => {
    const derived = rateGun(calibreMm, year, tables);
    const { brackets, shellsPerGun, shellsPerRate, fightsAtYd, factor } = weightOf(
      calibreMm,
      tables,
    );
    const size = settle('gun size', derived.size, calibreMm);
    const rateOfFire = settle('rate', derived.rateOfFire, calibreMm);
    const reachYd = settle('reach', brackets * tables.bracketYd, calibreMm);
    const shells = settle('shells', shellsPerGun, calibreMm);
    const penetration = PIERCES.map((name, bracket) =>
      settle(name, derived.penetration[bracket] ?? 0, calibreMm),
    );
    const inTurrets = place === 0 && calibreMm >= tables.guns.turretFromMm;
    const guns = arcsOf({ count, main: place === 0, inTurrets }, tables);
    return {
      calibreMm,
      size,
      rateOfFire,
      penetration,
      reachYd,
      guns,
      blow: blowOf(size, tables),
      broadside: gunsBearing(guns, [], ABEAM_DEG),
      shellsPerTurn: rateOfFire * shellsPerRate,
      shellsCarried: count * shells,
      inTurrets,
      fightsAtYd: Math.min(fightsAtYd, reachYd),
      factor,
    };
  });
}

/** STM-2: the belt and the sloping deck cover the vitals; thinner plate covers the upperworks. */
function rateArmour(
  shipClass: ShipClass,
  { ships }: SteamTables,
  settle: Settle,
): ShipRating['armour'] {
  const belt = (shipClass.beltMm * ships.armourKinds[shipClass.armour]) / MM_PER_INCH;
  return {
    vitals: settle('vitals', round(belt + (shipClass.deckMm * ships.deckShare) / MM_PER_INCH)),
    upperworks: settle(
      'upperworks',
      round(Math.min(belt * ships.upperworksShare, ships.upperworksMost)),
    ),
  };
}

/** STM-4, STM-5: a torpedo is scaled from the 450 mm weapon of its ship's date. */
function rateTorpedo(
  shipClass: ShipClass,
  { torpedoes }: SteamTables,
  settle: Settle,
): TorpedoRating | null {
  const { torpedoTubes, year } = shipClass;
  if (!torpedoTubes) return null;
  const { byYear, standardMm, attackPower, boats, ships } = torpedoes;
  const { count: tubes, calibreMm } = torpedoTubes;
  const scale = calibreMm / standardMm;
  const outfit = isSmallCraft(shipClass) ? boats : ships;
  const runYd = round((figureAt(year, byYear, 'reachYd') * scale) / REACH_STEP_YD) * REACH_STEP_YD;
  return {
    tubes,
    carried: settle('torpedoes', Math.ceil(tubes * outfit.perTube)),
    salvo: Math.max(1, Math.floor(tubes * outfit.bearingShare)),
    reachYd: settle('torpedo run', runYd),
    speedKn: round(figureAt(year, byYear, 'speedKn')),
    attack: settle(
      'torpedo attack',
      round(figureAt(year, byYear, 'attack') * scale ** attackPower),
    ),
  };
}

export function rateShip(
  shipClass: ShipClass,
  tables: SteamTables,
  settle = settlerFor(shipClass),
): ShipRating {
  const { sizePerTon, endurancePerSize, endurancePerHull } = tables.ships;
  const exactSize = shipClass.displacementT * sizePerTon;
  const size = settle('size', round(exactSize, 1));
  const hull = size === round(exactSize, 1) ? exactSize : size;
  const endurance = settle(
    'endurance',
    Math.max(1, round(hull * endurancePerSize + endurancePerHull)),
  );
  return {
    className: shipClass.name,
    type: shipClass.type,
    lengthYd: Math.max(1, round(shipClass.lengthM * YARDS_PER_METRE)),
    size,
    armour: rateArmour(shipClass, tables, settle),
    batteries: rateBatteries(shipClass, tables, settle),
    torpedo: rateTorpedo(shipClass, tables, settle),
    wooden: shipClass.year < tables.fires.woodenBeforeYear,
    endurance,
    complement: shipClass.complement,
    smallCraft: isSmallCraft(shipClass),
  };
}

/** Two batteries of one calibre share their values. */
export function gameValuesOf(shipClass: ShipClass, tables: SteamTables): GameValue[] {
  const values = new Map<string, GameValue>();
  rateShip(
    shipClass,
    tables,
    settlerFor(shipClass, (value) => values.set(value.key, value)),
  );
  return [...values.values()];
}
