import { describe, expect, it } from 'vitest';
import { ACTIONS } from '../../../electron/engine/tables/house-tables.ts';
import { found, sideOf } from '../../../electron/engine/campaign/sides.ts';
import type { Campaign } from '../../../electron/engine/campaign/state.ts';
import { WATCH } from '../../../electron/engine/clock.ts';
import { distance, sum } from '../../../electron/engine/plane.ts';
import { facesOf, scripted } from '../dice/scripted.ts';
import { meet, OWN_COAST } from './meeting.ts';
import { factOf, forceIn, play, playFor, rollsOf } from './play.ts';
import { MIDNIGHT, NOON, off, place, sailingTo, SIDES } from './sea.ts';

const [OWN, NEUTRAL, ENEMY_BOAT, ENEMY_STEAMER] = [2, 8, 11, 12];

describe('ENC-11', () => {
  it.each(SIDES)('has the captains of %s leave enemy boats alone, except inshore', (side) => {
    const by = 'program';
    const inshore = meet({ vessel: ENEMY_BOAT + 1 }, { side, by, square: OWN_COAST[side] });
    const atSea = meet({ vessel: ENEMY_BOAT }, { side, by });
    expect(factOf(atSea, 'civilian-dealt-with').action).toBe('pass');
    expect(factOf(inshore, 'civilian-dealt-with').action).toBe('prize');
  });

  const CASES = [OWN, NEUTRAL, ENEMY_BOAT, ENEMY_STEAMER].flatMap((vessel) =>
    ACTIONS.map((choice) => ({ vessel, choice })),
  );

  it.each(CASES)('charges what it showed for "$choice" on row $vessel', ({ vessel, choice }) => {
    const played = meet({ vessel }, { choice });
    const [question] = played.questions;
    if (question?.kind !== 'civilian') throw new Error('Nothing was asked.');
    const { cost } = found(
      question.choices.find((each) => each.choice === choice),
      choice,
    );
    const { points, opinion } = sideOf(played.state, 'germany');
    expect(question.choices.map((each) => each.choice)).toEqual([
      'pass',
      'avoid',
      'search',
      'prize',
      'sink',
    ]);
    expect({
      minutes: forceIn(played, 'germany').delayedUntil - NOON,
      points: points.shipping,
      opinion: sum(Object.values(opinion)),
    }).toEqual(cost);
  });

  it('holds the force up for the time that it costs', () => {
    const { state } = meet(
      { vessel: NEUTRAL },
      { choice: 'search', force: { order: sailingTo(off(100)), speedKn: 12 } },
    );
    const from = forceIn({ state }, 'germany').position;
    expect(distance(from, forceIn(playFor(state, WATCH), 'germany').position)).toBeCloseTo(
      12 * 3.25,
      0,
    );
  });

  it.each([
    { choice: 'prize', at: NOON, on: [1], opinion: -6 },
    { choice: 'sink', at: NOON, on: [1], opinion: -12 },
    { choice: 'sink', at: MIDNIGHT, on: [1, 2], opinion: -12 },
  ] as const)(
    'finds that a boat is neutral on $on, after "$choice"',
    ({ choice, at, on, opinion }) => {
      const opinions = facesOf(6).map((face) => {
        const { state } = meet({ vessel: ENEMY_BOAT, 'really-neutral': face }, { choice, at });
        return sum(Object.values(sideOf(state, 'germany').opinion));
      });
      expect(opinions).toEqual(facesOf(6).map((face) => (face <= on.length ? opinion : 0)));
    },
  );

  it('lets the enemy hear gunfire on a secret 5 or 6', () => {
    const heard = facesOf(6).filter((face) => {
      const played = meet({ vessel: ENEMY_STEAMER, 'gunfire-heard': face }, { choice: 'sink' });
      expect(rollsOf(played, 'ENC-11')).toMatchObject([{ secret: true }]);
      return sideOf(played.state, 'entente').reports.some(({ source }) => source === 'gunfire');
    });
    expect(heard).toEqual([5, 6]);
  });

  it.each([
    { talks: 2, enemyNm: 70, master: 'silent', reports: 0 },
    { talks: 3, enemyNm: 70, master: 'news', reports: 1 },
    { talks: 3, enemyNm: 80, master: 'saw nothing', reports: 0 },
  ])(
    'gets "$master" from a master on $talks, $enemyNm miles from the enemy',
    ({ talks, enemyNm, master, reports }) => {
      const prepare = (state: Campaign): void =>
        void place(state, 'entente', { position: off(enemyNm), since: NOON - 1 });
      const played = meet(
        { vessel: NEUTRAL, 'master-talks': talks },
        { choice: 'search', prepare },
      );
      expect(factOf(played, 'civilian-dealt-with').master).toBe(master);
      expect(sideOf(played.state, 'germany').reports).toHaveLength(reports);
    },
  );

  it.each([
    [4, 0],
    [5, 2],
  ])('on a contraband die of %i scores %i', (contraband, points) => {
    const { state } = meet({ vessel: NEUTRAL, contraband }, { choice: 'search' });
    expect(sideOf(state, 'germany').points.shipping).toBe(points);
  });

  it('follows a standing order unasked', () => {
    const prepare = (state: Campaign): void => {
      sideOf(state, 'germany').standingOrders['hostile steamer'] = 'prize';
    };
    const played = meet({ vessel: ENEMY_STEAMER }, { prepare });
    expect(played).toMatchObject({ questions: [], halted: false });
    expect(factOf(played, 'civilian-dealt-with')).toMatchObject({
      action: 'prize',
      by: 'standing order',
    });
  });

  it('has no collier follow a standing order to take prizes', () => {
    const prepare = (state: Campaign): void => {
      sideOf(state, 'germany').standingOrders['hostile steamer'] = 'prize';
    };
    const force = { classes: ['british-collier'] };
    const played = meet({ vessel: ENEMY_STEAMER }, { prepare, force });
    expect(factOf(played, 'civilian-dealt-with')).toMatchObject({ action: 'pass', by: 'captain' });
  });

  it('sets a standing order aside while the force runs from the enemy', () => {
    const prepare = (state: Campaign): void => {
      sideOf(state, 'germany').standingOrders['hostile steamer'] = 'prize';
      place(state, 'entente', { position: off(12), since: NOON - 1 });
    };
    const { state } = meet({ vessel: ENEMY_STEAMER }, { prepare });
    const running = play(state, { kind: 'stance', forceId: 'germany', stance: 'run' }).state;
    const after = playFor(running, 1, { dice: scripted({ encounter: 1, vessel: ENEMY_STEAMER }) });
    expect(factOf(after, 'civilian-dealt-with', 'germany').action).toBe('pass');
  });

  it('does not ask about routine duty', () => {
    const played = meet({ vessel: ENEMY_STEAMER }, { choice: 'prize', force: { routine: true } });
    expect(played.questions).toEqual([]);
    expect(factOf(played, 'civilian-dealt-with')).toMatchObject({ action: 'sink', by: 'captain' });
  });

  it('has a captain in touch with the enemy stop for nobody', () => {
    const prepare = (state: Campaign): void =>
      void place(state, 'entente', { position: off(12), since: NOON - 1 });
    const played = meet({ vessel: ENEMY_STEAMER }, { by: 'program', prepare });
    const after = playFor(played.state, 1, {
      dice: scripted({ encounter: 1, vessel: ENEMY_STEAMER }),
    });
    expect(factOf(after, 'civilian-dealt-with', 'germany').action).toBe('pass');
  });
});
