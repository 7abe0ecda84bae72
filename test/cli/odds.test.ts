import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import type { Odds } from '../../electron/engine/campaign/encounters/odds.ts';
import { begin } from '../api/page.ts';
import { expectRefused, json, output } from './dogger.ts';

const odds = (options: string) => json<Odds>('odds', ...options.split(' '));

/** WIR-4's table, row by row of ENC-4's. */
const ENEMY_HEARS = [
  ...[0, 0, 1 / 108, 1 / 108],
  ...[0, 1 / 54, 1 / 54],
  ...[0, 1 / 36, 1 / 36],
  ...[1, 0, 1 / 18, 1 / 18],
];

function twelfths(first: number): number[] {
  return Array.from({ length: 14 }, (_, row) => (row >= first && row < first + 12 ? 1 / 12 : 0));
}

test.each([
  ['coastal', 0.64],
  ['coastal --night', 0.51],
  ['coastal --fog', 0.51],
  ['coastal --night --fog', 0.36],
  ['open', 0.3],
  ['open --night', 0.2],
  ['open --fog', 0.2],
  ['open --night --fog', 0.1],
])('--zone %s meets a vessel with a chance of exactly %d', (zone, chance) => {
  expect(odds(`--zone ${zone}`).encounter).toBe(chance);
});

test.each([
  ['coastal --coast own', 0],
  ['open', 1],
  ['coastal --coast hostile', 2],
])('--zone %s meets the twelve rows from %i, which are heard as printed', (zone, first) => {
  const { rows, enemyHears } = odds(`--zone ${zone}`);
  expect(rows).toEqual(twelfths(first));
  expect(enemyHears).toEqual(ENEMY_HEARS.map((chance) => expect.closeTo(chance, 14)));
});

test.each(['coastal --coast hostile', 'open --night --fog --as-printed'])(
  'a sample of --zone %s agrees within four standard errors',
  (zone) => {
    const squares = 200_000;
    const exact = odds(`--zone ${zone}`);
    const sample = odds(`--zone ${zone} --sample ${squares}`);
    const expectNear = (counted: number, chance: number, trials: number) =>
      expect(Math.abs(counted - chance)).toBeLessThanOrEqual(
        4 * Math.sqrt((chance * (1 - chance)) / trials),
      );

    expect(sample).not.toEqual(exact);
    expectNear(sample.encounter, exact.encounter, squares);
    const met = squares * exact.encounter;
    for (const [row, chance] of exact.rows.entries()) {
      expectNear(sample.rows[row]!, chance, met);
      expectNear(sample.enemyHears[row]!, exact.enemyHears[row]!, met * (chance || 1 / 14));
    }
  },
);

test('prints a table for a reader', () => {
  const text = output('odds', '--zone', 'Coastal', '--night');
  expect(text).toMatch(/^Chance of at least one vessel: 51.00%\n/);
  expect(text).toMatch(/^ +10 +Hostile warship +8.33% +100.00%$/m);
});

test.each([
  ['--night', "Required option '--zone <zone>'"],
  ['--zone inland', 'it must be one of coastal, open'],
  ['--zone open --coast allied', 'it must be one of own, hostile'],
  ['--zone open --sample 0', 'a whole number from 1'],
])('%s is refused', (options, cause) => {
  expectRefused(['odds', ...options.split(' ')], 2, cause);
});

test('odds are taken from a file of house rules, or from a campaign', async () => {
  const kept = (name: string) => fileURLToPath(new URL(`../saves/${name}`, import.meta.url));
  const edited = await json<Odds>('odds', kept('house-rules-1.dogger-rules'), '--zone', 'open');
  expect(edited.encounter).toBe(0.5);
  const sitting = await begin();
  const edits = { 'tables.modifiers.darkness': -2 };
  await sitting.move('command', { command: { kind: 'house rules', edits } });
  expect((await json<Odds>('odds', sitting.path, '--zone', 'open', '--night')).encounter).toBe(0.1);
});
