import type { Minute } from '../../clock.ts';

export type RoleFact =
  /** Each is a side's name, or null for the umpire. */
  | { kind: 'role-changed'; from: string | null; to: string | null }
  /** The player has set a roll's faces aside. With `again`, Dogger threw the new ones. */
  | { kind: 'roll-overruled'; title: string; was: number[]; faces: number[]; again: boolean }
  /** So many of the side's ships have joined. */
  | {
      kind: 'carried-on';
      title: string;
      ships: number;
      ends: Minute | null;
      /** By ship, the force that she is mustered in, or null if she has yet to join hers. */
      mustered?: Record<string, string | null>;
    };
