import { isLost } from '../../engine/battles/contact.ts';
import type { Highlight } from '../../engine/battles/highlights.ts';
import type { MadeOut } from '../../engine/battles/lookouts.ts';
import type { BattleAccount } from '../../engine/campaign/events.ts';
import { SHIP_TYPES } from '../../engine/ships/ship-class.ts';
import { withArticle } from '../numbers.ts';
import { listOf, plainText, say, ship, type Prose } from '../prose.ts';
import { isUnderSail } from './sail/cast.ts';
import { deedsSeenBy, partySeen } from './sail/sight.ts';

type Party = BattleAccount['sides'][number];

interface Sighted {
  name: string;
  type: string;
  madeOut?: MadeOut | undefined;
}

const UNSEEN = 'an unseen ship';
const NAMELESS = new Set([UNSEEN, ...SHIP_TYPES.map(withArticle)]);

/** A name is set in italics, and "a destroyer" is not. */
export function shipCalled(name: string): Prose {
  return NAMELESS.has(name) ? say`${name}` : ship(name);
}

function nameOf({ name, type, madeOut }: Sighted): string {
  if (!madeOut) return name;
  return madeOut === 'type' ? withArticle(type) : UNSEEN;
}

/** STM-3: a torpedo that strikes home is told of whether or not the ship that fired it was seen. */
export function highlightsSeenBy(
  highlights: readonly Highlight[],
  side: string,
  enemies: readonly Sighted[],
): Highlight[] {
  const called = (name: string): string =>
    nameOf(enemies.find((each) => each.name === name) ?? { name, type: '' });
  return highlights.flatMap(({ unseenBy, ...highlight }): Highlight[] => {
    const unseen = unseenBy?.includes(side) === true;
    if (highlight.kind === 'nightfall' || highlight.kind === 'under sail') return [highlight];
    if (highlight.side === side) {
      if (highlight.kind !== 'torpedoed') return [highlight];
      return [{ ...highlight, by: unseen ? UNSEEN : called(highlight.by) }];
    }
    if (unseen) return [];
    if (highlight.kind === 'turned-away') return [{ ...highlight, name: 'The enemy' }];
    const tug = highlight.kind === 'taken-in-tow' && { by: called(highlight.by) };
    return [{ ...highlight, ship: called(highlight.ship), ...tug }];
  });
}

/** His losses are known, and the hits on him. His hurts, his orders and the ships never seen are not. */
function enemySeen(party: Party, highlights: readonly Highlight[]): Party {
  const groundedUnseen = highlights.flatMap((each) =>
    each.kind === 'grounded' && each.side === party.side && each.unseenBy ? each.ship : [],
  );
  const ships = party.ships
    .filter(({ madeOut }) => madeOut !== 'nothing')
    .map((each, place): Party['ships'][number] => ({
      ...each,
      id: `enemy-${place}`,
      name: nameOf(each),
      fate: each.fate === 'aground' && groundedUnseen.includes(each.name) ? 'afloat' : each.fate,
      hullDamage: 0,
      engineDamage: 0,
      gunsLost: 0,
      torpedoesFired: 0,
      casualties: 0,
    }));
  return underItsFlags({ ...party, forces: [], aim: 'fight', opinion: 0, ships });
}

/** Allies go by all their flags, the commonest first: "British and French". */
function underItsFlags(party: Party): Party {
  const flags = party.ships.map(({ adjective }) => adjective ?? party.adjective);
  const countOf = (flag: string): number => flags.filter((each) => each === flag).length;
  const worn = [...new Set(flags)].sort((a, b) => countOf(b) - countOf(a));
  return {
    ...party,
    adjective: worn.length > 0 ? plainText(listOf(worn)) : party.adjective,
    ships: party.ships.map(({ adjective: _, ...each }) => each),
  };
}

/** A side does not know what the enemy made out of its ships. */
function knownByName(party: Party): Party {
  return underItsFlags({ ...party, ships: party.ships.map(({ madeOut: _, ...each }) => each) });
}

/**
 * All that a side may be told of a battle. The umpire, who is of no side, is told everything, and so
 * is either side of an action under sail in the battle room.
 */
export function accountSeenBy(account: BattleAccount, side: string | null): BattleAccount {
  const { sides, highlights } = account;
  const enemy = sides.find((party) => party.side !== side);
  if (!enemy || side === null || (isUnderSail(account) && !account.guarded))
    return { ...account, sides: sides.map(knownByName) };
  if (account.guarded) {
    return {
      ...account,
      highlights: deedsSeenBy(highlights, side),
      sides: sides.map((party) => knownByName(party === enemy ? partySeen(party, account) : party)),
    };
  }
  const seen = enemySeen(enemy, highlights);
  // That any got away would tell of the ships that were never seen.
  const seemsDestroyed =
    seen.ships.length > 0 &&
    seen.ships.length < enemy.ships.length &&
    seen.ships.every(({ fate }) => isLost(fate));
  const theirs = seemsDestroyed ? { ...seen, withdrew: false } : seen;
  return {
    ...account,
    ending: seemsDestroyed ? 'destroyed' : account.ending,
    highlights: highlightsSeenBy(highlights, side, enemy.ships),
    sides: sides.map((party) => (party === enemy ? theirs : knownByName(party))),
  };
}
