import { expect } from 'vitest';
import { entriesOf } from '../../../../electron/diary/entries.ts';
import { plainText } from '../../../../electron/diary/prose.ts';
import {
  problemsOf,
  setupFrom,
} from '../../../../electron/engine/campaign/scenarios/check/check.ts';
import type { ScenarioDocument } from '../../../../electron/engine/campaign/scenarios/document.ts';
import { simulate } from '../../../../electron/engine/campaign/simulation.ts';
import { chartOf } from '../../../../electron/engine/chart/chart-of.ts';
import { mutated } from './mutations.ts';

const UNFIT = /undefined|NaN|Infinity|\[object/;

/** Makes so many changes, and keeps each after which the check still passes. Gives how many it refused. */
export function evolve(original: ScenarioDocument, seed: string, changes: number) {
  let [document, refused] = [original, 0];
  for (let change = 0; change < changes; change++) {
    const next = mutated(document, `${seed}/${change}`);
    const problems = problemsOf(next);
    for (const { message } of problems) expect(message).not.toMatch(UNFIT);
    if (problems.length === 0) document = next;
    else refused++;
  }
  return { document, refused };
}

/** One side gives random orders, or with no `place` the program has both. The books are audited at every step. */
export function playToVerdict(document: ScenarioDocument, seed: string, place?: number) {
  const setup = setupFrom(document);
  const side = place === undefined ? undefined : setup.scenario.sides[place]!.id;
  const { state, events } = simulate(
    setup,
    seed,
    side ? { opponent: { side, plays: 'random' } } : {},
  );
  expect(state.verdict, seed).not.toBeNull();
  const stored = JSON.stringify([{ ...state, setup: null }, events], (_, value) =>
    typeof value === 'number' && !Number.isFinite(value) ? String(value) : value,
  );
  expect(stored.match(/.{80}(NaN|Infinity)/)?.[0], seed).toBeUndefined();
  const prose = entriesOf(events, setup.scenario, undefined, chartOf(setup)).map((entry) =>
    plainText(entry.prose),
  );
  expect(
    prose.filter((line) => UNFIT.test(line)),
    seed,
  ).toEqual([]);
  return { state, events, prose };
}
