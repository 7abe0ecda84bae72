import fc from 'fast-check';
import { expect, test } from 'vitest';
import { piecesOf, readBack } from '../../electron/store/reading-back.ts';

const key = fc.constantFrom('a', 'b', '0', 'id', '__proto__');
const { loose } = fc.letrec((tie) => ({
  loose: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, undefined, 0, -0, NaN, Infinity, 'Lübeck’s'),
    fc.array(tie('loose'), { maxLength: 2 }),
    fc.dictionary(key, tie('loose'), { maxKeys: 2 }),
  ),
}));
const document = fc.record({ a: loose, b: loose });
const textOf = (state: unknown): string => piecesOf(state as object).join('');

test('a state reads back as its JSON text would, and the earlier one is left alone', () => {
  const property = fc.property(document, document, (before, value) => {
    const earlier = JSON.parse(JSON.stringify(before));
    expect(textOf(earlier)).toBe(JSON.stringify(before));
    const kept = readBack(value, earlier);
    expect(textOf(kept)).toBe(JSON.stringify(value));
    expect(kept).toStrictEqual(JSON.parse(JSON.stringify(value)));
    expect(JSON.stringify(kept)).toBe(JSON.stringify(value));
    expect(JSON.stringify(earlier)).toBe(JSON.stringify(before));
  });
  fc.assert(property, { seed: 1905, numRuns: 1000 });
});

test('what is unchanged is shared with the earlier state, and nothing with the new one', () => {
  const earlier = { forces: [{ coal: 9 }, { coal: 5 }] };
  const value = { forces: [{ coal: 9 }, { coal: 4 }, { coal: 1 }] };
  const kept = readBack(value, earlier) as typeof value;
  expect(kept.forces[0]).toBe(earlier.forces[0]);
  for (const force of value.forces) force.coal = 0;
  expect(kept).toEqual({ forces: [{ coal: 9 }, { coal: 4 }, { coal: 1 }] });
});

test('an item is shared though it has moved in its list', () => {
  const earlier = ['a', 'b', 'c'].map((id) => ({ id }));
  const value = ['c', 'd', 'b'].map((id) => ({ id }));
  const kept = readBack(value, earlier) as typeof value;
  expect(kept).toEqual(value);
  expect(kept.map((force) => earlier.indexOf(force))).toEqual([2, -1, 1]);
});
