import type { Force } from '../state.ts';
import type { Umpire } from '../umpire.ts';

/** WAR-2: whether the player commands a force. If not, its side's admiralty does. */
export function isPlayers({ player }: Umpire, { side }: Force): boolean {
  return side === player;
}

/** HND-2: whether the player is there to fight a battle. */
export function isAttended({ player }: Umpire): boolean {
  return player !== null;
}
