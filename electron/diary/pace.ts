import { voiced } from '../engine/campaign/lexicon/lexicon.ts';
import { canvasOf } from '../engine/campaign/seams/canvas.ts';
import { knots } from './numbers.ts';
import type { Occasion } from './telling.ts';

type Reader = Pick<Occasion, 'scenario'>;

/** "at ten knots". Under sail the wind has the last word, and all plain sail goes without saying. */
export function paceInWords(speedKn: number, reader: Reader): string | null {
  const canvas = canvasOf(speedKn) === 'easy' ? 'under easy sail' : null;
  return voiced(reader, { steam: `at ${knots(speedKn)}`, sail: canvas });
}

/** An order that changes only the pace: what follows "was ordered", and the same with no subject. */
export function changeOfPace(speedKn: number, reader: Reader): { order: string; done: string } {
  return voiced(reader, {
    steam: { order: `to make ${knots(speedKn)}`, done: `speed was set at ${knots(speedKn)}` },
    sail:
      canvasOf(speedKn) === 'easy'
        ? { order: 'to go under easy sail', done: 'we shortened sail' }
        : { order: 'to make all plain sail', done: 'we made sail' },
  });
}
