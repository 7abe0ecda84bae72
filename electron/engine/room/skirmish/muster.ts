/** A battle of the room, under the skirmish rules: its terms, its berths, and what those rules cannot take. */
import type { Contact, Station } from '../../battles/contact.ts';
import { tooMuchFor } from '../../battles/skirmish/limits.ts';
import { SKIRMISH_TABLES } from '../../battles/skirmish/tables.ts';
import { YARDS_PER_CM, type Terms } from '../../battles/skirmish/terms.ts';
import type { Point } from '../../plane.ts';
import { Refusal } from '../../refusal.ts';
import type { RoomBattle } from '../room-battle.ts';
import { charted, INSHORE_MAPS, type InshoreId } from './waters.ts';

/** Sides that are further apart than this are brought in to it. */
export const SKIRMISH_RANGE_YD = SKIRMISH_TABLES.scale.openingCm * YARDS_PER_CM;

type Sides = Contact['sides'];

export function skirmishTermsOf({ place, skirmish }: RoomBattle, sides: Sides): Terms {
  for (const { ships } of sides) {
    const why = tooMuchFor(ships);
    if (why !== null) throw new Refusal(`${why}.`);
  }
  return { ...skirmish, ...(place.kind === 'inshore' && { asPlaced: true }) };
}

/** Each ship takes the next of her side's berths on the map. */
export function berthed(id: InshoreId, sides: Sides, origin: Point): Sides {
  const sideOf = (place: 0 | 1): Sides[0] => {
    const side = sides[place];
    const { courseDeg, spots } = INSHORE_MAPS[id].berths[place];
    const stationOf = (inLine: number): Station => {
      const spot = spots[inLine];
      if (spot) return { position: charted(spot, origin), courseDeg, speedKn: side.speedKn };
      throw new Refusal(
        `These waters have room for ${spots.length} ships a side, and “${side.name}” has ${side.ships.length}.`,
      );
    };
    const ships = side.ships.map((ship, inLine) => ({ ...ship, station: stationOf(inLine) }));
    return { ...side, ...stationOf(0), ships };
  };
  return [sideOf(0), sideOf(1)];
}
