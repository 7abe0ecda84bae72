import { expect, test } from 'vitest';
import { beginCampaign } from '../../../../electron/engine/campaign/begin.ts';
import { setupFrom } from '../../../../electron/engine/campaign/scenarios/check/check.ts';
import { chartOf } from '../../../../electron/engine/chart/chart-of.ts';
import { play } from '../../campaign/play.ts';
import { farEast } from '../../campaign/scenarios/documents.ts';
import { playToVerdict } from '../../campaign/scenarios/trial.ts';
import { anySea, strait } from './seas.ts';

const SEEDS = ['sea 1', 'sea 2', 'sea 3'];
const NORTH_SEA = /North Sea|Atlantic|Kiel|Heligoland|Dogger|Skagerrak|Scapa|Shetland/;

// The simulation audits every step, and throws if a ship is ashore or the clock stalls.
test.each(SEEDS)('both admiralties fight a war on any sea: %s', (seed) => {
  const sea = anySea(seed, 0.01);
  const document = farEast(sea);
  Object.assign(document.scenario, { scope: 'war', lengthHours: 12 * 24 });
  const { events, prose } = playToVerdict(document, seed);
  const sailed = events.flatMap(({ fact, knownTo }) => (fact.kind === 'left-port' ? knownTo : []));
  expect(new Set(sailed).size).toBe(2);
  expect(prose.filter((line) => NORTH_SEA.test(line))).toEqual([]);
});

test.each(SEEDS)('a raid on a port is sailed and fought on any sea: %s', (seed) => {
  const sea = anySea(seed, 0.01);
  const document = farEast(sea);
  const [raider, defender] = document.scenario.sides;
  const { port } = defender.forces[0]!;
  raider.objectives = [{ kind: 'bombard', text: 'Shell it', ships: [], port, pointsEach: 50 }];
  defender.objectives = [{ kind: 'defend', text: 'Hold it', ships: [], port, pointsEach: 50 }];
  raider.forces[0]!.plans = [{ kind: 'bombard', waypoints: [], port }];
  document.scenario.lengthHours = 120;
  const { events } = playToVerdict(document, seed);
  const battles = events.flatMap(({ fact }) => (fact.kind === 'battle-fought' ? fact.account : []));
  expect(battles.length).toBeGreaterThan(0);
  expect(battles.filter(({ scene }) => !chartOf({ sea }).isSea(scene.position))).toEqual([]);
});

test('a breakout leaves by the way out, and not by row 1 as in the North Sea', () => {
  const document = farEast(strait({ gate: { name: 'the Pacific', at: { x: 3, y: 4.8 } } }));
  document.scenario.scope = 'war';
  const setup = setupFrom(document);
  const { state } = beginCampaign({ setup, seed: 'out', side: 'first' });
  const forceId = 'Japan Cruisers';
  const order = {
    kind: 'break out' as const,
    forceId,
    waypoints: [{ x: 120, y: 10 }],
    speedKn: 12,
  };
  expect(play(state, order).state.war.outward[forceId]).toEqual(setup.scenario.gate.position);
});
