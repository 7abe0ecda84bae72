import { describe, expect, it, test } from 'vitest';
import type { Battle } from '../../../../../electron/engine/battles/skirmish/battle.ts';
import type { SkirmishTurn } from '../../../../../electron/engine/battles/skirmish/parts.ts';
import { withBattery } from '../battery.ts';
import { gun, hands, play, skirmish, underSail, type Placed } from '../table.ts';
import { apartCm, BRIG, fires, happens, LAUNCH, MARK, never } from './trials.ts';
import { playUntil, shotsBy, trial, wind } from './trials.ts';

const TRADER: Placed = { classId: 'merchant-brig' };
/** Grapnels hold, boarders win each duel, and the defenders call for quarter. */
const CARRIED = { 'grapple/': 1, yield: 1 };

function doing(battle: Battle, unit = 0): string {
  return skirmish.panel(battle, 0).units[unit]!.doing;
}

test.each([90, 135, 180])(
  'from a course of %i he rakes a ship that lies still, unanswered',
  (courseDeg) => {
    const battle = trial(
      [{ ...BRIG, courseDeg, at: [-190, -30] }],
      [{ ...BRIG, at: [0, 0] }],
      wind(315),
    );
    battle.ships[0]!.runCm = 72;
    const rakes = (turn: SkirmishTurn) => shotsBy([turn], 0).some(({ rake }) => rake !== null);
    const turns = playUntil(battle, rakes, 12);
    expect(rakes(turns.at(-1)!)).toBe(true);
    expect(shotsBy(turns, 1).filter(({ chancePct }) => chancePct > 35)).toEqual([]);
  },
);

test('he does not stand on into a rake', () => {
  const rakedWhen = (byCaptain: boolean) => {
    const red = { ...BRIG, at: [5, -110] as [number, number], courseDeg: 90 };
    const battle = trial([BRIG], [red], wind(180));
    battle.ships[0]!.runCm = 72;
    underSail(battle, { byCaptain });
    for (const { orders } of battle.ships[1]!.guns) orders.leastPct = 35;
    return shotsBy(playUntil(battle, never, 2), 1).some(({ rake }) => rake !== null);
  };
  expect([false, true].map(rakedWhen)).toEqual([true, false]);
});

describe('shot and aim', () => {
  const firstShot = (rangeCm: number, red: Placed = MARK, blue: Placed = {}) => {
    const battle = trial([{ ...BRIG, ...blue }], [{ ...red, at: [10 + rangeCm, 0] }], wind(0, 0));
    return play(battle).shots[0];
  };

  it('is round shot at a distance, and case at close range', () => {
    expect(firstShot(50)).toMatchObject({ shot: 'round', aim: 'hull' });
    expect(firstShot(15)).toMatchObject({ shot: 'case', aim: 'hull' });
  });

  it('is kept for a better chance than one in twenty', () => {
    expect(firstShot(80)).toBeUndefined();
  });

  it('is at the rigging of a merchant ship, whom he wants whole', () => {
    expect(firstShot(30, { ...TRADER, ...MARK })).toMatchObject({ aim: 'rigging' });
  });

  it('is at the rigging of a faster ship from whom he runs', () => {
    const lugger: Placed = { ...BRIG, lengthCm: 30, at: [40, 0] };
    const battle = trial([BRIG], [lugger], { ...wind(270), blue: { aim: 'escape' } });
    expect(shotsBy([play(battle)], 0)[0]).toMatchObject({ aim: 'rigging' });
  });
});

test.each([
  [24, 'taken'],
  [10, null],
])('with %i hands against ten he leaves her %s', (count, lost) => {
  const blue = { ...BRIG, crew: hands(count), courseDeg: 90 };
  const battle = trial([blue], [{ crew: hands(10), at: [150, 20] }], wind(0));
  playUntil(battle, happens('lost'), 10, CARRIED);
  expect(battle.ships[1]!.lost).toBe(lost);
});

test('his boats cut out a ship, and her prize crew sail her off', () => {
  const blue = { crew: hands(22), boats: [LAUNCH, { ...LAUNCH, name: 'cutter', oars: 4 }] };
  const battle = trial([blue], [{ crew: hands(8), at: [150, 0] }], wind(270));
  battle.terms.cuttingOut = 0;
  const prize = Object.assign(battle.ships[1]!, { anchored: true });
  prize.orders.way = 'anchor';
  const turns = playUntil(battle, happens('brought-out'), 20, CARRIED);
  const boardings = turns.find(happens('boarded'))!.events.filter(({ kind }) => kind === 'boarded');
  expect(boardings).toHaveLength(2);
  expect(prize).toMatchObject({ lost: 'taken', cableCut: true });
  expect(turns.some(happens('brought-out'))).toBe(true);
});

test('a battery fires on a ship in its arc, with case once she is close', () => {
  const shots = [70, 28].map((offCm) => {
    const battle = withBattery({ at: [0, -offCm], courseDeg: 90 });
    skirmish.handOver(battle, 1, 'captains');
    return play(battle).shots.map(({ shot }) => shot);
  });
  expect(shots).toEqual([['round'], ['case']]);
});

test('he lowers a boat for men in the water', () => {
  const red: Placed[] = [{ at: [0, 70] }, { ...MARK, at: [900, 0] }];
  const battle = trial([{ ...BRIG, boats: [LAUNCH] }], red, wind(0, 0));
  battle.ships[1]!.sinksIn = 1;
  playUntil(battle, never, 10, { wreckage: 1 });
  const men = battle.figures.filter(({ home }) => home === 1);
  expect(men.map(({ water, prisoner }) => [water, prisoner])).toEqual(men.map(() => [null, true]));
});

describe('with a convoy', () => {
  it('the escort goes between the merchant ship and the raider, and she runs', () => {
    const blue: Placed[] = [
      { ...BRIG, at: [0, 60], courseDeg: 45 },
      { ...TRADER, courseDeg: 225 },
    ];
    const raider: Placed = { ...BRIG, at: [130, 0], courseDeg: 270 };
    const battle = trial(blue, [raider], { ...wind(0), blue: { aim: 'escape' } });
    underSail(battle, {}, 2);
    expect(doing(battle)).toBe('Covering blue 1');
    const turns = playUntil(battle, fires, 4);
    expect(shotsBy(turns, 0)).not.toEqual([]);
    expect(battle.ships[1]!.position.x).toBeLessThan(0);
    expect(apartCm(battle, 0, 2)).toBeLessThan(apartCm(battle, 1, 2));
  });

  it.each([
    [[gun('port')], 'Chasing red 1'],
    [[...BRIG.guns!, ...BRIG.guns!], 'Closing red 0'],
  ])('a raider goes round an escort only if she is too strong for him', (guns, about) => {
    const red: Placed[] = [
      { ...BRIG, at: [200, 0] },
      { ...TRADER, at: [200, 90] },
    ];
    expect(doing(trial([{ ...BRIG, guns }], red))).toBe(about);
  });

  it.each([
    [30, 'struck'],
    [65, null],
  ])('a lone merchant ship hailed by a ship of %i cm is left %s', (lengthCm, lost) => {
    const battle = trial([TRADER], [{ ...BRIG, lengthCm, at: [30, 0] }]);
    play(battle);
    expect(battle.ships[0]!.lost).toBe(lost);
  });
});
