import type { Timing } from '../rules.ts';
import { clockAt } from '../wording.ts';

/** Turns go by their numbers, and a turn's damage shows once the ships have moved. */
export const TURN_BY_TURN: Timing = {
  at: (_, turn) => (turn === 0 ? 'Start' : `Turn ${turn}`),
  beside: clockAt,
  length: clockAt,
  shown: Math.floor,
};
