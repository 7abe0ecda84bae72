/** The lines of a piece's card. */
import type { GunPlace } from '../../../../electron/api/types.ts';
import { particulars } from '../../../words.ts';
import type { DeckGun } from '../deck/model.ts';
import type { Man } from '../record.ts';

function tally<Word extends string>(
  words: readonly Word[],
  order: readonly Word[],
): [number, Word][] {
  return order
    .map((word): [number, Word] => [words.filter((each) => each === word).length, word])
    .filter(([count]) => count > 0);
}

/** "8 × 6-pounder · 2 × volley gun". */
export function armamentOf(guns: readonly GunPlace[]): string {
  const types = guns.map(({ type }) => type);
  return particulars(
    ...tally(types, [...new Set(types)]).map(([count, type]) => `${count}\u00a0×\u00a0${type}`),
  );
}

/** "3 loaded, 1 reloading". */
export function readinessOf(guns: readonly DeckGun[]): string {
  const states = guns.map(({ state }) => state);
  return tally(states, ['loaded', 'reloading', 'unmanned', 'dismounted'])
    .map((each) => each.join('\u00a0'))
    .join(', ');
}

/** "9 fit, 3 wounded, 2 dead". */
export function strengthOf(men: readonly Man[]): string {
  const lots = men.map(({ health, prisoner }) => {
    if (health === 'killed' || health === 'drowned') return 'dead';
    return prisoner ? 'taken' : health;
  });
  return tally(lots, ['fit', 'wounded', 'down', 'taken', 'dead'])
    .map((each) => each.join('\u00a0'))
    .join(', ');
}

/** Those on her books, wherever they are, and then any others on her deck. */
export function peopleOf(men: readonly Man[], place: number): { hers: Man[]; others: Man[] } {
  return {
    hers: men.filter(({ home }) => home === place),
    others: men.filter(({ home, on }) => home !== place && on === place),
  };
}
