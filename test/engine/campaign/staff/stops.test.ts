import { describe, expect, it } from 'vitest';
import { step } from '../../../../electron/engine/campaign/step.ts';
import { tell, umpireOf } from '../../../../electron/engine/campaign/umpire.ts';
import { viewOf } from '../../../../electron/engine/campaign/view.ts';
import { beginCampaign } from '../../../../electron/engine/campaign/begin.ts';
import { DAY, HOUR } from '../../../../electron/engine/clock.ts';
import { scripted } from '../../dice/scripted.ts';
import { ADVANCE, factOf, factsOf, play, playFor, timesOf } from '../play.ts';
import { emptySea, middleOf, NOON, off, place, portAt, reportOf } from '../sea.ts';
import { warSea } from './war-sea.ts';

const CRUISERS = [{ type: 'light cruiser' as const, count: 1 }];

function hearing(state, square: string, details = {}) {
  const report = reportOf(middleOf(square), state.now - HOUR, details);
  state.stories.push({ side: 'germany', arrives: state.now + 10, haven: 'Emden', report });
  return play(state, ADVANCE);
}

function idleFleet() {
  const state = warSea('germany');
  place(state, 'germany', { port: 'heligoland', routine: true });
  return state;
}

describe('CLK-1: a report in a war', () => {
  it('stops the clock if an idle force could get there, and says which', () => {
    const { state, halted } = hearing(idleFleet(), 'G8');
    expect(halted).toBe(true);
    expect(viewOf(state, 'germany').staff.stops).toMatchObject([
      { cause: 'report', responders: [{ forceId: 'germany' }] },
    ]);
    expect(viewOf(state, 'entente').staff.stops).toEqual([]);
    expect(viewOf(play(state, ADVANCE).state, 'germany').staff.stops).toEqual([]);
  });

  it.each([
    ['is out of reach', 'C2', () => undefined],
    ['has no coal', 'G8', (state) => (state.forces[0].ships[0].coalT = 100)],
    ['is the admiralty’s', 'G8', (state) => state.staff.handedOver.push('germany')],
    ['is not to be troubled', 'G8', (state) => state.staff.muted.push('report')],
  ])('does not if the force %s', (_, square, change) => {
    const state = idleFleet();
    change(state);
    expect(hearing(state, square).halted).toBe(false);
  });

  it('does not for a picket or two, as it does for a flotilla', () => {
    const halts = (count) =>
      hearing(idleFleet(), 'G8', { ships: [{ type: 'destroyer', count }] }).halted;
    expect([halts(2), halts(5)]).toEqual([false, true]);
  });

  it('stops it again for the same news only when it has become firm', () => {
    const rumour = hearing(idleFleet(), 'G8');
    const again = hearing(rumour.state, 'G8');
    const firm = hearing(again.state, 'G8', { ships: CRUISERS });
    const firmAgain = hearing(firm.state, 'G8', { ships: CRUISERS });
    expect([again.halted, firm.halted, firmAgain.halted]).toEqual([false, true, false]);
  });
});

it('CLK-1: a rumour from the same waters is let be for four days', () => {
  const haltsAfter = (days) => {
    const { state } = hearing(idleFleet(), 'G8');
    state.staff.muted.push('counsel');
    return hearing(playFor(state, days * DAY).state, 'G8').halted;
  };
  expect([haltsAfter(3), haltsAfter(4.5)]).toEqual([false, true]);
});

it.each([
  ['sunk', true],
  ['damaged', true],
  ['unhurt', false],
])('CLK-1: a raider %s on the ocean stops the clock: %s', (fate, halted) => {
  const umpire = umpireOf(idleFleet(), scripted());
  const raider = { side: 'germany', ship: { id: 'berlin', name: 'Berlin' }, fate, points: 0 };
  const hunter = { side: 'entente', ship: null, fate: 'damaged', points: 0 };
  tell(umpire, ['germany', 'entente'], { kind: 'atlantic-action', raider, hunter });
  expect(umpire.halted).toBe(halted);
});

