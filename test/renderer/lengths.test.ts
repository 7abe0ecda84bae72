import { expect, test } from 'vitest';
import { lengthsOf } from '../../renderer/chart/base/lengths.ts';

test('a coast is cut into lengths that join, and each ring is closed', () => {
  expect(lengthsOf('M1-.5l1 .5-2.5.5zM10 10l0 1')).toEqual([
    '1.00,-0.50 2.00,0.00 -0.50,0.50 1.00,-0.50',
    '10.00,10.00 10.00,11.00',
  ]);
  const ends = lengthsOf(`M0 0l${'1 0 '.repeat(170)}`).map((length) => length.replace(/ .* /, ' '));
  expect(ends).toEqual([
    '0.00,0.00 80.00,0.00',
    '80.00,0.00 160.00,0.00',
    '160.00,0.00 170.00,0.00',
  ]);
});
