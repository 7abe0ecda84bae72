import { describe, expect, it } from 'vitest';
import type { Command } from '../../../../electron/engine/campaign/commands.ts';
import { whenToSail } from '../../../../electron/engine/campaign/tasks/timing.ts';
import { worldOf } from '../../../../electron/engine/campaign/umpire.ts';
import { DAY, HOUR, WATCH } from '../../../../electron/engine/clock.ts';
import { distance } from '../../../../electron/engine/plane.ts';
import { factOf, factsOf, forceIn, play, playFor, refusalOf, timesOf } from '../play.ts';
import { emptySea, NOON, off, OPEN_SEA, place, portAt, reportOf, sailingTo } from '../sea.ts';

const ours = { forceId: 'germany', speedKn: 15 };

describe('FOR-1: a sweep', () => {
  it('spreads the line, runs its route, closes up and goes home, as an operation', () => {
    const state = emptySea('germany');
    place(state, 'germany', { routine: true, classes: ['bremen', 'bremen'] });
    const ordered = play(state, { kind: 'sweep', ...ours, waypoints: [off(30)] });
    expect(forceIn(ordered, 'germany')).toMatchObject({
      searchLine: true,
      operation: { aim: 'Find the enemy.' },
    });
    const swept = playFor(ordered.state, WATCH);
    expect(factOf(swept, 'sweep-ended').scene.position).toEqual(off(30));
    expect(forceIn(swept, 'germany')).toMatchObject({
      searchLine: false,
      order: { port: 'heligoland' },
    });
  });

  it('takes a patrol back to its beat', () => {
    const state = emptySea('germany');
    const beat = [off(0, 20), off(0, -20)];
    place(state, 'germany', { routine: true, order: { kind: 'patrol', waypoints: beat } });
    const swept = playFor(
      play(state, { kind: 'sweep', ...ours, waypoints: [off(30)] }).state,
      WATCH,
    );
    expect(forceIn(swept, 'germany')).toMatchObject({ operation: null, order: { kind: 'patrol' } });
  });
});

describe('FOR-1: anchoring', () => {
  it('lies still for the hours named, and then goes home', () => {
    const state = emptySea('germany');
    place(state, 'germany');
    const ordered = play(state, { kind: 'anchor', ...ours, waypoints: [off(15)], hours: 5 });
    const lain = playFor(ordered.state, DAY, { until: 'weighed' });
    expect(factOf(lain, 'weighed').scene.position).toEqual(off(15));
    const [[anchored = 0], [weighed = 0]] = [timesOf(lain, 'anchored'), timesOf(lain, 'weighed')];
    expect(Math.floor((weighed - anchored) / HOUR)).toBe(5);
    expect(forceIn(lain, 'germany').order).toMatchObject({ port: 'heligoland' });
  });

  it('goes back to its anchorage when it has been drawn off', () => {
    const state = emptySea('germany');
    place(state, 'germany');
    const lying = playFor(
      play(state, { kind: 'anchor', ...ours, waypoints: [], hours: null }).state,
      WATCH,
    );
    forceIn(lying, 'germany').position = off(20);
    const back = playFor(lying.state, WATCH);
    expect(factOf(back, 'anchored').scene.position).toEqual(OPEN_SEA);
  });
});

describe('FOR-1: a rendezvous', () => {
  function apart(merge: boolean) {
    const state = emptySea('germany');
    place(state, 'germany', { position: off(-15) });
    place(state, 'germany', { id: 'other', position: off(45) });
    const meeting = { forceId: 'germany', withId: 'other', position: OPEN_SEA, merge };
    return play(state, { kind: 'rendezvous', ...meeting }).state;
  }

  it('has the first wait for the second, and makes one force of them if told to', () => {
    const met = playFor(apart(true), WATCH, { until: 'rendezvous-kept' });
    expect(met.state.forces).toMatchObject([{ id: 'other', position: OPEN_SEA, ships: [{}, {}] }]);
    expect(playFor(apart(false), WATCH).state.forces).toMatchObject([
      { position: OPEN_SEA },
      { position: OPEN_SEA },
    ]);
  });

  it('is given up twelve hours after the other was due', () => {
    const called = play(apart(true), { kind: 'stop', forceId: 'other' }).state;
    const waited = playFor(called, DAY, { until: 'task-given-up' });
    expect(timesOf(waited, 'task-given-up')).toEqual([NOON + 15 * HOUR]);
    expect(forceIn(waited, 'germany').order).toMatchObject({ port: 'heligoland' });
  });
});

