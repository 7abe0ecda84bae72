import { describe, expect, it } from 'vitest';
import { viewOf } from '../../../electron/engine/campaign/view.ts';
import { HOUR, minuteOf, WATCH } from '../../../electron/engine/clock.ts';
import { meet } from './meeting.ts';
import { ADVANCE, factsOf, play } from './play.ts';
import { emptySea, NOON, off, place, reportOf, sailingTo } from './sea.ts';

describe('CLK-1', () => {
  it('moves every force through the same four hours', () => {
    const state = emptySea('germany');
    place(state, 'germany', { order: sailingTo(off(100)), speedKn: 12 });
    place(state, 'entente', { position: off(-100), order: sailingTo(off(-100, 100)), speedKn: 18 });
    const played = play(state, ADVANCE);
    expect(played).toMatchObject({ halted: false, state: { now: NOON + WATCH } });
    expect(played.state.forces.map(({ position }) => position)).toEqual([off(48), off(-100, 72)]);
    expect(viewOf(played.state, 'germany').turn).toBe(viewOf(state, 'germany').turn + 1);
  });

  it('stops when the player is needed, and then finishes the same watch', () => {
    const state = emptySea('germany');
    place(state, 'germany', { order: sailingTo(off(14.9)) });
    const stopped = play(state, ADVANCE);
    expect(stopped).toMatchObject({ halted: true, state: { now: NOON + HOUR } });
    expect(play(stopped.state, ADVANCE).state.now).toBe(NOON + WATCH);
  });

  it('does not stop for the enemy’s affairs', () => {
    const state = emptySea('germany');
    place(state, 'entente', { order: sailingTo(off(5)) });
    const played = play(state, ADVANCE);
    expect(factsOf(played, 'arrived', 'entente')).toHaveLength(1);
    expect(played).toMatchObject({ halted: false, state: { now: NOON + WATCH } });
  });

  it.each([
    ['pass', false],
    ['sink', true],
  ] as const)('after "%s" to a civilian, stopping is %s', (choice, halted) => {
    expect(meet({ vessel: 12 }, { choice }).halted).toBe(halted);
  });

  it.each([
    { news: 'fresh and near', ageHours: 11, eastNm: -100, again: false, halted: true },
    { news: 'stale', ageHours: 13, eastNm: -100, again: false, halted: false },
    { news: 'far from any operation', ageHours: 1, eastNm: -250, again: false, halted: false },
    { news: 'known already', ageHours: 1, eastNm: -100, again: true, halted: false },
  ])('for a report that is $news, stopping is $halted', ({ ageHours, eastNm, again, halted }) => {
    const state = emptySea('germany');
    place(state, 'germany');
    const report = reportOf(off(eastNm), NOON - ageHours * HOUR);
    state.stories.push({ side: 'germany', arrives: NOON + 10, haven: 'Emden', report });
    state.staff.alarms.push({ at: NOON - 20 * HOUR, position: off(0), firm: false });
    if (again) state.staff.alarms.push({ at: NOON - HOUR, position: report.position, firm: true });
    expect(play(state, ADVANCE).halted).toBe(halted);
  });

  it.each([
    ['1905-04-29T12:00Z', 'day'],
    ['1905-04-29T19:45Z', 'twilight'],
    ['1905-04-29T21:00Z', 'dark'],
    ['1905-06-21T20:00Z', 'day'],
    ['1905-12-21T17:00Z', 'dark'],
  ])('at %s, E6 is in %s', (time, light) => {
    const state = emptySea('germany', minuteOf(new Date(time)));
    place(state, 'germany');
    expect(viewOf(state, 'germany').scene?.light).toBe(light);
  });

  it('sees further under the full moon than under the new', () => {
    const visibilities = ['1905-04-19T23:00Z', '1905-05-04T23:00Z'].map((time) => {
      const state = emptySea('germany', minuteOf(new Date(time)));
      place(state, 'germany');
      return viewOf(state, 'germany').scene?.visibilityNm;
    });
    expect(visibilities).toEqual([4, 2]);
  });
});
