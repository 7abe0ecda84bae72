import fc from 'fast-check';
import { expect, test } from 'vitest';
import { patchBetween, patched } from '../../electron/store/patch.ts';

const key = fc.constantFrom('a', 'b', 'id', '0', '1', 'x/y', '~', '');
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, true, 0, 1.5, 'a'),
    fc.array(tie('json'), { maxLength: 3 }),
    fc.dictionary(key, tie('json'), { maxKeys: 4 }),
  ),
}));
const document = fc.dictionary(key, json, { minKeys: 2 });

function stored<Json>(value: Json): Json {
  return JSON.parse(JSON.stringify(value));
}

test('a patch rebuilds the same JSON text, with its keys in the same order', () => {
  const property = fc.property(document, document, (before, after) => {
    const patch = stored(patchBetween(stored(before), stored(after)));
    expect(JSON.stringify(patched(stored(before), patch))).toBe(JSON.stringify(after));
  });
  fc.assert(property, { seed: 1905, numRuns: 2000 });
});

test('a patch holds only what has changed', () => {
  const before = { now: 1, forces: [{ id: 'a', coal: 9 }] };
  const after = { now: 1, forces: [{ id: 'a', coal: 8 }] };
  expect(patchBetween(before, after)).toEqual([
    { op: 'replace', path: '/forces/0/coal', value: 8 },
  ]);
});

test('an item that leaves a list does not rewrite those after it', () => {
  const [a, b, c] = ['a', 'b', 'c'].map((id, coal) => ({ id, coal }));
  expect(patchBetween({ forces: [a, b, c] }, { forces: [b, c] })).toEqual([
    { op: 'remove', path: '/forces/0' },
  ]);
});

test('nor does one that joins it, or goes to its end', () => {
  const [a, b, c] = ['a', 'b', 'c'].map((id, coal) => ({ id, coal }));
  expect(patchBetween([b, c], [a, b, c])).toEqual([{ op: 'add', path: '/0', value: a }]);
  expect(patchBetween([a, b, c], [b, c, a])).toEqual([
    { op: 'remove', path: '/0' },
    { op: 'add', path: '/2', value: a },
  ]);
});

test('a list is rebuilt however its items come, go, move or share an ID', () => {
  const list = fc.array(fc.record({ id: fc.nat(5), coal: fc.nat(1) }, { requiredKeys: [] }));
  const property = fc.property(list, list, (before, after) => {
    const patch = stored(patchBetween(stored(before), stored(after)));
    expect(JSON.stringify(patched(stored(before), patch))).toBe(JSON.stringify(after));
  });
  fc.assert(property, { seed: 1905, numRuns: 500 });
});
