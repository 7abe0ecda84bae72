/** STO-1: provisions and water, counted in days. */
import { DAY, HOUR, WATCH } from '../../clock.ts';
import { round } from '../../plane.ts';
import { isSailingType } from '../../ships/sail.ts';
import { traitFactor } from '../fleet/traits.ts';
import { classOf } from '../force.ts';
import { havenFor } from '../navigation.ts';
import type { Rulebook } from '../state.ts';
import { sailTablesOf } from './sail/tables.ts';
import type { Hold, Supply } from './supply.ts';

const DECIMALS = 4;
const KG_PER_TON = 1000;

function capacity(rulebook: Rulebook, ship: Pick<Hold, 'classId'>): number {
  const { days } = sailTablesOf(rulebook).stores;
  const { type } = classOf(rulebook, ship);
  return isSailingType(type) ? days[type] : days.merchantman;
}

function left(rulebook: Rulebook, ship: Hold): number {
  return round(Math.max(0, capacity(rulebook, ship) - (ship.storesUsedDays ?? 0)), DECIMALS);
}

export const STORES: Supply = {
  age: 'sail',
  isPowerless: () => false,
  mustMakePort: (rulebook, ships) => ships.some((ship) => left(rulebook, ship) === 0),
  daysLeft: (rulebook, ship) => round(STORES.left(rulebook, ship), 1),
  isFull: (_, { storesUsedDays = 0 }) => storesUsedDays === 0,
  capacity,
  left,
  stow(rulebook, ship, days) {
    const usedDays = round(capacity(rulebook, ship) - days, DECIMALS);
    if (usedDays > 0) ship.storesUsedDays = usedDays;
    else delete ship.storesUsedDays;
  },
  usedAnHour: (rulebook, ship) => (HOUR / DAY) * traitFactor(rulebook, ship, 'coalBurn'),
  takenInAnHour: (rulebook, ship, { coalingTph }) =>
    coalingTph > 0
      ? sailTablesOf(rulebook).stores.daysTakenInAnHour * traitFactor(rulebook, ship, 'coaling')
      : 0,
  isCarrier: (rulebook, { classId }) => sailTablesOf(rulebook).stores.victuallers.includes(classId),
  takenFromCarrier(rulebook, ship, offeredT) {
    const { kgPerManDay } = sailTablesOf(rulebook).stores;
    const tonsADay = (classOf(rulebook, ship).complement * kgPerManDay) / KG_PER_TON;
    const amount = Math.min(offeredT / tonsADay, capacity(rulebook, ship) - left(rulebook, ship));
    return { amount, tons: Math.min(offeredT, Math.ceil(amount * tonsADay)) };
  },
  reckonedEveryHours: WATCH / HOUR,
  runningOut: (world, force, place, ships) => ({
    kind: 'short-allowance',
    ...place,
    ships,
    port: havenFor(world, force, force.position).port.name,
  }),
};
