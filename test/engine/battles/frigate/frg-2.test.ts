import { describe, expect, it } from 'vitest';
import { gameValuesOf, ratingOf } from '../../../../electron/engine/battles/frigate/ratings.ts';
import { FRIGATE_TABLES } from '../../../../electron/engine/battles/frigate/tables.ts';
import { ahead } from '../../../../electron/engine/plane.ts';
import {
  sailingClass,
  sailingClasses,
} from '../../../../electron/engine/ships/sailing/catalogue.ts';
import { classOf, type Setting } from '../contacts.ts';
import {
  box,
  GUNBOAT,
  kindsIn,
  layOut,
  play,
  underSail,
  type Placing,
  type Script,
} from './table.ts';

const FIRING = { fireWithin: 'long' } as const;
const DIE = 'starboard/\\d+$';

/** Blue fires to starboard at Red, who lies abeam on the same heading. */
function duel(blue: Placing = {}, red: Placing = {}, setting: Setting = {}) {
  return layOut(
    [{ ...blue, orders: { ...FIRING, ...blue.orders } }],
    [{ at: [6, 0], ...red }],
    setting,
  );
}

function shot(blue: Placing, red: Placing, setting: Setting = {}) {
  return play(duel(blue, red, setting)).volleys[0];
}

describe('a ship’s card', () => {
  const frigate = {
    ...sailingClass('leda-1800'),
    lengthM: 45,
    speedKn: 13,
    complement: 280,
    sail: {
      ...sailingClass('leda-1800').sail,
      burthenT: 1050,
      guns: [
        { count: 26, pounds: 18, kind: 'long' as const },
        { count: 12, pounds: 32, kind: 'carronade' as const },
      ],
    },
  };

  it('comes from her tons, men and weight of broadside', () => {
    expect(ratingOf(frigate, FRIGATE_TABLES)).toMatchObject({
      lengthCm: 3,
      hullBoxes: 33,
      boxesAMast: 7,
      crewBoxes: 7,
      longDice: 4,
      carronadeDice: 2,
      inertiaCm: 1,
      paceCm: 1,
    });
  });

  it('takes the player’s values, within bounds, and loses dice with her guns', () => {
    const own = { ...frigate, overruled: { frigate: { long: 8, hull: -5 } } };
    expect(ratingOf(own, FRIGATE_TABLES)).toMatchObject({ longDice: 8, hullBoxes: 1 });
    expect(gameValuesOf(own).find(({ key }) => key === 'long')).toMatchObject({
      derived: 4,
      value: 8,
    });
    expect(ratingOf(own, FRIGATE_TABLES, [13, 12])).toMatchObject({
      longDice: 4,
      carronadeDice: 0,
    });
  });

  it('gives every armed class a die, and a steamer no card', () => {
    const unarmed = sailingClasses().filter((each) => {
      const { longDice, carronadeDice } = ratingOf(each, FRIGATE_TABLES);
      return longDice + carronadeDice === 0;
    });
    expect(unarmed.filter(({ batteries }) => batteries.length > 0)).toEqual([]);
    expect(() => ratingOf(classOf('cressy'), FRIGATE_TABLES)).toThrow('for sailing ships');
  });
});

