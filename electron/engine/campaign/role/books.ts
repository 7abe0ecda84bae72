import type { Minute } from '../../clock.ts';
import type { Setup } from '../state.ts';

/** `state.player` is the side that the player commands, or at whose desk he sits as umpire. */
export interface RoleBooks {
  umpire: boolean;
  /** The forces, of either side, that the umpire orders himself. The program has the rest. */
  inHand: string[];
  /** WAR-3: when a sortie became the war. */
  carriedOn?: Minute;
}

export const UMPIRE = 'umpire';

export const openRoleBooks: (setup: Setup) => RoleBooks = () => ({ umpire: false, inHand: [] });
