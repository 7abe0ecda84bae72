import { round } from '../../plane.ts';
import { classOf } from '../force.ts';
import type { Propulsion } from './propulsion.ts';

export const SAIL: Propulsion = {
  windRules: true,
  bestKn(rulebook, ships) {
    const speedsKn = ships.map(
      (ship) => classOf(rulebook, ship).speedKn * (1 - ship.condition.engineDamage),
    );
    return round(Math.max(1, Math.min(...speedsKn)), 1);
  },
};