describe('a broadside', () => {
  it.each([
    [8, { band: 'close', dice: 6, hitsOn: 3 }],
    [8.1, { band: 'medium', dice: 4, hitsOn: 4 }],
    [16, { band: 'medium', dice: 4, hitsOn: 4 }],
    [16.1, { band: 'long', dice: 4, hitsOn: 5 }],
    [28, { band: 'long', dice: 4, hitsOn: 5 }],
  ])('at %f cm is %j', (cm, laid) => {
    expect(shot({}, { at: [cm, 0] })).toMatchObject(laid);
  });

  it('is held beyond 28 cm, beyond the range ordered, and by a side that is surprised', () => {
    expect(shot({}, { at: [28.1, 0] })).toBeUndefined();
    expect(shot({ orders: { fireWithin: 'close' } }, { at: [9, 0] })).toBeUndefined();
    const napping = duel({}, {}, { surprised: 'blue' });
    expect([1, 2].map(() => play(napping).volleys.length)).toEqual([0, 1]);
  });

  it('bears within 45° of either beam, and a gunboat’s guns within 45° of her bow', () => {
    const arcs = (rating = {}) =>
      [0, 44, 46, 135, 136, 225, 315].map((bearing) => {
        const { x, y } = ahead({ x: 0, y: 0 }, bearing, 10);
        return shot({ rating }, { at: [x, y] })?.arc ?? '-';
      });
    expect(arcs()).toEqual(['-', '-', 'starboard', 'starboard', '-', 'port', 'port']);
    expect(arcs(GUNBOAT)).toEqual(['bow', 'bow', '-', '-', '-', '-', 'bow']);
  });

  it('crosses off a box of the hull or the rigging for each die that hits', () => {
    const lost = (['hull', 'rigging'] as const).map((aim) => {
      const battle = duel({ orders: { aim } });
      play(battle, { [DIE]: [1, 2, 3, 4, 5, 2] });
      return [battle.ships[1]!.hullLost, battle.ships[1]!.riggingLost];
    });
    expect(lost).toEqual([
      [3, 0],
      [0, 3],
    ]);
  });

  it.each([
    [270, 6, 'bow', 9],
    [290, 6, 'bow', 9],
    [291, 6, null, 6],
    [90, 6, 'stern', 12],
    [70, 16, 'stern', 8],
    [69, 16, null, 4],
    [90, 17, null, 4],
  ])('at a ship heading %i, %i cm off, rakes: %s', (courseDeg, cm, rake, dice) => {
    expect(shot({}, { at: [cm, 0], courseDeg })).toMatchObject({ rake, dice });
  });

  it('weakens at half hull, and again when she is crippled', () => {
    expect([15, 16, 31, 32].map((hullLost) => shot({ hullLost }, {})!.dice)).toEqual([6, 5, 5, 3]);
  });

  it('takes its modifiers, but a 1 always misses and a 6 always hits', () => {
    const crowding = underSail(180, { canvas: 'full' });
    const atRigging = { crew: 'crack', orders: { aim: 'rigging' } } as const;
    expect(shot({ crew: 'raw' }, {})!.hitsOn).toBe(4);
    expect(shot({ ...crowding, at: [0, -7] }, {})!.hitsOn).toBe(4);
    expect(shot({}, { rating: GUNBOAT }, { seaState: 5 })!.hitsOn).toBe(5);
    expect(shot(atRigging, { ...crowding, at: [6, -7] })).toMatchObject({
      hitsOn: 2,
      modifiers: [{ by: 1 }, { by: 1 }],
    });
    expect(shot({ crew: 'raw' }, { at: [20, 0] }, { light: 'dark' })!.hitsOn).toBe(6);
  });

  it.each([
    [0, 3],
    [2, 3],
    [3, 5],
  ])('from a gunboat in a wind of force %i hits on %i', (force, hitsOn) => {
    const wind = { fromDeg: 0, force };
    expect(shot({ rating: GUNBOAT }, { at: [0, -6] }, { wind })!.hitsOn).toBe(hitsOn);
  });

  it('leaves a gunboat loading for two turns, or five in a breeze, and no other ship', () => {
    const firedIn = (blue: Placing, at: [number, number], force: number) => {
      const battle = duel(
        blue,
        { at, rating: { hullBoxes: 100 } },
        { wind: { fromDeg: 0, force } },
      );
      return [1, 2, 3, 4, 5, 6, 7].filter(() => play(battle).volleys.length > 0);
    };
    expect(firedIn({ rating: GUNBOAT }, [0, -6], 2)).toEqual([1, 4, 7]);
    expect(firedIn({ rating: GUNBOAT }, [0, -6], 3)).toEqual([1, 7]);
    expect(firedIn({}, [6, 0], 3)).toHaveLength(7);
  });

  it('cannot be laid beyond sight', () => {
    const night = { light: 'dark', visibilityNm: 0.1 } as const;
    expect([12, 13].map((cm) => shot({}, { at: [cm, 0] }, night)?.rangeCm)).toEqual([
      12,
      undefined,
    ]);
  });

  it('is masked by a hull or by land, and not by a bank', () => {
    const past = (y: number) => layOut([{ orders: FIRING }, { at: [3, y] }], [{ at: [6, 0] }]);
    expect([1.4, 1.6].map((y) => play(past(y)).volleys.length)).toEqual([0, 1]);
    const spit = [box(2, -5, 4, 5)];
    const over = (ground: object) => play(Object.assign(duel(), ground)).volleys.length;
    expect([{ land: spit }, { banks: spit }, { land: spit, banks: spit }].map(over)).toEqual([
      0, 1, 1,
    ]);
  });

  it('takes her target on one side and the nearest on the other, and spares a prize', () => {
    const enemies: Placing[] = [
      { at: [5, 3] },
      { at: [9, -3] },
      { at: [-9, 3] },
      { at: [-4, -2], lost: 'struck' },
    ];
    const { volleys } = play(layOut([{ orders: { ...FIRING, target: 2 } }], enemies));
    expect(volleys.map(({ arc, target }) => [arc, target])).toEqual([
      ['starboard', 2],
      ['port', 3],
    ]);
  });

  it('is fired in full by a ship that is sunk in the same turn', () => {
    const battle = duel({}, { hullLost: 32, crippledOn: 0, orders: FIRING });
    play(battle);
    expect(battle.ships.map(({ hullLost, lost }) => [hullLost, lost])).toEqual([
      [3, null],
      [32, 'sunk'],
    ]);
  });
});

