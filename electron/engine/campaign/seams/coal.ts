import { traitFactor } from '../fleet/traits.ts';
import { classOf } from '../force.ts';
import type { Supply } from './supply.ts';

export const COAL: Supply = {
  age: 'steam',
  isPowerless: (rulebook, ship) => COAL.left(rulebook, ship) === 0,
  mustMakePort: () => false,
  daysLeft: () => undefined,
  capacity: (rulebook, ship) => classOf(rulebook, ship).coalT,
  left: (_, ship) => ship.coalT,
  isFull: (rulebook, ship) => ship.coalT >= classOf(rulebook, ship).coalT,
  stow(_, ship, tons) {
    ship.coalT = tons;
  },
  /** FOR-3: a standing load plus the cube of speed, fitted to the class's published range. */
  usedAnHour(rulebook, ship, speedKn) {
    const { coalT, rangeNm, rangeAtKn } = classOf(rulebook, ship);
    const { standingShare } = rulebook.house.coal;
    const cruisingTph = ((coalT * rangeAtKn) / rangeNm) * traitFactor(rulebook, ship, 'coalBurn');
    return cruisingTph * (standingShare + (1 - standingShare) * (speedKn / rangeAtKn) ** 3);
  },
  takenInAnHour: (rulebook, ship, { coalingTph }) =>
    coalingTph * traitFactor(rulebook, ship, 'coaling'),
  isCarrier: (rulebook, ship) => classOf(rulebook, ship).type === 'collier',
  takenFromCarrier(rulebook, ship, offeredT) {
    const tons = Math.min(offeredT, Math.floor(classOf(rulebook, ship).coalT - ship.coalT));
    return { amount: tons, tons };
  },
  reckonedEveryHours: 1,
  runningOut: (_, force, place, ships) => ({
    kind: 'coal-out',
    ...place,
    ships,
    adrift: force.ships.every(({ coalT }) => coalT === 0),
  }),
};
