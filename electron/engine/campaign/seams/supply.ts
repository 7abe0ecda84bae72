import type { Port } from '../../chart/chart.ts';
import type { Ship } from '../../ships/ship.ts';
import type { Campaign, Rulebook } from '../state.ts';
import type { Period } from './choice.ts';
import { COAL } from './coal.ts';
import { STORES } from './stores.ts';

/** The rules read the option from the campaign. A plan made from a view finds it on each ship. */
export type Victualled = Rulebook & { state?: Pick<Campaign, 'options'> };
export type Consumer = Pick<Ship, 'classId' | 'captain'> & { burnsNoCoal?: boolean };
export type Hold = Pick<Ship, 'classId' | 'coalT' | 'storesUsedDays'>;

/** What keeps a ship at sea. Every amount is in the seam's own unit: tons of coal, or days of stores. */
export interface Supply {
  /** A ship with none left cannot move. */
  drivesHer: boolean;
  capacity(rulebook: Rulebook, ship: Pick<Ship, 'classId'>): number;
  left(rulebook: Rulebook, ship: Hold): number;
  /** Leaves her with this much. */
  stow(rulebook: Rulebook, ship: Hold, amount: number): void;
  usedAnHour(rulebook: Rulebook, ship: Consumer, speedKn: number): number;
  /** How fast she takes it in there. */
  takenInAnHour(rulebook: Rulebook, ship: Consumer, port: Pick<Port, 'coalingTph'>): number;
}

export function supplyOf({ scenario }: Period): Supply {
  return scenario?.seams?.supply === 'stores' ? STORES : COAL;
}
