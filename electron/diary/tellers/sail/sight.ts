/** What one side can know of the other's hurts: what shows from another deck, and all aboard a prize. */
import { isLost } from '../../../engine/battles/contact.ts';
import type { Highlight } from '../../../engine/battles/highlights.ts';
import type { Deed, Man } from '../../../engine/battles/sailing/deeds.ts';
import type { BattleAccount } from '../../../engine/campaign/events.ts';

type Party = BattleAccount['sides'][number];
type Fought = Party['ships'][number];

/** Shares of her hull or her rigging. */
export const HEAVY_DAMAGE = 0.5;
export const SOME_DAMAGE = 0.2;

const INBOARD: readonly Deed['kind'][] = ['leak', 'officer', 'saved by pilot', 'low on powder'];

export function isWipedOut({ ships }: Party): boolean {
  return ships.length > 0 && ships.every(({ fate }) => isLost(fate));
}

/** It befell the enemy of that side, out of sight from another deck. */
export function isInboard(deed: Deed, side: string): boolean {
  return 'who' in deed && deed.who.side !== side && INBOARD.includes(deed.kind);
}

/** The enemy's men have no names, and one who falls is known of only by the hand that felled him. */
function deedSeenBy(deed: Deed, side: string): Deed | null {
  const seen = <Him extends Man | null>(man: Him): Him =>
    man && man.side !== side ? { ...man, name: null } : man;
  switch (deed.kind) {
    case 'opening':
      return deed.captains
        ? { ...deed, captains: deed.captains.filter(({ man }) => man.side === side) }
        : deed;
    case 'mention':
      return deed.man.side === side ? deed : null;
    case 'gun lost':
      return deed.who.side === side ? deed : null;
    case 'fell':
      if (deed.who.side !== side && !deed.hand) return null;
      return { ...deed, man: seen(deed.man), hand: seen(deed.hand) };
    case 'sent boats':
      return { ...deed, leader: seen(deed.leader) };
    case 'boarded':
      return deed.leader ? { ...deed, leader: seen(deed.leader) } : deed;
    default:
      return isInboard(deed, side) ? null : deed;
  }
}

export function deedsSeenBy(highlights: readonly Highlight[], side: string): Highlight[] {
  return highlights.flatMap((each): Highlight[] => {
    if (each.kind !== 'under sail') return [each];
    const deed = deedSeenBy(each.deed, side);
    return deed ? [{ ...each, deed }] : [];
  });
}

/** Fallen masts can be counted, and torn rigging roughly judged. */
function fromOutside(ship: Fought): Fought {
  return {
    ...ship,
    hullDamage: 0,
    engineDamage: [HEAVY_DAMAGE, SOME_DAMAGE].find((share) => ship.engineDamage >= share) ?? 0,
    gunsLost: 0,
    casualties: 0,
    survivors: ship.prisoners ?? 0,
    ...(ship.sail && { sail: { ...ship.sail, muster: undefined, hidden: true } }),
  };
}

/** One side of a battle, as the other knows it. */
export function partySeen(party: Party, { sides }: BattleAccount): Party {
  const hasCaptor = sides.some((other) => other !== party && !isWipedOut(other));
  const ships = party.ships.map((ship, place) => ({
    ...(ship.fate === 'struck' && hasCaptor ? ship : fromOutside(ship)),
    id: `enemy-${place}`,
  }));
  return { ...party, forces: [], aim: 'fight', opinion: 0, ships };
}
