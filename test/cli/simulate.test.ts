import { expect, test, vi } from 'vitest';
import * as simulation from '../../electron/engine/campaign/simulation.ts';
import { factsOf } from '../engine/campaign/play.ts';
import { BREAKOUT, expectRefused, json } from './dogger.ts';

test('counts the wins and the means of runs seeded TEXT-1, TEXT-2', () => {
  const simulate = vi.spyOn(simulation, 'simulate');
  const result = json('simulate', ...BREAKOUT, '--runs', '2', '--seed', 'cli');
  const runs = simulate.mock.results.map(({ value }) => value as simulation.Simulated);
  expect(runs.map(({ state }) => state.seed)).toEqual(['cli-1', 'cli-2']);

  const wins = (side: string | null) =>
    runs.filter(({ state }) => state.verdict?.winner === side).length;
  const mean = (kind: 'battle-fought' | 'civilian-met') =>
    runs.flatMap((run) => factsOf(run, kind)).length / 2;

  expect(result).toMatchObject({
    runs: 2,
    sides: [
      { name: 'Germany', wins: wins('germany') },
      { name: 'The Entente', wins: wins('entente') },
    ],
    draws: wins(null),
    battles: mean('battle-fought'),
  });
  expect(mean('civilian-met')).toBeGreaterThan(0);
  expect(result.encounters).toBeGreaterThanOrEqual(mean('civilian-met'));
});

test.each([
  [BREAKOUT, 2, "Required option '--runs <n>'"],
  [[...BREAKOUT, '--runs', '0'], 2, 'a whole number from 1'],
  [[...BREAKOUT, '--runs', '1', '--opponent', 'idle'], 1, 'Say with --side'],
  [[...BREAKOUT, '--runs', '1', '--side', 'germany'], 1, 'give one of them'],
  [[...BREAKOUT, '--runs', '1', '--temper', 'bold', '--side', 'peru'], 1, 'no side called “peru”'],
  [[...BREAKOUT, '--runs', '1', '--temper', 'rash'], 2, 'one of cautious, steady, bold'],
  [['--scenario', 'jutland', '--runs', '1'], 1, 'no scenario called “jutland”'],
])('%j is refused', (options, status, cause) => {
  expectRefused(['simulate', ...options], status, cause);
});
