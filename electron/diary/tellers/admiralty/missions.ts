import type { Mission } from '../../../engine/admiralty/reason.ts';

/** Each mission as a noun. */
export const MISSION_WORDS: Record<Mission, string> = {
  patrol: 'a patrol line',
  scout: 'a scouting sweep',
  bait: 'a trap',
  bombard: 'a bombardment',
  defend: 'a watch before the threatened port',
  'raid trade': 'a raid on trade',
  'lay mines': 'a minelaying sortie',
  'sweep mines': 'a minesweeping sortie',
  'break out': 'a break for the open ocean',
  'fleet sweep': 'a sweep by the battle fleet',
  'show the flag': 'a show of the flag',
};
