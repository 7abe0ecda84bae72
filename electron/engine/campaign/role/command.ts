import type { Campaign, Force } from '../state.ts';
import type { Umpire } from '../umpire.ts';

/** An umpire has only the forces that he has taken in hand, and they may be of either side. */
export function isInHand(state: Campaign, { id, side }: Pick<Force, 'id' | 'side'>): boolean {
  const { kept, handedOver, sidesHandedOver } = state.staff;
  if (state.role.umpire) return state.role.inHand.includes(id);
  if (side !== state.player) return false;
  return sidesHandedOver.includes(side) ? kept.includes(id) : !handedOver.includes(id);
}

/** WAR-2: whether the player commands a force. If not, its side's admiralty does. */
export function isPlayers({ player, state }: Umpire, force: Force): boolean {
  return player !== null && isInHand(state, force);
}

/** HND-2: whether the player is there to fight a battle. He is offered the admiralty's too. */
export function isAttended({ player }: Umpire): boolean {
  return player !== null;
}
