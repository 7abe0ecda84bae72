import type { Setup } from '../state.ts';

/** `state.player` is the side that the player commands, or at whose desk he sits as umpire. */
export interface RoleBooks {
  umpire: boolean;
  /** The forces, of either side, that the umpire orders himself. The program has the rest. */
  inHand: string[];
}

export const UMPIRE = 'umpire';

export function openRoleBooks(setup: Setup): RoleBooks {
  return { umpire: false, inHand: [] };
}
