import { describe, expect, it } from 'vitest';
import { sealedIn } from '../../../../electron/api/staff/envelopes.ts';
import { entriesOf } from '../../../../electron/diary/entries.ts';
import { logOf } from '../../../../electron/diary/log.ts';
import type { EnemyPlan } from '../../../../electron/engine/campaign/staff/enemy-plan.ts';
import { isUnderWrittenOrders } from '../../../../electron/engine/campaign/staff/envelopes.ts';
import { viewOf } from '../../../../electron/engine/campaign/view.ts';
import { DAY, HOUR } from '../../../../electron/engine/clock.ts';
import { scripted } from '../../dice/scripted.ts';
import { factOf, factsOf, forceIn, play, playFor, refusalOf, timesOf } from '../play.ts';
import { emptySea, middleOf, NOON, place } from '../sea.ts';

const [listed] = emptySea('germany').setup.scenario.sides[1].forces;
const PLAN: EnemyPlan = {
  name: 'North',
  orders: 'Look about.',
  forceId: listed.id,
  task: 'sail',
  waypoints: [middleOf('C6')],
  port: null,
  speedKn: 16,
  sailsInHours: 6,
};
const PLANS = [PLAN, { ...PLAN, name: 'South', waypoints: [middleOf('C8')] }];

function sealed(face: number, placing: object | null = { port: 'rosyth' }) {
  const state = emptySea('germany');
  place(state, 'germany', { port: 'heligoland', routine: true });
  if (placing) place(state, 'entente', { id: listed.id, routine: true, ...placing });
  return play(
    state,
    { kind: 'write for the enemy', plans: PLANS, blank: true },
    { dice: scripted({ envelope: face }) },
  );
}

describe('FOR-6: operations written for the enemy', () => {
  it.each([
    [1, ['North']],
    [2, ['South']],
    [3, []],
  ])('on a %i he begins %j', (face, names) => {
    const played = playFor(sealed(face).state, 8 * HOUR);
    expect(
      factsOf(played, 'operation-began', 'entente').map(({ operation }) => operation.name),
    ).toEqual(names);
  });

  it('are carried out at their hour, and the force is then its admiralty’s again', () => {
    const { state } = sealed(1);
    expect(isUnderWrittenOrders(state, forceIn({ state }, listed.id))).toBe(true);
    const played = playFor(state, 2 * DAY, { until: 'operation-ended' });
    expect(timesOf(played, 'left-port')).toEqual([NOON + 6 * HOUR]);
    expect(factsOf(played, 'ordered', 'entente').map(({ reason }) => reason)).toEqual([
      { kind: 'written', name: 'North' },
    ]);
    expect(isUnderWrittenOrders(played.state, forceIn(played, listed.id))).toBe(false);
  });

  it('call home a force that is at sea', () => {
    const played = playFor(sealed(1, { position: middleOf('C6') }).state, 2 * DAY, {
      until: 'envelope-acted-on',
    });
    expect(factsOf(played, 'entered-port', 'entente')).toHaveLength(1);
    expect(factOf(played, 'envelope-acted-on').upshot).toBe('sailed');
  });

  it('show their author the same, whichever is drawn and whether or not it can be done', () => {
    const seen = [sealed(1), sealed(2), sealed(3), sealed(1, null)].map((written) => {
      const later = playFor(written.state, 60 * HOUR);
      const events = [...written.events, ...later.events];
      const entries = entriesOf(events, later.state.setup.scenario);
      return {
        shown: [
          viewOf(later.state, 'germany'),
          logOf({
            scenario: later.state.setup.scenario,
            entries,
            notes: [],
            viewer: 'germany',
            player: 'germany',
          }),
          sealedIn(events, 'germany', false),
        ],
        opened: sealedIn(events, 'germany', true)[0].opened,
      };
    });
    for (const { shown } of seen) expect(shown).toEqual(seen[0].shown);
    expect(seen.map(({ opened }) => opened)).toEqual([
      { index: 0, upshot: 'sailed' },
      { index: 1, upshot: 'sailed' },
      { index: null, upshot: null },
      { index: 0, upshot: 'no force' },
    ]);
  });

  it.each<[Partial<EnemyPlan>, RegExp]>([
    [{ forceId: 'germany' }, /order of battle has no such force/],
    [{ waypoints: [] }, /at least one waypoint/],
    [{ task: 'patrol' }, /two or more waypoints/],
    [{ task: 'lay mines' }, /no ships that can lay mines/],
    [{ task: 'bombard', port: 'hull' }, /which of your ports/],
  ])('are refused with %j', (fault, words) => {
    const plans = [PLAN, { ...PLAN, ...fault }];
    expect(
      refusalOf(emptySea('germany'), { kind: 'write for the enemy', plans, blank: false }),
    ).toMatch(words);
  });
});
