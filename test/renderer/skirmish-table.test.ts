import { describe, expect, test } from 'vitest';
import { fightOut } from '../../electron/engine/battles/resolver.ts';
import { RESOLVERS } from '../../electron/engine/battles/resolvers.ts';
import { onDeck } from '../../electron/engine/battles/skirmish/deck.ts';
import { STEPS as RULES_STEPS } from '../../electron/engine/battles/skirmish/terms.ts';
import { gunName as nameOnDice } from '../../electron/engine/battles/skirmish/words.ts';
import { keyedDice } from '../../electron/engine/dice/dice.ts';
import { readyMade } from '../../electron/engine/room/repertory.ts';
import { contactOf } from '../../electron/engine/room/staging.ts';
import { courseOf } from '../../renderer/battle/orders/controls.ts';
import { withBoats } from '../../renderer/battle/skirmish/boats.ts';
import { gunLookOf } from '../../renderer/battle/skirmish/deck/at-turn.ts';
import { exchangesOf, harmOf, rollsOf } from '../../renderer/battle/skirmish/log/fire.ts';
import { linesOf } from '../../renderer/battle/skirmish/log/lines.ts';
import { momentsOf } from '../../renderer/battle/skirmish/orders/foresight.ts';
import {
  areAtOdds,
  isForTray,
  ordersAt,
} from '../../renderer/battle/skirmish/orders/gun-orders.ts';
import { carried, earnedAlong, onTable } from '../../renderer/battle/skirmish/plan/table-top.ts';
import { headOf, STEPS, turnOf } from '../../renderer/battle/skirmish/record.ts';
import { gunName } from '../../renderer/battle/skirmish/wording.ts';
import { careersOf, sightAt } from '../../renderer/battle/timeline.ts';

const GAMES = ['skirmish-duel', 'cutting-out', 'becalmed-brig'].flatMap((id) =>
  ['a', 'b'].map((seed) =>
    withBoats(fightOut(RESOLVERS.skirmish, contactOf(readyMade(id)), keyedDice(seed)).replay),
  ),
);

/** Due east, 3 cm at each step. */
const RUN = {
  ship: 0,
  manner: 'sailing',
  movedCm: 3 * STEPS,
  poses: Array.from({ length: STEPS + 1 }, (_, step) => ({
    position: { x: 3 * step, y: 0 },
    courseDeg: 90,
  })),
};

function rollsIn(record) {
  if (typeof record !== 'object' || record === null) return [];
  return 'faces' in record ? [record] : Object.values(record).flatMap(rollsIn);
}

describe('the log', () => {
  test('opens to every die of a turn, and has words for all that happens', () => {
    for (const replay of GAMES) {
      for (const turn of replay.turns) {
        const { shots, smallArms } = turnOf(turn);
        const lines = linesOf(replay, turn);
        const shown = [
          ...lines.flatMap(({ rolls }) => rolls),
          ...[...shots, ...smallArms].flatMap(rollsOf),
        ];
        expect(new Set(shown)).toEqual(new Set(rollsIn(turnOf(turn))));
        for (const { prose } of lines) {
          expect(prose.map(({ text }) => text).join('')).toMatch(
            /^(?!.*(undefined| {2}| [.,]))\S.*\.$/,
          );
        }
      }
    }
  });

  test('names each gun as its dice do', () => {
    for (const { guns } of GAMES.flatMap(({ ships }) =>
      ships.flatMap(({ under }) => under?.skirmish ?? []),
    )) {
      expect(guns.map((_, gun) => gunName(guns, gun))).toEqual(
        guns.map((gun) => nameOnDice(guns, gun)),
      );
    }
  });

  test('gives one line to a flotilla that fires at one ship', () => {
    const fire = (ships) => exchangesOf(ships.map((ship) => ({ ship, target: 9 })));
    expect(fire([1, 1, 2, 3]).map(({ ships }) => ships)).toEqual([[1], [2], [3]]);
    expect(fire([1, 2, 3, 4]).map(({ ships }) => ships)).toEqual([[1, 2, 3, 4]]);
  });

  test('sums a broadside’s harm, with its side effects, and counts a man once', () => {
    const wound = { figure: 4, health: 'wounded', rolls: [] };
    const shot = { hit: true, section: 'stern', points: 18, effects: [], swept: [] };
    const effects = [
      { result: 'damage', points: 5 },
      { result: 'crew', wound },
      { result: 'gun', gun: 0 },
    ];
    const shots = [
      { ...shot, effects },
      { ...shot, swept: [{ wound }] },
      { ...shot, hit: false },
    ];
    expect(harmOf(shots)).toBe('Stern\u00a0−41, 1 man, 1 gun');
  });
});

