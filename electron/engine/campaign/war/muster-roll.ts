import type { Ship } from '../../ships/ship.ts';
import type { Fact } from '../events.ts';
import type { Campaign } from '../state.ts';

/** The ships in these books, and so in no force or pool. */
export function shipsInWarBooks(state: Campaign): Ship[] {
  return [];
}

/** The IDs of the ships that a fact takes off the books for good. */
export function struckOffByWar(fact: Fact): string[] {
  return fact.kind === 'broke-out' ? [] : [];
}
