/** Which class takes the place of one that the player has no model for. */
import { shipClasses } from '../ships/catalogue.ts';
import type { ShipClass } from '../ships/ship-class.ts';
import { classKey } from './models.ts';
import { isMerchant, strengthOf, unlikeness } from './strength.ts';

/** One ship is never made into more than this many. */
export const MOST_FOR_ONE = 3;
/** A class of the same navy is preferred by this much. */
const FOREIGN = 0.4;

/** Null if she stays as she is: he has a model for her, or she is a merchant ship. */
export function replacementFor(
  shipClass: ShipClass,
  modelled: readonly ShipClass[],
): ShipClass | null {
  const key = classKey(shipClass.name);
  if (isMerchant(shipClass) || modelled.some(({ name }) => classKey(name) === key)) return null;
  const misfit = (other: ShipClass): number =>
    unlikeness(shipClass, other) + (other.nation === shipClass.nation ? 0 : FOREIGN);
  const warships = modelled.filter((each) => !isMerchant(each));
  return warships.sort((a, b) => misfit(a) - misfit(b))[0] ?? null;
}

export interface Recast {
  from: string;
  to: string;
  /** How many of the new class have the strength of one of the old. */
  forOne: number;
  /** That is more than she will be given. */
  short: boolean;
}

/**
 * What would become of each of these navies' classes. It reads the catalogue and never a scenario,
 * so it cannot tell which of them the enemy has.
 */
export function recastsFor(countries: readonly string[], modelled: readonly ShipClass[]): Recast[] {
  return shipClasses()
    .filter(({ nation }) => countries.includes(nation))
    .flatMap((shipClass) => {
      const other = replacementFor(shipClass, modelled);
      if (!other) return [];
      const forOne = strengthOf(shipClass) / strengthOf(other);
      return [{ from: shipClass.name, to: other.name, forOne, short: forOne > MOST_FOR_ONE }];
    });
}
