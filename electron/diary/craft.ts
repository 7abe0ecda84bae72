import { isPrivateer } from '../engine/campaign/commerce/calling.ts';
import type { Named } from '../engine/campaign/events.ts';
import { classOf } from '../engine/campaign/force.ts';
import type { Campaign } from '../engine/campaign/state.ts';
import { isTrader } from '../engine/ships/sail.ts';

/** `sweeps` are men-of-war that can all be rowed in a calm. `ships` are any others, and any unknown. */
export type Craft = 'gunboats' | 'sweeps' | 'traders' | 'ships';

/** What one side's own forces were made of, as a step began. */
export class OwnCraft {
  readonly #side: string | null;
  readonly #before: Campaign | undefined;

  constructor(side: string | null, before?: Campaign) {
    this.#side = side;
    this.#before = before;
  }

  /** It was made during the step, as a prize is. */
  isNew({ id }: Pick<Named, 'id'>): boolean {
    return !this.#before?.forces.some((force) => force.id === id);
  }

  isPrivateer({ id }: Pick<Named, 'id'>): boolean {
    return this.#before?.forces.some((force) => force.id === id && isPrivateer(force)) ?? false;
  }

  of({ id }: Pick<Named, 'id'>): Craft {
    const before = this.#before;
    const force = before?.forces.find((each) => each.id === id && each.side === this.#side);
    if (!before || !force) return 'ships';
    const classes = force.ships.map((ship) => classOf(before.setup, ship));
    if (classes.every(({ type }) => type === 'gunboat')) return 'gunboats';
    if (classes.every(isTrader)) return 'traders';
    return classes.every(({ sail }) => (sail?.oars ?? 0) > 0) ? 'sweeps' : 'ships';
  }
}
