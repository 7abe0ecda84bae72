import type { Minute } from '../../clock.ts';
import type { Hunger } from '../../tables/commerce-tables.ts';
import { found } from '../sides.ts';
import type { Campaign } from '../state.ts';
import type { Sailing } from './calling.ts';

export interface TradeBooks {
  nextGathering: Minute;
  /** By stage, the stragglers that wait at its first port for the next convoy. */
  waiting: Record<number, number>;
  /** What the player has said is always to be done, and by stage the way to be taken. */
  standing: Partial<Pick<Sailing, 'when' | 'escorted' | 'singly'>>;
  ways: Record<number, string>;
  /** Counts of sail, since the war began. */
  sailed: number;
  arrived: number;
  lost: number;
}

export interface CommerceBooks {
  trades: Record<string, TradeBooks>;
  /** TRD-2: days of bread, and what the enemy heard of it in the last weekly return. */
  granary: { days: number; heardDays: number; hunger: Hunger };
  /** TRD-3: how many have been fitted out, which leads to the next one's name. */
  privateers: number;
  /** TRD-5: no convoy gathers before the one or after the other. */
  season: { opens: Minute; closes: Minute };
}

export function commerceBooksOf({ commerce }: Campaign): CommerceBooks {
  return found(commerce, 'books of trade');
}

export function tradeBooksOf(state: Campaign, tradeId: string): TradeBooks {
  return found(commerceBooksOf(state).trades[tradeId], `books of ${tradeId}`);
}
