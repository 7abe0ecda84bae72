/** What the ships of an action under sail are called, by one side. */
import type { Highlight } from '../../../engine/battles/highlights.ts';
import type { Actor, Deed, Opening } from '../../../engine/battles/sailing/deeds.ts';
import type { BattleAccount } from '../../../engine/campaign/events.ts';
import { nameInWords } from '../../names.ts';
import { say, ship, type Prose } from '../../prose.ts';

/** Of so many ships a side, the opening names each. */
export const MOST_INTRODUCED = 6;
const PROPER_NAME = /^(the |Fort |Île )/;

export type Timed = Deed & { minute: number };

export function deedsIn(highlights: readonly Highlight[]): Timed[] {
  return highlights.flatMap((each) =>
    each.kind === 'under sail' ? [{ minute: each.minute, ...each.deed }] : [],
  );
}

export function openingIn(deeds: readonly Timed[]): Opening | undefined {
  return deeds.find((deed) => deed.kind === 'opening');
}

export function isUnderSail({ sides, highlights }: BattleAccount): boolean {
  return (
    sides.some(({ ships }) => ships.some(({ sail }) => sail)) ||
    highlights.some(({ kind }) => kind === 'under sail')
  );
}

/** The side that came to cut a ship out, if either did. */
export function raiderIn({ under, sides }: BattleAccount): string | undefined {
  return sides[under?.skirmish?.cuttingOut ?? -1]?.side;
}

export function isSame(one: Actor | null | undefined, other: Actor | null | undefined): boolean {
  return !!one && one.side === other?.side && one.name === other.name;
}

export function siteInWords(name: string): string {
  const called = nameInWords(name);
  return PROPER_NAME.test(called) ? called : `the ${called}`;
}

export class Cast {
  readonly #ships: readonly Actor[];
  /** In a large action, those whose side the reader has been told. */
  readonly #met = new Set<string>();

  constructor(
    readonly side: string,
    ships: readonly Actor[],
  ) {
    this.#ships = ships.filter(({ ashore }) => !ashore);
  }

  strengthOf(ours: boolean): number {
    return this.#ships.filter(({ side }) => (side === this.side) === ours).length;
  }

  /**
   * An enemy is marked as one if we have a ship of her name, or if the opening did not name her and
   * she is not `placed` by the sentence.
   */
  name(actor: Actor, isPlaced = false): Prose {
    if (actor.ashore) return say`${siteInWords(actor.name)}`;
    if (actor.side === this.side) return ship(actor.name);
    const isShared = this.#ships.some(
      ({ side, name }) => side === this.side && name === actor.name,
    );
    const isCrowded = this.strengthOf(true) > 1 && this.strengthOf(false) > MOST_INTRODUCED;
    const isStranger = isCrowded && !isPlaced && !this.#met.has(actor.name);
    this.#met.add(actor.name);
    return say`${(isShared || isStranger) && 'the enemy’s '}${ship(actor.name)}`;
  }
}
