import { expect, test } from 'vitest';
import { NO_ASKS } from '../../electron/engine/campaign/asks.ts';
import { isOwn, withChoice } from '../../renderer/dice/choices.ts';
import { keysOf, strike } from '../../renderer/dice/die-keys.ts';
import { linesOf, resultOf } from '../../renderer/dice/throws.ts';

test.each([2, 6, 10, 12, 20])('each face of a d%i is one key', (sides) => {
  const faces = keysOf(sides).map((key) => strike(sides, '', key));
  expect(faces).toEqual(Array.from({ length: sides }, (_, face) => face + 1));
});

test.each([
  [10, '', '0', 10],
  [12, '', 'w', 12],
  [12, '', 'e', null],
  [6, '', '7', null],
  [100, '', '0', '0'],
  [100, '0', '7', 7],
  [100, '0', '0', 100],
  [30, '3', '1', null],
  [30, '0', '0', null],
  [1000, '00', '0', 1000],
])('a d%i, after “%s”, reads %s as %s', (sides, figures, key, read) => {
  expect(strike(sides, figures, key)).toBe(read);
});

test('a throw that hangs on another is called for only by its faces', () => {
  const plain = { rule: 'X', sides: 6, count: 1, modifiers: [], added: 0, bands: [], after: null };
  const throws = [
    { ...plain, title: 'To hit' },
    { ...plain, title: 'Where', after: { place: 0, faces: [1, 2] } },
    { ...plain, title: 'Next', count: 2, added: 1, bands: [{ from: 8, to: 8, text: 'Eight' }] },
  ];
  const titles = (faces: number[]) => linesOf(throws, faces).map(({ thrown }) => thrown.title);
  expect(titles([3])).toEqual(['To hit', 'Next']);
  expect(titles([2])).toEqual(['To hit', 'Where', 'Next']);
  expect(linesOf(throws, [3, 3, 4]).map(resultOf)).toEqual([null, 'Eight']);
});

test('a force is an exception until the choice is made for all', () => {
  const one = withChoice(NO_ASKS, 'wireless', 'scouts', true);
  expect([isOwn(one, 'wireless', 'scouts'), isOwn(one, 'wireless', 'fleet')]).toEqual([
    true,
    false,
  ]);
  expect(withChoice(one, 'wireless', 'scouts', false)).toEqual(NO_ASKS);
  const all = withChoice(one, 'wireless', null, true);
  expect(all).toEqual({ ...NO_ASKS, kinds: { wireless: true } });
  expect(isOwn(withChoice(all, 'wireless', 'scouts', false), 'wireless', 'scouts')).toBe(false);
});
