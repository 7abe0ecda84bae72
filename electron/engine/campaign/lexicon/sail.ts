import type { Lexicon } from './lexicon.ts';

export const SAIL_WORDS: Lexicon = {
  voice: 'sail',
  fuel: 'stores',
  refuel: 'victual',
  refuelling: 'victualling',
  refuelled: 'victualled',
  bunkers: 'holds',
  steam: 'sail',
  steamed: 'sailed',
  engines: 'masts and rigging',
  shell: 'shot',
  shelled: 'cannonaded',
  steamer: 'merchantman',
  cruiser: 'frigate',
  battleship: 'ship of the line',
  staff: 'the secretary',
  port: 'larboard',
};
