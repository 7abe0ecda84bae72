import { describe, expect, it } from 'vitest';
import type { Battle } from '../../../../electron/engine/battles/skirmish/battle.ts';
import {
  beamToBeam,
  gun,
  hands,
  HIT,
  kinds,
  order,
  outcomeOf,
  play,
  skirmish,
  tableOf,
  TABLES,
  underSail,
} from './table.ts';

const GIG = { name: 'gig', oars: 2, seats: 2 };

/** One hit of 18 points takes her port side to so much above nothing. */
function holed(left: number, faces = {}, red = {}, blue = {}): Battle {
  const battle = beamToBeam(20, red, blue);
  battle.ships[1]!.damage.port = 65 - 18 - left;
  play(battle, { [HIT]: 1, ...faces });
  return battle;
}

describe('SKM-6', () => {
  it.each([
    [1, false],
    [0, true],
    [-5, true],
  ])('with a section at %d, sinking is %s', (left, sinks) => {
    expect(holed(left).ships[1]!.sinksIn !== null).toBe(sinks);
  });

  it.each([
    [0, 'port'],
    [180, 'starboard'],
    [270, 'bow'],
    [90, 'stern'],
  ] as const)('heading %d°, she is sunk by her %s', (courseDeg, section) => {
    const battle = beamToBeam(20, { courseDeg });
    battle.ships[1]!.damage[section] = battle.ships[1]!.points[section] - 1;
    expect(play(battle, { [HIT]: 1 }).events).toMatchObject([
      { kind: 'holed', section, rolls: [{ rule: 'SKM-6', sides: 3 }] },
    ]);
  });

  it('the loss of all her rigging does not sink her', () => {
    const battle = beamToBeam(20);
    battle.ships[0]!.guns[0]!.orders.aim = 'rigging';
    battle.ships[1]!.damage.rigging = 54;
    play(battle, { [HIT]: 1 });
    expect(battle.ships[1]).toMatchObject({ sinksIn: null, damage: { rigging: 72 } });
  });

  it.each([1, 2, 3])('on a %d she sinks in so many turns, and the battle waits', (face) => {
    const battle = holed(0, { sinks: face });
    let turns = 0;
    for (; skirmish.ending(battle) === null; turns++) play(battle);
    expect([turns, battle.ships[1]!.lost]).toEqual([face, 'sunk']);
  });

  it('her crew take to a boat, cling to wreckage or swim, and are picked up by the victor', () => {
    const battle = holed(0, { sinks: 1 }, { boats: [GIG] });
    const { events, figures } = play(battle, { 'wreckage 4$': 1 });
    expect(events.at(-1)).toMatchObject({
      kind: 'abandoned',
      boats: [2],
      wreckage: [4],
      swimming: [5],
    });
    expect(figures.slice(4).map(({ on }) => on)).toEqual([null, null, 2, 2]);
    expect(outcomeOf(battle).sides[1].ships[0]).toMatchObject({
      fate: 'sunk',
      survivors: 121,
      prisoners: 121,
      under: { skirmish: { lostTo: 'blue-0' } },
    });
  });
});

describe('SKM-10, in the water', () => {
  it('a swimmer may drown, a man on wreckage does not, and a boat picks them up', () => {
    const battle = tableOf([{ boats: [{ ...GIG, seats: 4 }], crew: hands(6) }], [{}]);
    const adrift = (figure: number, wreckage: boolean) =>
      Object.assign(battle.figures[figure]!, {
        on: null,
        water: { position: { x: 30, y: 0 }, wreckage },
      });
    const [swimmer, clinger, enemy] = [adrift(4, false), adrift(5, true), adrift(6, true)];
    play(battle, { drowning: 1 });
    expect([swimmer.health, clinger.health]).toEqual(['drowned', 'fit']);
    order(battle, 0, '0/launch/2', 2);
    expect(kinds(play(battle))).toEqual(['launched', 'picked-up']);
    expect([clinger, enemy]).toMatchObject([
      { on: 2, prisoner: false },
      { on: 2, prisoner: true },
    ]);
    order(battle, 0, '2/errand', 'return');
    expect(kinds(play(battle))).toEqual(['hoisted-in']);
    expect(enemy.on).toBe(0);
  });

  it('an empty boat picks nobody up', () => {
    const battle = tableOf([{ boats: [GIG] }], [{}]);
    Object.assign(battle.boats[0]!, { state: 'away', position: { x: 100, y: 0 } });
    const water = { position: { x: 104, y: 0 }, wreckage: true };
    Object.assign(battle.figures[3]!, { on: null, water });
    expect(kinds(play(battle))).toEqual([]);
  });

  it('a second wound puts a man down', () => {
    const battle = beamToBeam(50, { crew: hands(1) });
    const face = TABLES.wounds.table.rows.find(({ result }) => result === 'wounded')!.from;
    const states = [1, 2].map(() => {
      battle.ships[0]!.guns[0]!.loading = 0;
      play(battle, { [HIT]: 1, 'SKM-9/hull': 1, '/wound/': face });
      return battle.figures[4]!.health;
    });
    expect(states).toEqual(['wounded', 'down']);
  });
});

