import type { DeckFigure, GunState } from './model.ts';

export const FIGURE_SIGNS: [means: string, DeckFigure['look'], DeckFigure['state']][] = [
  ['Officer', 'officer', 'fit'],
  ['Gunner', 'gunner', 'fit'],
  ['Seaman', 'seaman', 'fit'],
  ['Marine', 'marine', 'fit'],
  ['Wounded', 'seaman', 'wounded'],
  ['Down', 'seaman', 'down'],
  ['Dead', 'seaman', 'dead'],
];

export const GUN_SIGNS: GunState[] = ['loaded', 'reloading', 'unmanned', 'dismounted'];
