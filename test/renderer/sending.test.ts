import { describe, expect, it } from 'vitest';
import { beginCampaign } from '../../electron/engine/campaign/begin.ts';
import { viewOf } from '../../electron/engine/campaign/view.ts';
import { WATCH } from '../../electron/engine/clock.ts';
import { errandsOf } from '../../renderer/log/errands.ts';
import { interceptBy, isAfter } from '../../renderer/signals/chase.ts';
import { candidatesFor, commandFor } from '../../renderer/war/sending.ts';
import { factsOf, play, playFor } from '../engine/campaign/play.ts';
import { emptySea, NOON, off, place, reportOf } from '../engine/campaign/sea.ts';

describe('FOR-1: sending a force after a report', () => {
  function sent(state) {
    const before = viewOf(state, 'germany');
    const [report] = before.reports;
    expect(isAfter(before.forces[0], report)).toBe(false);
    const after = play(state, interceptBy(before, 'germany', report.id)).state;
    expect(isAfter(viewOf(after, 'germany').forces[0], report)).toBe(true);
    return after;
  }

  it('searches for an enemy who is out of sight', () => {
    const state = emptySea('germany');
    place(state, 'germany');
    state.sides.find(({ id }) => id === 'germany').reports.push(reportOf(off(60), NOON));
    expect(sent(state).forces[0].order.kind).toBe('intercept');
  });

  it('brings to action an enemy who is in sight', () => {
    const state = emptySea('germany');
    place(state, 'germany', { classes: ['prinz-adalbert'] });
    place(state, 'entente', { classes: ['british-collier'], position: off(12) });
    const sighted = playFor(state, WATCH, { until: 'enemy-sighted' }).state;
    const held = play(sighted, { kind: 'stance', forceId: 'germany', stance: 'hold on' }).state;
    const chase = playFor(sent(held), WATCH, { until: 'battle-joined' });
    expect(factsOf(chase, 'battle-joined', 'germany')).toHaveLength(1);
  });
});

describe('WAR-3: sending a force to an objective', () => {
  const { state } = beginCampaign({ scenarioId: 'war-1905', side: 'germany', seed: 'tirpitz' });
  const view = viewOf(state, 'germany');

  it('names the operation for it', () => {
    const [directive] = view.war.directives;
    const [force] = candidatesFor(view, directive);
    const { forces } = play(state, commandFor(directive, force)).state;
    expect(forces.find(({ id }) => id === force.id).operation).toMatchObject({
      name: 'Hold the Bight',
      orders: 'Keep the sea in G8 for 16 hours, and return.',
    });
  });

  it('says why the card has no force to offer', () => {
    const detailWith = (forces) =>
      errandsOf({ view: { ...view, forces } }, { kind: 'objective-set' }).detail;
    const patrolling = { kind: 'patrol', waypoints: [] };
    expect(detailWith(view.forces)).not.toContain('could do it');
    expect(detailWith(view.forces.map((force) => ({ ...force, order: patrolling })))).toContain(
      'is busy',
    );
    expect(detailWith([])).toContain('you have no force that could do it');
  });
});
