import { expect, it } from 'vitest';
import { Audit } from '../../../electron/engine/campaign/audit.ts';
import { beginCampaign } from '../../../electron/engine/campaign/begin.ts';
import { PLAIN_SETUP } from '../../../electron/engine/campaign/setup.ts';
import { stepInPlace } from '../../../electron/engine/campaign/step.ts';
import { WATCH } from '../../../electron/engine/clock.ts';
import { readyMade } from '../../../electron/engine/room/repertory.ts';
import { beginRoom } from '../../../electron/engine/room/room-campaign.ts';
import { anyEdits } from './any-edits.ts';

const CASES = [
  ['least', 'breakout-1905', 'cruiser-action'],
  ['most', 'humber-1905', 'night-attack'],
  ['any', 'war-1905', 'heligoland'],
] as const;
const WATCHES = 10;

/** JSON would store NaN or Infinity as null. */
function expectFinite(value: unknown) {
  const odd: string[] = [];
  JSON.stringify(value, (key, each) => {
    if (typeof each === 'number' && !Number.isFinite(each)) odd.push(key);
    return each;
  });
  expect([...new Set(odd)]).toEqual([]);
}

it.each(CASES)(
  'plays on with every table edited, each figure at %s',
  (leaning, scenarioId, battleId) => {
    const edits = anyEdits(PLAIN_SETUP, 'edits', leaning);
    expect(Object.keys(edits).length).toBeGreaterThan(800);

    const { state } = beginCampaign({ scenarioId, seed: leaning, unattended: true });
    expect(stepInPlace(state, { kind: 'house rules', edits }).kind).toBe('done');
    const audit = new Audit(state);
    const until = state.now + WATCHES * WATCH;
    for (let steps = 0; state.now < until && !state.verdict; steps++) {
      expect(steps).toBeLessThan(WATCHES * 10);
      const result = stepInPlace(state, { kind: 'delegate' });
      if (result.kind !== 'done') throw new Error(`The campaign stalled: ${result.kind}`);
      expect(audit.faultsAfter(state, result.events)).toEqual([]);
    }
    expectFinite(state);

    const room = beginRoom(readyMade(battleId), 0, leaning, edits).state;
    const fought = stepInPlace(room, { kind: 'delegate' });
    expect(room.engagements).toHaveLength(1);
    expectFinite(fought);
  },
);
