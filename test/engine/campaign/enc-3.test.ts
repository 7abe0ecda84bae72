import { describe, expect, it } from 'vitest';
import type { Force } from '../../../electron/engine/campaign/state.ts';
import { DAY, dayOf, WATCH } from '../../../electron/engine/clock.ts';
import { meet, MOVERS } from './meeting.ts';
import { ADVANCE, factsOf, play, playFor, rollsOf, timesOf, type Played } from './play.ts';
import { emptySea, NOON, off, otherSide, place, sailingTo, type Placing } from './sea.ts';

function checked(played: Played): string[] {
  return factsOf(played, 'nothing-met').map(({ scene }) => scene.square);
}

describe.each(MOVERS)('ENC-3, for $side under the $by', ({ side, by }) => {
  function watch(placing: Placing, minutes = WATCH, everySquare = false): Played {
    const state = emptySea(by === 'player' ? side : otherSide(side), NOON, { everySquare });
    place(state, side, placing);
    return playFor(state, minutes);
  }
  const beat = (): Force['order'] => ({ kind: 'patrol', waypoints: [off(70), off(-70)] });

  it('checks in each square entered, and not again as the watch ends', () => {
    const played = watch({ position: off(25), order: sailingTo(off(140)), speedKn: 20 });
    expect(checked(played)).toEqual(['F6', 'G6']);
    expect(timesOf(played, 'nothing-met').map((at) => at - NOON)).toEqual([15, 195]);
  });

  it('checks again in a square that it comes back to', () => {
    const order = sailingTo(off(35), off(25), off(85));
    expect(checked(watch({ position: off(25), order }))).toEqual(['F6', 'E6', 'F6']);
  });

  it('checks once after a whole watch in one square', () => {
    const played = watch({ order: sailingTo(off(25)), speedKn: 5 });
    expect(timesOf(played, 'nothing-met')).toEqual([NOON + WATCH]);
  });

  it('does not check after only part of a watch at sea', () => {
    expect(checked(watch({ order: sailingTo(off(25)), speedKn: 5, since: NOON + 1 }))).toEqual([]);
  });

  it.each([false, true])('never checks in port (routine: %s)', (routine) => {
    const port = side === 'germany' ? 'heligoland' : 'rosyth';
    expect(rollsOf(watch({ port, routine }, 2 * DAY, true), 'ENC-1')).toEqual([]);
  });

  it('checks once a day on routine duty', () => {
    const played = watch({ routine: true, order: beat() }, 2.5 * DAY);
    const days = timesOf(played, 'nothing-met').map((at) => dayOf(at - 1) - dayOf(NOON));
    expect(days).toEqual([0, 1, 2]);
  });

  it('checks routine duty like an operation, as an option', () => {
    const routine = checked(watch({ routine: true, order: beat() }, DAY, true));
    expect(routine).toEqual(checked(watch({ order: beat() }, DAY)));
    expect(routine.length).toBeGreaterThan(5);
  });

  it('meets a separate vessel for each check that succeeds', () => {
    const played = meet({ encounter: [4, 1], vessel: [7, 8] }, { side, by, square: 'F3' });
    const kinds = factsOf(played, 'civilian-met').map(({ vessel }) => vessel.kind);
    expect(kinds).toEqual(['fishing boat', 'merchantman']);
  });
});

describe('ENC-3', () => {
  it.each([
    ['F3', 'Norway', 2],
    ['J8', 'the Baltic', 2],
    ['H9', 'the Bight', 2],
    ['C6', 'the sea next to a coastal square', 1],
    ['E9', 'the open sea', 1],
  ])('in %s, off %s, throws %i dice', (square, _, dice) => {
    expect(rollsOf(meet({ encounter: 10 }, { square }), 'ENC-1')).toHaveLength(dice);
  });

  it('checks once for a force and its escort, even as they part', () => {
    const state = emptySea('germany');
    place(state, 'germany', { position: off(25), order: sailingTo(off(50)) });
    place(state, 'germany', {
      id: 'escort',
      position: off(25),
      order: { kind: 'escort', forceId: 'germany' },
    });
    const arrived = play(state, ADVANCE);
    const parted = play(arrived.state, { kind: 'stop', forceId: 'escort' });
    expect([...checked(arrived), ...checked(play(parted.state, ADVANCE))]).toEqual(['F6']);
  });
});
