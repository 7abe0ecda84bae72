import type { ShipClass } from '../ships/ship-class.ts';
import type { Edits } from '../tables/edits.ts';
import { rateShip } from './steam/ratings.ts';
import { steamTablesUnder, type SteamTables } from './steam/tables.ts';
import type { Outfit } from './tabletop/footing.ts';
import { tablesFor } from './tabletop/tables.ts';

/** A class is never changed in place, and rating one is slow. */
const OUTFITS = new WeakMap<SteamTables, WeakMap<ShipClass, Outfit>>();

/**
 * The shell and torpedoes of a ship that is full. Under any rules a steamer's magazines are the size
 * that the steam rules give them, since those may fight her next.
 */
export function outfitOf(shipClass: ShipClass, edits?: Edits): Outfit {
  if (shipClass.sail) {
    const { roundsAGunUnderSail } = tablesFor({ contact: edits ? { edits } : {} });
    return {
      rounds: shipClass.batteries.map(({ count }) => count * roundsAGunUnderSail),
      torpedoes: 0,
    };
  }
  const tables = steamTablesUnder(edits);
  const outfits = OUTFITS.get(tables) ?? new WeakMap<ShipClass, Outfit>();
  const known = outfits.get(shipClass);
  if (known) return known;
  const { batteries, torpedo } = rateShip(shipClass, tables);
  const rounds = batteries.map(({ shellsCarried }) => shellsCarried);
  const outfit = { rounds, torpedoes: torpedo?.carried ?? 0 };
  OUTFITS.set(tables, outfits.set(shipClass, outfit));
  return outfit;
}
