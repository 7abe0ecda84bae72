import { tooMuchFor } from '../../engine/battles/skirmish/limits.ts';
import { keyedDice } from '../../engine/dice/dice.ts';
import { spareAfter } from '../../engine/fleets/models.ts';
import { drawOpponent, type Limit, type Supply } from '../../engine/fleets/opponent.ts';
import { isMerchant } from '../../engine/fleets/strength.ts';
import { Refusal } from '../../engine/refusal.ts';
import { MOST_SHIPS_A_SIDE } from '../../engine/room/room-battle.ts';
import { INSHORE_MAPS, type InshoreId } from '../../engine/room/skirmish/waters.ts';
import {
  ageOf,
  allClasses,
  anyClassFrom,
  recordOf,
  type Age,
  type AnyParticulars,
} from '../../engine/ships/either-age.ts';
import type { ShipClass } from '../../engine/ships/ship-class.ts';
import type { Shelf } from '../shelf.ts';
import { classesServedBy, namedClasses, ownModels } from './models.ts';
import { ownFleets } from './own-fleets.ts';

interface Asked {
  /** The class of each ship that is to be faced. */
  classIds: string[];
  /** Those that Dogger does not have. */
  classes: AnyParticulars[];
  fromModels: boolean;
  seed: string;
  /** The battle is a skirmish, and may be in one of its inshore waters. */
  skirmish?: { waters: InshoreId | null } | undefined;
}

export interface Opponent {
  ships: { shipClass: ShipClass; own: boolean; shipNames: string[] }[];
  /** Of the strength that it faces. */
  share: number;
}

/** No more of a class than were built. Gunboats went by numbers, and were built by the hundred. */
function catalogueSupplies(age: Age): Supply[] {
  return allClasses()
    .filter((each) => ageOf(each) === age)
    .map((each) => {
      const named = recordOf(each.id)?.shipNames.length ?? 0;
      return { count: each.type === 'gunboat' ? MOST_SHIPS_A_SIDE : named, classes: [each] };
    })
    .filter(({ count }) => count > 0);
}

/** A model cannot be on both sides of the table. */
function spareSupplies(shelf: Shelf, facing: readonly ShipClass[]): Supply[] {
  const named = namedClasses(shelf);
  const classNames = facing.map(({ name }) => name);
  return spareAfter(ownModels(shelf), classNames).map((model) => ({
    count: model.count,
    classes: classesServedBy(model, named),
  }));
}

function limitOf({ skirmish }: Asked): Limit {
  if (!skirmish) return () => true;
  const berths = skirmish.waters === null ? [] : INSHORE_MAPS[skirmish.waters].berths;
  return (ships) =>
    berths.every(({ spots }) => ships.length <= spots.length) &&
    tooMuchFor(ships.map((shipClass) => ({ name: shipClass.name, shipClass }))) === null;
}

export function opponentFor(shelf: Shelf, asked: Asked): Opponent {
  const known = [...asked.classes.map(anyClassFrom), ...allClasses()];
  const facing = asked.classIds.flatMap((id) => known.find((each) => each.id === id) ?? []);
  if (facing.length === 0) throw new Refusal('Give the other side some ships first.');
  const age = facing.some(({ sail }) => sail) ? 'sail' : 'steam';
  if (asked.fromModels && age === 'sail')
    throw new Refusal('Your list of models has only steamers.');
  const supplies = (asked.fromModels ? spareSupplies(shelf, facing) : catalogueSupplies(age)).map(
    ({ count, classes }) => ({ count, classes: classes.filter((each) => !isMerchant(each)) }),
  );
  const { ships, share } = drawOpponent(facing, supplies, keyedDice(asked.seed), limitOf(asked));
  if (ships.length === 0) {
    throw new Refusal('You have no models of warships left, once the other side has its own.');
  }
  const ownShips = ownFleets(shelf).flatMap((fleet) => fleet.ships);
  return {
    share,
    ships: ships.map((shipClass) => {
      const record = recordOf(shipClass.id);
      const sisters = ownShips.filter((ship) => ship.shipClass.id === shipClass.id);
      const shipNames = record?.shipNames ?? sisters.slice(0, ships.length).map(({ name }) => name);
      return { shipClass, own: !record, shipNames };
    }),
  };
}
