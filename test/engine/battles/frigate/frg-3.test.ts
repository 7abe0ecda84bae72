import { describe, expect, it } from 'vitest';
import { frigateResolver } from '../../../../electron/engine/battles/frigate/resolver.ts';
import { keyedDice } from '../../../../electron/engine/dice/dice.ts';
import { kindsIn, layOut, play, underSail, type Placing } from './table.ts';
import { sailingClasses } from '../../../../electron/engine/ships/sailing/catalogue.ts';

describe('a command check', () => {
  const facing = (red: Placing) => layOut([{}], [{ at: [10, 0], ...red }]);

  it.each([
    [32, 15, []],
    [32, 16, ['lost']],
    [31, 15, []],
    [31, 16, ['lost']],
  ])('with %i hull boxes and %i gone, on a 1: %j', (hullBoxes, hullLost, kinds) => {
    const battle = facing({ hullLost, rating: { hullBoxes } });
    expect(kindsIn(play(battle, { command: 1 }))).toEqual(kinds);
  });

  it('is taken in each turn, passed on 3 and failed on 2', () => {
    const battle = facing({ hullLost: 16 });
    expect([3, 3, 2].flatMap((command) => kindsIn(play(battle, { command })))).toEqual([
      'stood-firm',
      'stood-firm',
      'lost',
    ]);
    expect(battle.ships[1]).toMatchObject({ lost: 'struck', lostTo: 0 });
  });

  it.each<[Placing, number]>([
    [{ crew: 'crack' }, 2],
    [{ crew: 'raw' }, 4],
    [{ hullLost: 32 }, 4],
    [{ riggingLost: 18 }, 4],
    [{ officersDown: 2, hullLost: 32, riggingLost: 18 }, 6],
  ])('for %j needs %i', (red, needs) => {
    const fates = [needs - 1, needs].map((command) => {
      const battle = facing({ hullLost: 16, ...red });
      play(battle, { command });
      return battle.ships[1]!.lost;
    });
    expect(fates).toEqual(['struck', null]);
  });

  it.each<[number, Placing[], string | null]>([
    [5, [], 'struck'],
    [12, [], null],
    [5, [{ at: [10, 0] }], null],
  ])('for a sound merchantman %i cm from the enemy, with %j, on a 1: %s', (cm, escorts, lost) => {
    const battle = layOut([{}], [{ at: [cm, 0] }, ...escorts]);
    const { combatant } = battle.ships[1]!;
    combatant.shipClass = sailingClasses().find(({ id }) => id === 'merchant-brig')!;
    play(battle, { command: 1 });
    expect(battle.ships[1]!.lost).toBe(lost);
  });

  it('is not taken with nobody to strike to', () => {
    expect(kindsIn(play(facing({ hullLost: 16, at: [29, 0] }), { command: 1 }))).toEqual([]);
    const both = layOut([{ hullLost: 16 }], [{ at: [10, 0], hullLost: 17 }]);
    play(both, { command: 1 });
    expect(both.ships.map(({ lost }) => lost)).toEqual([null, 'struck']);
  });

  it('gives the campaign a prize, with who took her and her people as prisoners', () => {
    const battle = facing({ hullLost: 16 });
    play(battle, { command: 1 });
    expect(frigateResolver.ending(battle)).toBe('destroyed');
    const [prize] = frigateResolver.close(battle, 'destroyed', keyedDice('')).outcome.sides[1]
      .ships;
    const { complement } = battle.ships[1]!.combatant.shipClass;
    const casualties = Math.round(complement * 0.2);
    expect(prize).toMatchObject({
      fate: 'struck',
      condition: { hullDamage: 0.5, casualties },
      prisoners: complement - casualties,
      under: { frigate: { loss: 'struck', lostTo: 'blue-0' } },
    });
  });
});

describe('boarding', () => {
  const [BLUE, RED] = ['blue-0/deck', 'red-0/deck'];
  const hits = (count: number, dice = 6) =>
    Array.from({ length: dice }, (_, die) => (die < count ? 5 : 4));
  const alongside = (red: Placing = {}) =>
    layOut([{ orders: { board: 1 } }], [{ at: [2.2, 0], ...red }]);

  it('needs her within 1.5 cm, and grapples on 4, or on 2 if the enemy lies still', () => {
    const first = (red: Placing, grapple: number) => kindsIn(play(alongside(red), { grapple }))[0];
    const passing: Placing = { ...underSail(180), at: [2, -4] };
    expect(first({ at: [2.4, 0] }, 6)).toBeUndefined();
    expect([1, 2].map((face) => first({}, face))).toEqual(['grapples-missed', 'grappled']);
    expect([3, 4].map((face) => first(passing, face))).toEqual(['grapples-missed', 'grappled']);
  });

  it('goes on, with no check and no cutting free, while the rounds are even', () => {
    const battle = alongside();
    expect(kindsIn(play(battle, { [BLUE]: hits(2), [RED]: hits(2) }))).toEqual([
      'grappled',
      'boarded',
    ]);
    expect(kindsIn(play(battle, { [BLUE]: hits(0, 4), [RED]: hits(0, 4) }))).toEqual(['boarded']);
  });

  it.each([
    [1, 2, 'taken'],
    [1, 3, null],
    [3, 4, 'taken'],
    [3, 5, null],
    [6, 6, 'taken'],
  ])('won by %i, with a check of %i, leaves her %s', (margin, command, lost) => {
    const battle = alongside();
    play(battle, { [BLUE]: hits(margin), command });
    expect(battle.ships[1]).toMatchObject({ lost, lostTo: lost && 0 });
    expect(battle.tangles).toHaveLength(lost ? 0 : 1);
  });

  it('that fails is driven back, unless the enemy was boarding too', () => {
    const script = { [RED]: hits(1), command: 1 };
    const battle = alongside();
    expect(kindsIn(play(battle, script))).toEqual(['grappled', 'boarded', 'repulsed']);
    expect([battle.tangles, battle.ships[0]!.orders.board]).toEqual([[], null]);
    const mutual = alongside({ orders: { board: 0 } });
    play(mutual, script);
    expect(mutual.ships[0]!.lost).toBe('taken');
  });

  it('finds fewer defenders in a battered ship', () => {
    const { events } = play(alongside({ hullLost: 11 }));
    expect(events[1]!.rolls!.map(({ faces }) => faces.length)).toEqual([6, 5]);
  });
});

describe('the end of a battle', () => {
  function lastStrikes(toTheEnd: boolean) {
    const battle = layOut([{}, { at: [0, 9], lost: 'struck' }], [{ at: [10, 0], hullLost: 16 }]);
    if (toTheEnd) battle.terms.toTheEnd = true;
    battle.sides[1].breakOff = true;
    const record = play(battle, { command: 1 });
    return { ...record, ...frigateResolver.close(battle, 'destroyed', keyedDice('')).outcome };
  }

  it('gives back a prize whose captors are all lost, unless it is a fight to the last ship', () => {
    const over = lastStrikes(false);
    expect(kindsIn(over)).toEqual(['lost', 'retaken']);
    expect(over.sides[0].ships[1]).toMatchObject({ fate: 'afloat', survivors: 0 });
    expect(over.sides[1].ships[0]!.fate).toBe('struck');
    expect(lastStrikes(true).sides[0].ships[1]!.fate).toBe('struck');
  });

  it('does not have a side break off as its last ship is lost', () => {
    const { turn, sides } = lastStrikes(false);
    expect(turn.incidents.map(({ kind }) => kind)).toEqual(['struck']);
    expect(sides[1].withdrew).toBe(false);
  });
});