describe('FOR-1: shadowing', () => {
  function sentAfter(enemy: boolean) {
    const state = emptySea('germany');
    place(state, 'germany', { classes: ['prinz-adalbert'] });
    if (enemy)
      place(state, 'entente', {
        classes: ['british-collier'],
        position: off(20),
        speedKn: 8,
        order: sailingTo(off(20, -200)),
      });
    state.sides
      .find(({ id }) => id === 'germany')
      ?.reports.push(reportOf(off(20), NOON, { courseDeg: 0 }));
    return play(state, { kind: 'shadow', forceId: 'germany', reportId: 'report' }).state;
  }

  it('follows even an enemy whom she could sink, without asking', () => {
    const followed = playFor(sentAfter(true), WATCH + HOUR);
    expect(factsOf(followed, 'stance-taken', 'germany')).toMatchObject([{ stance: 'shadow' }]);
    expect(followed.questions).toEqual([]);
    expect(factsOf(followed, 'battle-joined')).toEqual([]);
    expect(
      distance(forceIn(followed, 'germany').position, forceIn(followed, 'entente').position),
    ).toBeLessThan(15);
  });

  it('goes home when there is nobody to be found', () => {
    const blank = playFor(sentAfter(false), DAY, { until: 'task-given-up' });
    expect(factOf(blank, 'task-given-up').why).toBe('enemy lost');
    expect(forceIn(blank, 'germany').order).toMatchObject({ port: 'heligoland' });
  });
});

describe('FOR-1: a later sailing', () => {
  function inPort() {
    const state = emptySea('germany');
    place(state, 'germany', { port: 'heligoland' });
    return state;
  }
  const passage = { kind: 'sail', ...ours, waypoints: [OPEN_SEA], port: null } satisfies Command;

  it('arrives within the hour before the time that it was reckoned for', () => {
    const state = inPort();
    const from = forceIn({ state }, 'germany').position;
    const run = { side: 'germany', from, waypoints: [OPEN_SEA], speedKn: 15 };
    const sailAt = whenToSail(worldOf(state.setup), run, NOON + DAY);
    const sailed = playFor(play(state, { ...passage, sailAt }).state, 2 * DAY, {
      until: 'arrived',
    });
    expect(timesOf(sailed, 'left-port')).toEqual([sailAt]);
    expect(Math.floor((NOON + DAY - sailed.state.now) / HOUR)).toBe(0);
  });

  it('is cancelled by a new order', () => {
    const waiting = play(inPort(), { ...passage, sailAt: NOON + DAY }).state;
    const sailed = playFor(play(waiting, passage).state, WATCH);
    expect(
      distance(
        forceIn(sailed, 'germany').position,
        forceIn({ state: waiting }, 'germany').position,
      ),
    ).toBeGreaterThan(40);
  });
});

describe('FOR-1: an order that cannot be carried out', () => {
  const here = { ...ours, waypoints: [] };
  it.each<[string[], Command, string]>([
    [['braunschweig'], { kind: 'lay mines', ...here }, 'has no mines aboard'],
    [['pelikan'], { kind: 'lay mines', ...here }, 'Give it a place at sea'],
    [
      ['pelikan'],
      { kind: 'lay mines', ...here, waypoints: [portAt('hull')] },
      'inside the harbour of Hull',
    ],
    [['braunschweig'], { kind: 'sweep mines', ...here }, 'no small craft'],
    [
      ['s90'],
      { kind: 'bombard', ...here, port: 'hull' },
      'nothing that could harm the works at Hull',
    ],
    [['bremen'], { kind: 'bombard', ...here, port: 'bergen' }, 'Bergen is not an enemy port'],
    [['bremen'], { kind: 'bombard', ...here, port: 'rosyth' }, 'under the guns of Leith'],
    [['bremen'], { kind: 'bombard', ...here, port: 'atlantis' }, 'no such port'],
    [['bremen'], { kind: 'shadow', forceId: 'germany', reportId: 'none' }, 'too old'],
    [
      ['bremen'],
      {
        kind: 'rendezvous',
        forceId: 'germany',
        withId: 'germany',
        position: OPEN_SEA,
        merge: true,
      },
      'cannot meet itself',
    ],
    [
      ['bremen'],
      { kind: 'sweep', ...ours, waypoints: [OPEN_SEA], sailAt: NOON + 31 * DAY },
      'at most 30 days',
    ],
  ])('is refused in plain words: %j, %j', (classes, command, words) => {
    const state = emptySea('germany');
    place(state, 'germany', { classes, port: 'heligoland' });
    expect(refusalOf(state, command)).toContain(words);
  });
});
