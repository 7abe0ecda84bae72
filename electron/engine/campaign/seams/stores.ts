import { round } from '../../plane.ts';
import { classOf } from '../force.ts';
import type { Supply } from './supply.ts';

const DAY_HOURS = 24;
const DECIMALS = 4;

export const STORES: Supply = {
  drivesHer: false,
  capacity: (rulebook, ship) => (classOf(rulebook, ship).type === 'gunboat' ? 6 : 70),
  left: (rulebook, ship) => STORES.capacity(rulebook, ship) - (ship.storesUsedDays ?? 0),
  stow(rulebook, ship, days) {
    ship.storesUsedDays = round(STORES.capacity(rulebook, ship) - days, DECIMALS);
  },
  usedAnHour: () => 1 / DAY_HOURS,
  takenInAnHour: (rulebook, ship, { coalingTph }) =>
    coalingTph > 0 ? STORES.capacity(rulebook, ship) / DAY_HOURS : 0,
};
