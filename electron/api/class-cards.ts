import type { ReplayShip } from '../engine/battles/replay.ts';
import { RESOLVERS } from '../engine/battles/resolvers.ts';
import { tooMuchFor } from '../engine/battles/skirmish/limits.ts';
import { found } from '../engine/campaign/sides.ts';
import { readyMade } from '../engine/room/repertory.ts';
import { contactOf } from '../engine/room/staging.ts';
import type { ClassRecord } from '../engine/ships/catalogue.ts';
import { ageOf, AGES, recordOf, type Age } from '../engine/ships/either-age.ts';
import { NATIONS } from '../engine/ships/nations.ts';
import { soundCondition, type ShipClass } from '../engine/ships/ship-class.ts';

/** A class's particulars, what is known of their sources, and what the rules make of them. */
export type ClassCard = ShipClass &
  ClassRecord & {
    nationName: string;
    rating: ReplayShip;
    /** She is small enough for the skirmish rules. */
    skirmishes: boolean;
  };

const TRIALS: Record<Age, string> = { steam: 'cruiser-action', sail: 'frigate-duel' };

/** Game values are read from a battle that is laid out, so they are the ones that are played. */
function ratingsOf(
  classes: readonly ShipClass[],
  age: Age,
): Map<ShipClass, ReplayShip | undefined> {
  if (classes.length === 0) return new Map();
  const trial = readyMade(TRIALS[age]);
  const contact = contactOf(trial);
  contact.sides[0].ships = classes.map((shipClass) => ({
    id: shipClass.id,
    name: shipClass.name,
    shipClass,
    condition: soundCondition(shipClass),
  }));
  const { ships } = RESOLVERS[trial.rules].open(contact).head;
  return new Map(classes.map((shipClass, place) => [shipClass, ships[place]]));
}

export function cardsOf(classes: readonly ShipClass[]): ClassCard[] {
  const ratings = new Map(
    AGES.flatMap((age) => [
      ...ratingsOf(
        classes.filter((each) => ageOf(each) === age),
        age,
      ),
    ]),
  );
  return classes.map((shipClass) => {
    const { id, nation } = shipClass;
    const record = recordOf(id);
    return {
      ...shipClass,
      ...(record ?? { shipNames: [], namesSourced: false, sources: [] }),
      nationName: Object.entries(NATIONS).find(([key]) => key === nation)?.[1].name ?? nation,
      skirmishes: !!shipClass.sail && tooMuchFor([{ name: shipClass.name, shipClass }]) === null,
      rating: found(ratings.get(shipClass), `rating of ${shipClass.name}`),
    };
  });
}
