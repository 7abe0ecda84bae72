import { voiced } from '../engine/campaign/lexicon/lexicon.ts';
import { knots } from './numbers.ts';
import type { Occasion } from './telling.ts';

/** "at ten knots". Under sail the wind has the last word, and an order names no speed. */
export function paceInWords(speedKn: number, reader: Pick<Occasion, 'scenario'>): string | null {
  return voiced(reader, { steam: `at ${knots(speedKn)}`, sail: null });
}
