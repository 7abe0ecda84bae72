import { round } from '../../plane.ts';
import { isSmallCraft } from '../../ships/ship-class.ts';
import type { Ship } from '../../ships/ship.ts';
import { classOf } from '../force.ts';
import type { Rulebook } from '../state.ts';
import type { Propulsion } from './propulsion.ts';

const LEAST_STEERAGE_KN = 2;
const TOWING_MARGIN = 2;

/** FOR-1, CLK-2, FOR-3: the slowest ship's speed, with her damage, the sea and her coal counted. */
function bestKn(rulebook: Rulebook, ships: readonly Ship[], seaState: number): number {
  const { weather, coal } = rulebook.house;
  let slowestKn = Infinity;
  let fastestKn = 0;
  let towing = false;
  for (const ship of ships) {
    if (ship.coalT === 0) {
      towing = true;
      continue;
    }
    const shipClass = classOf(rulebook, ship);
    const slowing = isSmallCraft(shipClass) ? weather.smallCraftSlowing : weather.shipSlowing;
    const lost = Math.max(0, seaState - slowing.fromSeaState) * slowing.sharePerState;
    const speedKn = shipClass.speedKn * (1 - ship.condition.engineDamage) * (1 - lost);
    slowestKn = Math.min(slowestKn, Math.max(LEAST_STEERAGE_KN, speedKn));
    fastestKn = Math.max(fastestKn, speedKn);
  }
  if (slowestKn === Infinity) return ships.some(({ underTow }) => underTow) ? coal.towingKn : 0;
  // FOR-3: a consort with power to spare tows a lame ship.
  if (fastestKn >= TOWING_MARGIN * coal.towingKn) slowestKn = Math.max(slowestKn, coal.towingKn);
  return round(towing ? Math.min(slowestKn, coal.towingKn) : slowestKn, 1);
}

export const STEAM: Propulsion = { windRules: false, bestKn };
