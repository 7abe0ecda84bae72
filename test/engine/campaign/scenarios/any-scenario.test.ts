import { expect, test } from 'vitest';
import { anySea } from '../../chart/painted/seas.ts';
import { copyOf, farEast } from './documents.ts';
import { evolve, playToVerdict } from './trial.ts';

const ORIGINALS = {
  breakout: () => copyOf('breakout-1905'),
  humber: () => copyOf('humber-1905'),
  strait: () => farEast(),
  archipelago: () => farEast(anySea('archipelago')),
};

test.each(Object.entries(ORIGINALS))(
  'whatever passes the check plays to its verdict from either side: %s',
  (seed, make) => {
    const original = make();
    original.scenario.lengthHours = 48;
    const { document, refused } = evolve(original, seed, 24);
    expect(refused).toBeGreaterThan(0);
    expect(document.scenario).not.toEqual(original.scenario);
    for (const place of [0, 1]) playToVerdict(document, seed, place);
  },
);
