import type { Lexicon } from './lexicon.ts';

export const STEAM_WORDS: Lexicon = {
  voice: 'steam',
  fuel: 'coal',
  refuel: 'coal',
  refuelling: 'coaling',
  refuelled: 'coaled',
  bunkers: 'bunkers',
  steam: 'steam',
  steamed: 'steamed',
  engines: 'engines',
  shell: 'shell',
  shelled: 'shelled',
  steamer: 'steamer',
  cruiser: 'cruiser',
  battleship: 'battleship',
  staff: 'the staff',
  port: 'port',
};
