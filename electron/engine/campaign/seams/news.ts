import type { Period } from './choice.ts';

/** How word gets from a force to its admiralty. */
export interface News {
  /** A force at sea can send and be sent word, at once and from anywhere. */
  carriesOverSea: boolean;
}

const WIRELESS: News = { carriesOverSea: true };
const BY_SHIP_AND_STATION: News = { carriesOverSea: false };

export function newsOf({ scenario }: Period): News {
  return scenario?.seams?.news === 'ship and station' ? BY_SHIP_AND_STATION : WIRELESS;
}
