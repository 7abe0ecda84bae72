/** FRG-2: a ship's record card, from her real particulars. */
import { clamp, round, sum } from '../../plane.ts';
import { Refusal } from '../../refusal.ts';
import { isTrader, type GunKind } from '../../ships/sail.ts';
import { isSailing, type SailingClass, type ShipClass } from '../../ships/ship-class.ts';
import type { GameValue } from '../game-value.ts';
import type { Rate, Rating } from './battle.ts';
import { FRIGATE_TABLES, type FrigateTables } from './tables.ts';

const BEAMS_A_LENGTH = 3.6;
const LEAST_LENGTH_CM = 1;
/** A trader of this burthen handles like a frigate. */
const GREAT_TRADER_T = 700;
/** Anything larger than a gunboat only creeps under her sweeps. */
const SWEEPS_CM = 1;

const VALUES = {
  hull: ['Hull', 'Hull boxes', 1, 200],
  rigging: ['Hull', 'Boxes a mast', 1, 60],
  crew: ['Hull', 'Crew boxes', 1, 40],
  pace: ['Hull', 'Extra pace, cm', -3, 3],
  long: ['Broadside dice', 'Long guns', 0, 30],
  carronades: ['Broadside dice', 'Carronades', 0, 20],
} as const;

function rateOf(shipClass: SailingClass): Rate {
  const { type, sail } = shipClass;
  if (type === 'ship of the line' || type === 'frigate' || type === 'gunboat') return type;
  return isTrader(shipClass) && sail.burthenT >= GREAT_TRADER_T ? 'frigate' : 'sloop';
}

/** Any gun at all is worth one die. A gunboat brings all hers to bear, and a ship half. */
function diceOf(
  { type, sail }: SailingClass,
  gunsLost: readonly number[],
  { rating }: FrigateTables,
): Record<GunKind, number> {
  const pounds = (kind: GunKind): number => {
    const left = sail.guns.map((guns, place) =>
      guns.kind === kind ? Math.max(0, guns.count - (gunsLost[place] ?? 0)) * guns.pounds : 0,
    );
    return sum(left) / (type === 'gunboat' ? 1 : 2);
  };
  const long = round(pounds('long') / rating.longLbADie);
  const carronade = round(pounds('carronade') / rating.carronadeLbADie);
  if (long + carronade > 0) return { long, carronade };
  return pounds('long') > 0
    ? { long: 1, carronade }
    : { long, carronade: Math.sign(pounds('carronade')) };
}

function rate(shipClass: SailingClass, tables: FrigateTables, values: GameValue[]): Rating {
  const { sail, lengthM, speedKn, complement } = shipClass;
  const { rating } = tables;
  function settle(key: keyof typeof VALUES, wanted: number): number {
    const [group, label, least, most] = VALUES[key];
    const given = shipClass.overruled?.frigate?.[key];
    const derived = clamp(round(wanted), least, most);
    const value = given === undefined ? derived : clamp(round(given), least, most);
    const overruled = given !== undefined;
    values.push({ key, group, label, derived, value, overruled, least, most, decimals: 0 });
    return value;
  }
  const kind = rateOf(shipClass);
  const lengthCm = Math.max(LEAST_LENGTH_CM, round(lengthM / rating.metresACm, 1));
  const stoutness = isTrader(shipClass) ? rating.traderShare : 1;
  const hullBoxes = settle(
    'hull',
    (rating.leastBoxes + sail.burthenT / rating.tonsABox) * stoutness,
  );
  const pace = Number(speedKn >= rating.fastFromKn) - Number(speedKn <= rating.slowToKn);
  const dice = diceOf(shipClass, [], tables);
  return {
    rate: kind,
    lengthCm,
    beamCm: round(lengthCm / BEAMS_A_LENGTH, 2),
    hullBoxes,
    masts: sail.masts,
    boxesAMast: settle('rigging', (hullBoxes * rating.riggingShare) / sail.masts),
    crewBoxes: settle('crew', complement / rating.menABox),
    paceCm: settle('pace', pace),
    longDice: settle('long', dice.long),
    carronadeDice: settle('carronades', dice.carronade),
    ...(sail.guns.every(({ pounds }) => pounds <= rating.lightGunLb) && { lightGuns: true }),
    firesAhead: kind === 'gunboat',
    inertiaCm: tables.rates[kind].inertiaCm,
    oarsCm: Math.sign(sail.oars) * (kind === 'gunboat' ? rating.oarsCm : SWEEPS_CM),
  };
}

/** Guns that she lost in an earlier battle take their share of her dice. */
export function ratingOf(
  shipClass: ShipClass,
  tables: FrigateTables,
  gunsLost: readonly number[] = [],
): Rating {
  if (!isSailing(shipClass)) {
    throw new Refusal(`The frigate rules are for sailing ships, and ${shipClass.name} is not one.`);
  }
  const rating = rate(shipClass, tables, []);
  const [sound, now] = [diceOf(shipClass, [], tables), diceOf(shipClass, gunsLost, tables)];
  const left = (dice: number, kind: GunKind): number =>
    sound[kind] === 0 ? Math.max(dice, now[kind]) : round((dice * now[kind]) / sound[kind]);
  rating.longDice = left(rating.longDice, 'long');
  rating.carronadeDice = left(rating.carronadeDice, 'carronade');
  return rating;
}

/** A steamer has none. */
export function gameValuesOf(shipClass: ShipClass, tables = FRIGATE_TABLES): GameValue[] {
  const values: GameValue[] = [];
  if (isSailing(shipClass)) rate(shipClass, tables, values);
  return values;
}