describe('the plan', () => {
  test('has a boat on the table while she is away, and not while she is stowed', () => {
    const seen = new Set();
    for (const replay of GAMES) {
      const careers = careersOf(replay, 0);
      for (const [turn, record] of replay.turns.entries()) {
        for (const [boat, { state }] of turnOf(record).boats.entries()) {
          const { place } = headOf(replay).boats[boat]!;
          const hoisted =
            state === 'stowed' && turnOf(record).tracks.some(({ ship }) => ship === place);
          if (state !== 'sunk' && !hoisted) seen.add(`${state}: ${sightAt(careers[place]!, turn)}`);
        }
      }
    }
    expect(seen).toEqual(new Set(['away: seen', 'stowed: unseen']));
  });

  test('stands a figure where the rules have him', () => {
    const pose = { position: { x: 40, y: -7 }, courseDeg: 225 };
    const { x, y } = onDeck(pose, { foreCm: 11, starboardCm: -3 });
    expect(onTable(pose, { x: 11, y: -3 })).toEqual({ x: expect.closeTo(x), y: expect.closeTo(y) });
    expect(STEPS).toBe(RULES_STEPS);
  });

  test('carries the mark of a hit round with the ship', () => {
    const to = { position: { x: 10, y: 10 }, courseDeg: 180 };
    expect(carried({ x: 5, y: 0 }, RUN.poses[0]!, to)).toEqual({
      x: expect.closeTo(10),
      y: expect.closeTo(15),
    });
  });

  test('SKM-3: marks each 45° change where it is earned, with what was carried over', () => {
    const earned = (runCm, track = RUN) =>
      earnedAlong(track, runCm, 36).map(({ x }) => Math.round(x));
    expect(earned(0)).toEqual([36]);
    expect(earned(36 + 26)).toEqual([10, 46]);
    expect(earned(26, { ...RUN, manner: 'rowing' })).toEqual([]);
  });

  test.each([
    [{ wrecked: true, loading: 2 }, true, 'dismounted'],
    [{ wrecked: false, loading: 0 }, false, 'unmanned'],
    [{ wrecked: false, loading: 1 }, true, 'reloading'],
    [{ wrecked: false, loading: 0 }, true, 'loaded'],
  ])('draws a gun %o, manned %s, as %s', (state, manned, look) => {
    expect(gunLookOf(state, manned)).toBe(look);
  });
});

describe('the slide along the move', () => {
  test('counts only the guns that could fire', () => {
    const line = { step: 4, chancePct: 70, points: 18 };
    const guns = [
      { lines: [line], shot: line, silent: null },
      { lines: [line], shot: null, silent: 'held' },
      { lines: [line], shot: null, silent: 'loading' },
    ];
    expect(momentsOf(guns).slice(3, 5)).toEqual([
      { lines: [], worth: 0, firing: 0 },
      { lines: [line, line], worth: 25.2, firing: 1 },
    ]);
  });

  test('gives orders that the panel offers, within their limits', () => {
    const controls = [
      { id: '0/guns/all/when', kind: 'choice' },
      { id: '0/most', kind: 'amount', most: 54 },
    ];
    expect(ordersAt({ controls, ships: [] }, RUN, 'all', 19)).toEqual({
      fire: { control: '0/guns/all/when', value: '19' },
      stop: { control: '0/most', value: 54 },
    });
    expect(['0/guns/all/target', '0/guns/all/least', '0/guns/3/target'].map(isForTray)).toEqual([
      false,
      false,
      true,
    ]);
  });

  test('shows a group’s shot as mixed only if a gun that has that shot is to fire another', () => {
    const gun = (place, value, kinds) => ({
      id: `0/guns/${place}/shot`,
      kind: 'choice',
      value,
      options: kinds.map((kind) => ({ value: kind })),
    });
    const controls = [
      gun(0, 'round', ['round', 'case']),
      gun(1, 'case', ['case']),
      gun(2, 'case', ['round', 'case']),
    ];
    const unit = { controls: [], ships: [{ controls }] };
    expect(
      [
        [0, 1],
        [0, 2],
      ].map((guns) => areAtOdds(unit, guns, 'shot', 'round')),
    ).toEqual([false, true]);
  });

  test('SKM-3: a course under sail goes to the nearest of the eight points', () => {
    expect([22, 23, 350, -50].map((deg) => courseOf(deg, 45))).toEqual([0, 45, 0, 315]);
  });
});
