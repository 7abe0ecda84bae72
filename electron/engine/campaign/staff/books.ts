import type { Setup } from '../state.ts';

export interface StaffBooks {
  /** By side, how many operations it has begun. */
  operationsBegun: Record<string, number>;
  /** The sides whose admiralty has every force, and any that come later, but for `kept`. */
  sidesHandedOver: string[];
  /** The IDs of the forces that have been handed over singly. */
  handedOver: string[];
  /** The IDs of the forces that have been taken back singly, or that an umpire has in hand. */
  kept: string[];
}

export function openStaffBooks({ scenario }: Setup): StaffBooks {
  return {
    operationsBegun: Object.fromEntries(scenario.sides.map(({ id }) => [id, 0])),
    sidesHandedOver: [],
    handedOver: [],
    kept: [],
  };
}
