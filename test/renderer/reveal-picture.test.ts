import { expect, test } from 'vitest';
import { northSea } from '../../electron/engine/chart/north-sea.ts';
import { nightOver } from '../../electron/engine/chart/night.ts';
import { HOUR } from '../../electron/engine/clock.ts';
import { ALL_DAY, steadied } from '../../renderer/reveal/picture.ts';
import { MIDNIGHT, NOON } from '../engine/campaign/sea.ts';

const shadeAt = (at: number) => steadied(nightOver(northSea(), at), { width: 660, height: 720 });

test('the reveal’s night is painted afresh only while dusk or dawn is on the chart', () => {
  expect(shadeAt(NOON)).toBe(ALL_DAY);
  expect(shadeAt(MIDNIGHT)).toBe(shadeAt(MIDNIGHT + 10));
  expect(shadeAt(MIDNIGHT)).not.toBe(ALL_DAY);
  expect(shadeAt(NOON + 8 * HOUR)).toEqual(nightOver(northSea(), NOON + 8 * HOUR));
});