describe('SKM-10, boarding', () => {
  const alongside = () => {
    const battle = tableOf(
      [{ crew: hands(10) }],
      [{ at: [11, 0], crew: hands(8) }, { at: [900, 0] }],
    );
    order(battle, 0, '0/board', '1');
    order(battle, 0, '0/hands/boarding', '6');
    return battle;
  };
  const GRAZE = { grapple$: 1, '/wound/': 1 };

  it('grapnels that miss send nobody over', () => {
    expect(kinds(play(alongside()))).toEqual(['grapples-missed']);
  });

  it('grapnels stop both ships at the moment that they hold', () => {
    const battle = tableOf([{}], [{ at: [11, -70], courseDeg: 180 }]);
    const [one, other] = [underSail(battle, { board: 1 }), underSail(battle, {}, 1)];
    one.orders.hands.boarding = 0;
    play(battle, { grapple$: 1, cut: 1 });
    const stopped = one.movedCm;
    play(battle, { cut: 1 });
    expect([stopped > 10 && stopped < 25, one.movedCm, other.movedCm]).toEqual([true, 0, 0]);
    expect(kinds(play(battle))).toEqual(['cut-free']);
  });

  it('boarders who carry her leave a prize crew, and her people are prisoners', () => {
    const battle = alongside();
    const turn = play(battle, { ...GRAZE, yield: 1 });
    expect(kinds(turn)).toEqual(['grappled', 'boarded', 'melee', 'yielded', 'lost', 'cut-free']);
    expect(battle.figures.filter(({ on, side }) => on === 1 && side === 0)).toHaveLength(
      TABLES.boarding.prizeCrew,
    );
    expect(skirmish.panel(battle, 0).units.map(({ id }) => id)).toEqual(['ship-0', 'ship-1']);
    expect(outcomeOf(battle).sides[1].ships[0]).toMatchObject({
      fate: 'struck',
      prisoners: 121,
      under: { skirmish: { loss: 'taken', lostTo: 'blue-0' } },
    });
  });

  it('boarders who are worsted fall back, or fight on', () => {
    const battle = alongside();
    expect(kinds(play(battle, { ...GRAZE, duel: 1 })).at(-1)).toBe('fought-on');
    expect(kinds(play(battle, { ...GRAZE, duel: 1, back: 1 }))).toEqual([
      'melee',
      'repulsed',
      'cut-free',
    ]);
    expect(battle.figures.filter(({ on }) => on === 0)).toHaveLength(10);
  });

  it('a prize can be retaken', () => {
    const battle = alongside();
    play(battle, { ...GRAZE, yield: 1 });
    battle.ships[2]!.position = { x: 22, y: 0 };
    Object.assign(battle.ships[1]!.orders, { byCaptain: false, mostCm: 0 });
    order(battle, 1, '2/board', '1');
    expect(kinds(play(battle, { ...GRAZE, yield: 1 }))).toContain('retaken');
    expect(battle.figures.filter(({ prisoner }) => prisoner).map(({ side }) => side)).toEqual(
      Array(TABLES.boarding.prizeCrew).fill(0),
    );
    expect(
      outcomeOf(battle).sides.map(({ ships }) => [
        ships[0]!.fate,
        ships[0]!.condition.casualties > 0,
      ]),
    ).toEqual([
      ['afloat', true],
      ['afloat', false],
    ]);
  });
});

describe('SKM-10, winning', () => {
  it('a ship in distress throws to strike only in a turn in which she is hurt', () => {
    const battle = beamToBeam(60, { guns: [gun('bow')] });
    battle.ships[1]!.damage.starboard = 64;
    expect(kinds(play(battle, { nerve: 1 }))).toEqual([]);
    battle.ships[0]!.guns[0]!.loading = 0;
    expect(kinds(play(battle, { [HIT]: 1, nerve: 1 }))).toEqual(['lost']);
    expect(skirmish.ending(battle)).toBe('destroyed');
  });

  it('no ship strikes to an enemy who is sinking, and one that has struck is free once he is gone', () => {
    const beaten = (struck: boolean) => {
      const battle = beamToBeam(60);
      battle.ships[0]!.sinksIn = 2;
      battle.ships[1]!.orders.strike = struck;
      const told = [1, 2].flatMap(() => kinds(play(battle, { [HIT]: 1, nerve: 1 })));
      return [told.includes('retaken'), outcomeOf(battle).sides[1].ships[0]!.fate];
    };
    expect([beaten(false), beaten(true)]).toEqual([
      [false, 'afloat'],
      [true, 'afloat'],
    ]);
  });

  it('a merchant ship may strike to a warship within hail, with no shot fired', () => {
    const summoned = (gapCm: number) =>
      kinds(play(tableOf([{}], [{ classId: 'merchant-brig', at: [10 + gapCm, 0] }]), { nerve: 1 }));
    expect([summoned(TABLES.nerve.hailCm - 1), summoned(TABLES.nerve.hailCm + 1)]).toEqual([
      ['lost'],
      [],
    ]);
  });

  it('HND-2: it ends by agreement after so many turns with no harm and no closing', () => {
    const battle = tableOf([{}], [{}]);
    while (skirmish.ending(battle) === null) play(battle);
    expect([skirmish.ending(battle), battle.turn]).toEqual(['broken off', TABLES.ending.idleTurns]);
  });
});
