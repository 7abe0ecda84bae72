import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../../electron/engine/refusal.ts';
import {
  diceInWords,
  eachDie,
  parseDice,
  totalOfFaces,
} from '../../../electron/engine/tables/dice-expression.ts';
import { diceInText } from '../../../electron/engine/tables/dice-in-text.ts';
import { distributionOf, totalsOf } from '../../../electron/engine/tables/distribution.ts';
import { fittingDice } from '../../../electron/engine/tables/fitting-dice.ts';
import { examine, mendedRows } from '../../../electron/engine/tables/mends.ts';
import { holds } from '../../../electron/engine/tables/ranges.ts';

test.each([
  ['d6', '1d6'],
  ['2D6 + 1', '2d6+1'],
  ['1d12 +/- 1', '1d12 ±1'],
  ['1d10−1', '1d10-1'],
  ['d%', '1d100'],
  ['D66', 'd66'],
  ['3W6', '3d6'],
  ['1d6+1d4', '1d6+1d4'],
  ['2d6*10', '2d6×10'],
  ['2 DAv', '2dAv'],
])('%s is %s', (text, words) => {
  expect(diceInWords(parseDice(text))).toBe(words);
});

test.each([
  ['101d6', 'at most 100 dice'],
  ['60d6+41d4', 'at most 100 dice'],
  ['1d99999', '10,000 sides'],
  ['100d1000', 'at most 10,000 totals'],
  ['2d20kh1', 'is not dice'],
  ['1 2d6', 'is not dice'],
])('%s is refused', (text, message) => {
  expect(() => distributionOf(parseDice(text))).toThrow(message);
});

test.each(['2d6', 'd66', '1d6-1d4+2', '2dAv', '1d4×10+1d3', '1d3-2d4×2'])(
  'the odds of %s are those of counting every throw',
  (text) => {
    const dice = parseDice(text);
    const throws = eachDie(dice).reduce(
      (all, { sides }) =>
        all.flatMap((faces) => Array.from({ length: sides }, (_, face) => [...faces, face + 1])),
      [[]],
    );
    const totals = throws.map((faces) => totalOfFaces(dice, faces));
    const { least, chances } = distributionOf(dice);
    expect(chances).toEqual(
      chances.map(
        (_, place) => totals.filter((each) => each === least + place).length / totals.length,
      ),
    );
    expect(totalsOf(dice)).toEqual([...new Set(totals)].sort((a, b) => a - b));
  },
);

test('the rarest total of a hundred dice keeps its chance', () => {
  expect(distributionOf(parseDice('100d6')).chances.at(-1) * 6 ** 100).toBeCloseTo(1, 9);
});

test('any text is refused, or is dice that read back the same', () => {
  const piece = fc.oneof(
    fc.constantFrom('d6', '2d', '+d', 'W', '+', '-', '±', '%', 'x', ' ', '66', 'av', '0', '+1'),
    fc.nat(200).map(String),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  let read = 0;
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 5 }), (parts) => {
      let dice;
      try {
        dice = parseDice(`d${parts.join('')}`);
      } catch (error) {
        return error instanceof Refusal;
      }
      read++;
      expect(parseDice(diceInWords(dice))).toEqual(dice);
    }),
    { seed: 1905, numRuns: 1000 },
  );
  expect(read).toBeGreaterThan(50);
});

test.each([
  ['1d6 trawlers and D3+1 drifters', ['1d6', 'D3+1']],
  ['A wreck in D6, cleared in D6 days', ['D6']],
  ['2d6×10 tons - 3 hours', ['2d6×10']],
  ['Squares C4 and D5 are mined; pay 2d', []],
])('the dice in “%s”', (text, written) => {
  expect(diceInText(text).map((each) => each.written)).toEqual(written);
});

const each = (from, to) =>
  Array.from({ length: to - from + 1 }, (_, row) => ({
    from: from + row,
    to: from + row,
    text: '',
  }));

test.each([
  ['2d12', 0, 13, '1d12 ±1'],
  ['2d8', -1, 10, '1d8 ±2'],
  ['2d10', 1, 10, '1d10'],
  ['1d6', 2, 12, '2d6'],
  ['1d10', 0, 9, '1d10-1'],
  ['2d6', 1, 13, '2d6 ±1'],
  ['2d6', 2, 11, null],
  ['2d6', 2, 12, null],
  [null, 3, 18, '3d6'],
  [null, 1, 7, '1d7'],
])('headed %s, rows %i to %i suggest %s', (named, from, to, wanted) => {
  const dice = fittingDice(each(from, to), named && parseDice(named));
  expect(dice && diceInWords(dice)).toBe(wanted);
});

test('rows that skip 17 to 20 are for a d66', () => {
  const rows = each(11, 66).filter(({ from }) => from % 10 >= 1 && from % 10 <= 6);
  expect(diceInWords(fittingDice(rows, null))).toBe('d66');
});

test('problems are found exactly where there are some, and taking any mend ends in none', () => {
  const row = fc
    .tuple(fc.integer({ min: 0, max: 14 }), fc.nat(4), fc.nat(9))
    .map(([from, more, open]) => ({
      from: open === 0 ? null : from,
      to: open === 1 ? null : from + more,
      text: 'x',
    }));
  const dice = parseDice('2d6');
  const isSound = (rows) =>
    totalsOf(dice).every((total) => rows.filter((one) => holds(one, total)).length === 1);
  fc.assert(
    fc.property(fc.array(row, { minLength: 1, maxLength: 6 }), fc.nat(5), (given, choice) => {
      let rows = [{ from: 7, to: 7, text: 'kept' }, ...given];
      for (let mended = 0; ; mended++) {
        const [problem] = examine(dice, rows).problems;
        if (!problem) break;
        expect(mended).toBeLessThan(40);
        rows = mendedRows(rows, problem.mends[choice % problem.mends.length], { text: '' });
      }
      expect(isSound(rows)).toBe(true);
    }),
    { seed: 1905, numRuns: 100 },
  );
});