describe('a critical hit', () => {
  function after(aim: 'hull' | 'rigging', total: number) {
    const first = Math.min(6, total - 1);
    const script = { [DIE]: [6, 1, 1, 1, 1, 1], critical: [first, total - first] };
    const battle = duel({ orders: { aim } });
    const { volleys } = play(battle, { ...script, 'FRG-2/(fire|leak|rudder)': 2 });
    return { ship: battle.ships[1]!, result: volleys[0]!.criticals[0]!.result };
  }
  const totals = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
  const nothing = (count: number) => Array<string>(count).fill('nothing');

  it('is thrown for on each 6, on the table for the point of aim', () => {
    const results = (aim: 'hull' | 'rigging') => totals.map((total) => after(aim, total).result);
    expect(results('hull')).toEqual([
      'fire',
      'fire',
      'rudder',
      ...nothing(5),
      'leak',
      'officer',
      'mast',
    ]);
    expect(results('rigging')).toEqual(['fire', 'officer', ...nothing(7), 'mast', 'mast']);
  });

  it('is beyond light guns, against a frigate', () => {
    const light = (id: string) => ratingOf(sailingClass(id), FRIGATE_TABLES).lightGuns;
    expect(['merchant-brig', 'danish-gun-yawl'].map(light)).toEqual([true, undefined]);
    const volleyAt = (rate: 'frigate' | 'sloop') =>
      play(duel({ rating: { lightGuns: true } }, { rating: { rate } }), { [DIE]: 6 }).volleys[0]!;
    expect(volleyAt('frigate')).toMatchObject({ hitsOn: 4, hits: 6, criticals: [] });
    expect(volleyAt('sloop').hitsOn).toBe(3);
    expect(volleyAt('sloop').criticals).toHaveLength(6);
  });

  it('marks her card', () => {
    expect(after('hull', 2).ship).toMatchObject({ fires: 1, hullLost: 2 });
    expect(after('hull', 4).ship.rudderShot).toBe(true);
    expect(after('hull', 10).ship).toMatchObject({ leaks: 1, hullLost: 2 });
    expect(after('hull', 11).ship.officersDown).toBe(1);
    expect(after('rigging', 12).ship.riggingLost).toBe(6);
  });

  it.each<[Placing, Script, object]>([
    [{ fires: 1 }, { fire: [1] }, { fires: 2, hullLost: 1 }],
    [{ fires: 2 }, { fire: [3, 4] }, { fires: 1, hullLost: 1 }],
    [{ fires: 2 }, { fire: [1, 4] }, { fires: 2, lost: null }],
    [{ fires: 3 }, { fire: [1] }, { lost: 'blew up' }],
    [{ leaks: 2 }, { leak: [3, 4] }, { leaks: 1, hullLost: 1 }],
    [{ leaks: 1, hullLost: 32, crippledOn: 0 }, { leak: [3] }, { lost: 'sunk' }],
    [{ rudderShot: true }, { rudder: [4] }, { rudderShot: true }],
    [{ rudderShot: true }, { rudder: [5] }, { rudderShot: false }],
  ])('of %j, with %j in the end phase, leaves %j', (placing, script, state) => {
    const battle = layOut([placing]);
    play(battle, script);
    expect(battle.ships[0]).toMatchObject(state);
  });
});

describe('damage', () => {
  it('brings down her masts in turn, and the guns then go for her hull', () => {
    const battle = duel({ orders: { aim: 'rigging' } }, { riggingLost: 5 });
    expect([1, 2, 3].map(() => kindsIn(play(battle)))).toEqual([
      ['mast-fell'],
      ['mast-fell'],
      ['dismasted'],
    ]);
    expect(play(battle).volleys[0]!.aim).toBe('hull');
  });

  it('cripples her at her last box, and sinks her only in a later turn', () => {
    const battle = duel({}, { hullLost: 31 });
    expect(kindsIn(play(battle))).toEqual(['crippled', 'stood-firm']);
    expect(kindsIn(play(battle, { [DIE]: 1 }))).toEqual(['stood-firm']);
    const { turn } = play(battle, { [DIE]: [3, 1, 1, 1, 1, 1] });
    expect(turn.incidents).toEqual([{ kind: 'sunk', ship: 1, how: 'foundered' }]);
  });

  it('is put down to whoever hit her most in that turn', () => {
    const blue: Placing[] = [{ orders: FIRING }, { at: [12, 0], orders: FIRING }];
    const battle = layOut(blue, [{ at: [6, 0], hullLost: 31 }]);
    const { events } = play(battle, { [DIE]: [3, 1, 1, 1, 1, 1] });
    expect(events[0]).toMatchObject({ kind: 'crippled', ship: 2, by: 1 });
  });
});
