/** A campaign whose enemy is made up of ships that the player can put on his table. */
import { classOf } from '../campaign/force.ts';
import type { Scenario, ScenarioForce, ScenarioSide } from '../campaign/scenario.ts';
import type { Setup } from '../campaign/state.ts';
import { clamp } from '../plane.ts';
import { classRecords } from '../ships/catalogue.ts';
import { MOST_NAME_CHARACTERS } from '../ships/particulars.ts';
import type { ShipClass } from '../ships/ship-class.ts';
import { MOST_FOR_ONE, replacementFor } from './recasting.ts';
import { strengthOf } from './strength.ts';

type Listed = ScenarioForce['ships'][number];

const ROOM_FOR_A_NUMBER = 10;

export interface Modelled {
  /** Those that he has a model or a stand-in for. */
  classes: ShipClass[];
  /** The IDs of the sides that are drawn from them. */
  sides: string[];
}

class Recasting {
  readonly classes: Setup['classes'];
  readonly #setup: Setup;
  readonly #modelled: readonly ShipClass[];
  readonly #replacements = new Map<string, ShipClass | null>();
  /** Every ID and name in use. */
  readonly #taken: Set<string>;
  /** Ships that an objective names, or that are afloat already. */
  readonly #needed: Set<string>;
  /** By new class, the strength that rounding has so far left this side short of. */
  #owed = new Map<string, number>();

  constructor(setup: Setup, modelled: readonly ShipClass[], afloat: Iterable<string>) {
    const { sides } = setup.scenario;
    const ships = sides
      .flatMap(({ forces, pools, reinforcements }) => [...forces, ...pools, ...reinforcements])
      .flatMap((body) => body.ships);
    const named = sides.flatMap(({ objectives }) => objectives).flatMap((each) => each.ships);
    this.classes = { ...setup.classes };
    this.#setup = setup;
    this.#modelled = modelled;
    this.#needed = new Set([...named, ...afloat]);
    this.#taken = new Set([...this.#needed, ...ships.flatMap(({ id, name }) => [id, name])]);
  }

  /** A force's flag is that of its ships' class, so the new class takes the old one's. */
  classFor(ship: { classId: string }): ShipClass | null {
    const known = this.#replacements.get(ship.classId);
    if (known !== undefined) return known;
    const old = classOf(this.#setup, ship);
    const { nation } = old;
    let made = replacementFor(old, this.#modelled);
    if (made && made.nation !== nation) made = { ...made, id: `${made.id}-${nation}`, nation };
    if (made) made = this.classes[made.id] ??= made;
    this.#replacements.set(ship.classId, made);
    return made;
  }

  side(side: ScenarioSide): ScenarioSide {
    this.#owed = new Map();
    const hasPart = ({ id, operation, escorts }: ScenarioForce, place: number): boolean =>
      place === 0 ||
      operation !== null ||
      escorts !== null ||
      side.forces.some((other) => other.escorts === id);
    const isLeft = ({ ships }: { ships: Listed[] }): boolean => ships.length > 0;
    const recast = <Body extends { ships: Listed[] }>(body: Body, stays = false): Body => ({
      ...body,
      ships: this.#ships(body.ships, stays),
    });
    return {
      ...side,
      forces: side.forces
        .map((force, place) => recast(force, hasPart(force, place)))
        .filter(isLeft),
      pools: side.pools.map((pool) => recast(pool)).filter(isLeft),
      reinforcements: side.reinforcements.map((batch) => recast(batch)).filter(isLeft),
    };
  }

  /** Each ship becomes none, one or a few of her new class, whichever keeps the side's strength. */
  #ships(ships: readonly Listed[], stays: boolean): Listed[] {
    return ships.flatMap((ship, place) => {
      const made = this.classFor(ship);
      if (!made) return [ship];
      const due = (this.#owed.get(made.id) ?? 0) + strengthOf(classOf(this.#setup, ship));
      const least = (stays && place === 0) || this.#needed.has(ship.id) ? 1 : 0;
      const count = clamp(Math.round(due / strengthOf(made)), least, MOST_FOR_ONE);
      this.#owed.set(made.id, due - count * strengthOf(made));
      // Guns that she had lost were those of her old class.
      const herself = { ...ship, classId: made.id, ...('gunsLost' in ship && { gunsLost: [] }) };
      return Array.from({ length: count }, (_, copy) =>
        copy === 0 ? herself : { ...this.#sisterOf(ship), classId: made.id },
      );
    });
  }

  #sisterOf({ id, name, classId }: Listed): Pick<Listed, 'id' | 'name'> {
    const real = classRecords().find((record) => record.id === classId)?.shipNames ?? [];
    const stem = name.slice(0, MOST_NAME_CHARACTERS - ROOM_FOR_A_NUMBER);
    return {
      id: this.#free([], (number) => `${id}-sister-${number}`),
      name: this.#free(real, (number) => `${stem} No. ${number}`),
    };
  }

  #free(wanted: readonly string[], numbered: (number: number) => string): string {
    let free = wanted.find((each) => !this.#taken.has(each));
    for (let number = 2; free === undefined || this.#taken.has(free); number++) {
      free = numbered(number);
    }
    this.#taken.add(free);
    return free;
  }
}

/** Those sides' forces, patrols and reinforcements, and the neutrals' warships, in his classes. */
export function fromModels(setup: Setup, modelled: Modelled, afloat: Iterable<string> = []): Setup {
  const { scenario, traffic } = setup;
  const recasting = new Recasting(setup, modelled.classes, afloat);
  const recast = (side: ScenarioSide): ScenarioSide =>
    modelled.sides.includes(side.id) ? recasting.side(side) : side;
  const flags = traffic.flags.map((flag) => ({
    ...flag,
    warships: flag.warships.map((ship) => ({
      ...ship,
      classId: recasting.classFor(ship)?.id ?? ship.classId,
    })),
  }));
  return {
    ...setup,
    scenario: { ...scenario, sides: [recast(scenario.sides[0]), recast(scenario.sides[1])] },
    traffic: { ...traffic, flags },
    classes: recasting.classes,
    modelled,
  };
}

/** A sortie's enemy that was drawn from his models is joined by a navy that is drawn likewise. */
export function stillFromModels(joined: Setup, sortie: Scenario): Setup {
  const { modelled, scenario } = joined;
  if (!modelled) return joined;
  const afloat = sortie.sides
    .flatMap(({ forces, pools }) => [...forces, ...pools])
    .flatMap(({ ships }) => ships);
  // A sister that was added to the sortie may be one of the war's own ships.
  const isTwin = (ship: Listed): boolean =>
    afloat.some(({ name }) => name === ship.name) && !afloat.some(({ id }) => id === ship.id);
  const pruned = <Body extends { ships: Listed[] }>(bodies: Body[]): Body[] =>
    bodies.map((body) => ({ ...body, ships: body.ships.filter((ship) => !isTwin(ship)) }));
  const once = (side: ScenarioSide): ScenarioSide => {
    if (!modelled.sides.includes(side.id)) return side;
    const [forces, pools] = [pruned(side.forces), pruned(side.pools)];
    return { ...side, forces, pools, reinforcements: pruned(side.reinforcements) };
  };
  const sides: Scenario['sides'] = [once(scenario.sides[0]), once(scenario.sides[1])];
  const ids = afloat.map(({ id }) => id);
  return fromModels({ ...joined, scenario: { ...scenario, sides } }, modelled, ids);
}
