import type { Named } from '../events.ts';
import { forceOf } from '../force.ts';
import { placeIn, type Clash } from '../open-battle.ts';
import type { Campaign, Force } from '../state.ts';
import type { Umpire } from '../umpire.ts';

/** An umpire has only the forces that he has taken in hand, and they may be of either side. */
export function isInHand(
  state: Campaign,
  { id, side, calling }: Pick<Force, 'id' | 'side'> & { calling?: Force['calling'] | undefined },
): boolean {
  if (calling?.kind === 'privateer') return false;
  const { kept, handedOver, sidesHandedOver } = state.staff;
  if (state.role.umpire) return state.role.inHand.includes(id);
  if (side !== state.player) return false;
  return sidesHandedOver.includes(side) ? kept.includes(id) : !handedOver.includes(id);
}

/** WAR-2: whether the player commands a force. If not, its side's admiralty does. */
export function isPlayers({ player, state }: Umpire, force: Force): boolean {
  return player !== null && isInHand(state, force);
}

/** ENC-9, TRD-3: whether these are all privateers or patrols from a base, whose actions the player leaves to them. */
export function isSkirmish(state: Campaign, party: readonly Named[]): boolean {
  const isPicket = ({ id }: Named): boolean => {
    const force = forceOf(state, id);
    return Boolean(force?.pool) || force?.calling?.kind === 'privateer';
  };
  return state.staff.muted.includes('skirmish') && party.length > 0 && party.every(isPicket);
}

/** HND-2: whether the player is there to fight a battle. He is offered the admiralty's too. */
export function isAttended(
  { player, state }: Umpire,
  clash?: Pick<Clash, 'parties' | 'contact'>,
): boolean {
  if (player === null || !clash) return player !== null;
  const { parties, contact } = clash;
  const concerned = state.role.umpire ? parties : [parties[placeIn(contact, player)]];
  return !concerned.some(({ forces }) => isSkirmish(state, forces));
}
