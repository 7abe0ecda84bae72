import type { Command } from '../commands.ts';

/** The work that the staff can find for an idle force, the most pressing first. */
export const WORKS = [
  'escort',
  'sweep mines',
  'hunt',
  'guard trade',
  'raid trade',
  'break out',
  'lay mines',
  'bombard',
] as const;
export type Work = (typeof WORKS)[number];

/** CLK-1: an order that a stop's card lays before the player. It rests only on what his side knows. */
export interface Offer {
  aim: Work | 'chase' | 'follow' | 'shadow' | 'cover' | 'head off' | 'ambush' | 'recall' | 'coal';
  forceId: string;
  command: Command;
  /** The trade route, port, square or collier that it concerns. */
  about?: string;
  /** The least time that it needs to reach the enemy. */
  hours?: number;
  /** When the enemy should come by, and the wind that is forecast for then. */
  due?: { hours: number; windForce: number };
  /** Its strength over what has been reported. */
  odds?: number;
}