describe('CLK-1: the staff', () => {
  it('reports a lull after five days, with the forces that lie idle', () => {
    const state = idleFleet();
    state.staff.muted.push('counsel');
    const played = playFor(state, 7 * DAY, { until: 'lull-reported' });
    expect(played).toMatchObject({ halted: true, state: { now: NOON + 116 * HOUR } });
    expect(factOf(played, 'lull-reported').idle).toMatchObject([{ id: 'germany' }]);
  });

  it('does not count the days that the program played as a lull', () => {
    let state = idleFleet();
    state.staff.muted.push('counsel');
    while (state.now < NOON + 6 * DAY) state = play(state, { kind: 'delegate' }).state;
    const played = playFor(state, 7 * DAY, { until: 'lull-reported' });
    expect(factOf(played, 'lull-reported').days).toBe(5);
  });

  it('reminds the player of a force left at sea, on the second morning and every third after', () => {
    const state = warSea('germany');
    place(state, 'germany');
    const played = playFor(state, 5 * DAY);
    expect(timesOf(played, 'lying-idle')).toEqual([NOON + 44 * HOUR, NOON + 116 * HOUR]);
    expect(
      viewOf(playFor(state, 2 * DAY, { until: 'lying-idle' }).state, 'germany').staff.stops,
    ).toMatchObject([{ kind: 'lying-idle', force: { id: 'germany' } }]);
  });

  it.each([
    ['stops for the last operation to come home', true, [{ cause: 'home' }]],
    ['runs on while another is out', false, []],
  ])('%s', (_, routine, stops) => {
    const state = warSea('germany');
    const port = portAt('heligoland');
    const order = { kind: 'sail' as const, waypoints: [port], port: 'heligoland', resume: [] };
    place(state, 'germany', { position: { x: port.x - 10, y: port.y }, order });
    place(state, 'germany', { id: 'other', routine });
    expect(playFor(state, DAY, { until: 'entered-port' }).state.staff.stops).toMatchObject(stops);
  });

  it('reminds the player once of an objective to which nothing has been sent', () => {
    const { state } = beginCampaign({ scenarioId: 'war-1905', side: 'germany', seed: 'looming' });
    state.forces = state.forces.filter(({ id }) => id === 'i-squadron');
    const [{ id, due }] = viewOf(state, 'germany').war.directives;
    const reminders = playFor(state, due - state.now).events.filter(
      ({ fact }) => fact.kind === 'objective-looming' && fact.directive.id === id,
    );
    expect(reminders).toHaveLength(1);
    expect(due - reminders[0].at).toBeGreaterThanOrEqual(2 * DAY);
  });
});

describe('FOR-2: standing orders for a sighting', () => {
  function inSight(state = emptySea('germany')) {
    place(state, 'germany');
    place(state, 'entente', { position: off(11) });
    return state;
  }

  it('are made by “always do this”, for enemies of that strength only', () => {
    const state = inSight();
    const asked = step(state, ADVANCE, {}, scripted());
    if (asked.kind !== 'asking') throw new Error('Nothing was asked.');
    const done = step(state, ADVANCE, { [asked.key]: { choice: 'run', always: true } }, scripted());
    expect(done).toMatchObject({
      state: { staff: { sightingOrders: { weaker: 'ask', even: 'ask', stronger: 'run' } } },
    });
  });

  it('settle it unasked', () => {
    const ordered = play(inSight(), { kind: 'sighting order', match: 'stronger', order: 'shadow' });
    const played = play(ordered.state, ADVANCE);
    expect(played.questions).toEqual([]);
    expect(factOf(played, 'stance-taken', 'germany')).toMatchObject({
      stance: 'shadow',
      by: 'standing order',
    });
  });

  it('are not needed, in a war, for the like of an enemy just decided about', () => {
    const first = play(inSight(warSea('germany')), ADVANCE, { choice: 'run' });
    first.state.touches = [];
    const second = play(first.state, ADVANCE);
    expect([first.questions.length, second.questions.length]).toEqual([1, 0]);
    expect(factsOf(second, 'stance-taken', 'germany')[0]?.stance).toBe('run');
  });
});

describe('HND-2: an action in a war', () => {
  it.each([
    ['is left to a base’s patrol', 'heligoland', 0],
    ['of any other force waits for the player', null, 1],
  ])('%s', (_, pool, waiting) => {
    const state = warSea('germany');
    const { ships } = place(state, 'germany', { routine: true, pool, since: state.now });
    ships[0].condition.engineDamage = 0.5;
    place(state, 'entente', { position: off(2) });
    const played = play(state, ADVANCE);
    expect(factsOf(played, 'battle-joined', 'germany')).not.toEqual([]);
    expect(played.state.openBattles).toHaveLength(waiting);
  });
});
