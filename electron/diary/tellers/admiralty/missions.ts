import type { Mission } from '../../../engine/admiralty/reason.ts';
import type { Voiced } from '../../../engine/campaign/lexicon/lexicon.ts';

/** Each mission as a noun. */
const STEAM_MISSIONS: Record<Mission, string> = {
  patrol: 'a patrol line',
  scout: 'a scouting sweep',
  bait: 'a trap',
  bombard: 'a bombardment',
  blockade: 'a blockade',
  hunt: 'a hunt for privateers',
  'row guard': 'a guard in the narrows',
  defend: 'a watch before the threatened port',
  'raid trade': 'a raid on trade',
  'lay mines': 'a minelaying sortie',
  'sweep mines': 'a minesweeping sortie',
  'break out': 'a break for the open ocean',
  'fleet sweep': 'a sweep by the battle fleet',
  'show the flag': 'a show of the flag',
};

export const MISSION_WORDS: Voiced<Record<Mission, string>> = {
  steam: STEAM_MISSIONS,
  sail: {
    ...STEAM_MISSIONS,
    patrol: 'a cruise',
    scout: 'a reconnaissance',
    bait: 'a decoy',
    bombard: 'an attack on the coast',
    'raid trade': 'a cruise against the enemy’s trade',
    'fleet sweep': 'a cruise in force',
  },
};
