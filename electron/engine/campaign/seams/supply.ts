import type { Port } from '../../chart/chart.ts';
import type { Age } from '../../ships/either-age.ts';
import type { Ship } from '../../ships/ship.ts';
import type { AtSea, Fact } from '../events.ts';
import type { Campaign, Force, Rulebook } from '../state.ts';
import type { World } from '../umpire.ts';
import type { Period } from './choice.ts';
import { COAL } from './coal.ts';
import { STORES } from './stores.ts';

/** The rules read the option from the campaign. A plan made from a view finds it on each ship. */
export type Victualled = Rulebook & { state?: Pick<Campaign, 'options'> };
export type Consumer = Pick<Ship, 'classId' | 'captain'> & { burnsNoCoal?: boolean };
export type Hold = Pick<Ship, 'classId' | 'coalT' | 'storesUsedDays'>;

/** What keeps a ship at sea. Every amount is in the seam's own unit: tons of coal, or days of stores. */
export interface Supply {
  /** The ships that live on it. */
  age: Age;
  capacity(rulebook: Rulebook, ship: Pick<Ship, 'classId'>): number;
  left(rulebook: Rulebook, ship: Hold): number;
  isFull(rulebook: Rulebook, ship: Hold): boolean;
  /** Leaves her with this much. */
  stow(rulebook: Rulebook, ship: Hold, amount: number): void;
  usedAnHour(rulebook: Rulebook, ship: Consumer, speedKn: number): number;
  /** How fast she takes it in there. */
  takenInAnHour(rulebook: Rulebook, ship: Consumer, port: Pick<Port, 'coalingTph'>): number;
  /** Whether she is of a class that carries it for others. */
  isCarrier(rulebook: Rulebook, ship: Pick<Ship, 'classId'>): boolean;
  /** How much she will take of so many tons from alongside, in her own unit and in tons. */
  takenFromCarrier(rulebook: Rulebook, ship: Hold, tons: number): { amount: number; tons: number };
  /** She has run out, and cannot move without it. */
  isPowerless(rulebook: Rulebook, ship: Hold): boolean;
  /** One of them has run out, and they can do nothing but make for a port. */
  mustMakePort(rulebook: Rulebook, ships: readonly Hold[]): boolean;
  /** How long it will last her, if that does not hang on her speed. */
  daysLeft(rulebook: Rulebook, ship: Hold): number | undefined;
  /** A captain works out whether he can still reach port once in so many hours. */
  reckonedEveryHours: number;
  /** What the log is told when these ships have used the last of it. */
  runningOut(world: World, force: Force, place: AtSea, ships: string[]): Fact;
}

export function supplyOf({ scenario }: Period): Supply {
  return scenario?.seams?.supply === 'stores' ? STORES : COAL;
}
