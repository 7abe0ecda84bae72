import type { Ship } from '../../ships/ship.ts';
import type { Rulebook } from '../state.ts';
import type { Period } from './choice.ts';
import { SAIL } from './sail.ts';
import { STEAM } from './steam.ts';

/** What drives a ship across the chart. */
export interface Propulsion {
  /** Her speed hangs on the wind, and on her course. */
  windRules: boolean;
  /** The most that the slowest of them can do in this sea, on whatever course suits her best. */
  bestKn(rulebook: Rulebook, ships: readonly Ship[], seaState: number): number;
}

export function propulsionOf({ scenario }: Period): Propulsion {
  return scenario?.seams?.propulsion === 'sail' ? SAIL : STEAM;
}
