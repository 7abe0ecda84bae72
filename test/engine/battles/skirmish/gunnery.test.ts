import { describe, expect, it } from 'vitest';
import type { Battle, GunOrders } from '../../../../electron/engine/battles/skirmish/battle.ts';
import {
  beamToBeam,
  gun,
  hands,
  HIT,
  order,
  play,
  skirmish,
  tableOf,
  TABLES,
  underSail,
} from './table.ts';
import { withBattery } from './battery.ts';

function laid(battle: Battle, orders: Partial<GunOrders>): Battle {
  for (const each of battle.ships[0]!.guns) Object.assign(each.orders, orders);
  return battle;
}

describe('SKM-8', () => {
  const BANDS = [
    [0, 10],
    [10.01, 25],
    [25.01, 40],
    [40.01, 55],
    [55.01, 70],
    [70.01, 85],
  ];
  const PRINTED = {
    case: ['90/22', '65/20', '40/16', '15/12'],
    round: ['90/22', '70/18', '55/16', '35/12', '20/8', '5/4'],
  };
  const cells = (['case', 'round'] as const).flatMap((shot) =>
    PRINTED[shot].flatMap((cell, band) => BANDS[band]!.map((cm) => [shot, cm, cell] as const)),
  );

  it.each(cells)('%s at %d cm is %s', (shot, rangeCm, cell) => {
    const [pct, points] = cell.split('/').map(Number) as [number, number];
    const damageOn = (face: number) => {
      const battle = laid(beamToBeam(rangeCm), { shot });
      const [fired] = play(battle, { [HIT]: face }).shots;
      expect(fired).toMatchObject({
        rangeCm: Math.ceil(rangeCm),
        roll: { rule: 'SKM-8', sides: 100, needs: { from: 1, to: pct } },
      });
      return battle.ships[1]!.damage.port;
    };
    expect([damageOn(pct), damageOn(pct + 1)]).toEqual([points, 0]);
  });

  it.each([
    ['case', 55.01],
    ['round', 85.01],
  ] as const)('%s does not carry %d cm', (shot, rangeCm) => {
    expect(play(laid(beamToBeam(rangeCm), { shot })).shots).toEqual([]);
  });

  it('is played as the player has changed it, and says so', () => {
    const battle = beamToBeam(5);
    const gunPath = 'skirmish.guns.6-pounder';
    battle.edits = { [`${gunPath}.shots.round.0.pct`]: 12, [`${gunPath}.own`]: true };
    const { roll } = play(battle).shots[0]!;
    expect([roll.needs?.to, roll.title.endsWith('(your version)')]).toEqual([12, true]);
  });
});

describe('SKM-5', () => {
  const struck = (battle: Battle) => {
    play(battle, { [HIT]: 1 });
    return Object.entries(battle.ships.at(-1)!.damage).flatMap(([part, lost]) =>
      lost ? part : [],
    );
  };
  const heading = (courseDeg: number) => beamToBeam(30, { courseDeg });

  it.each([
    [0, 'port'],
    [180, 'starboard'],
    [90, 'stern'],
    [75, 'stern'],
    [105, 'stern'],
    [74, 'port'],
    [106, 'starboard'],
    [270, 'bow'],
    [255, 'bow'],
    [285, 'bow'],
    [254, 'starboard'],
    [286, 'port'],
  ])('fire from the west at a ship heading %d° strikes her %s', (courseDeg, section) => {
    expect(struck(heading(courseDeg))).toEqual([section]);
  });

  it.each([0, 90])('the firer may choose the rigging of a ship heading %d°', (courseDeg) => {
    expect(struck(laid(heading(courseDeg), { aim: 'rigging' }))).toEqual(['rigging']);
  });

  it('a shore battery rakes', () => {
    expect(struck(withBattery({ at: [0, -60] }))).toEqual(['stern']);
  });

  it('a boat’s gun does not', () => {
    const boats = [{ name: 'launch', oars: 2, seats: 4, gun: 'carronade' as const }];
    const battle = tableOf([{ boats }], [{ at: [200, -40] }]);
    Object.assign(battle.boats[0]!, { state: 'away', position: { x: 199, y: 0 } });
    battle.boats[0]!.orders = { ...battle.boats[0]!.orders, errand: 'lie', rowers: 0 };
    battle.figures[0]!.on = 2;
    expect(struck(battle)).toEqual(['port']);
  });
});

describe('SKM-7', () => {
  const guns = [gun('bow'), gun('starboard'), gun('stern'), gun('port'), gun('rail', 'volley gun')];
  const firing = (at: [number, number]) =>
    play(tableOf([{ guns, crew: hands(9) }], [{ at, lengthCm: 15 }])).shots.map(
      (shot) => guns[shot.gun]!.mount,
    );

  it.each<[[number, number], string[]]>([
    [
      [0, -40],
      ['bow', 'rail'],
    ],
    [
      [30, 0],
      ['starboard', 'rail'],
    ],
    [
      [0, 40],
      ['stern', 'rail'],
    ],
    [
      [-30, 0],
      ['port', 'rail'],
    ],
    [[22, -22], ['rail']],
  ])('an enemy at %j is fired on by %j', (at, mounts) => {
    expect(firing(at)).toEqual(mounts);
  });

  it('the line from each gun itself must cross the target', () => {
    const side = [gun('starboard', '6-pounder', 1), gun('starboard', '6-pounder', -1)];
    const fired = (y: number) =>
      play(beamToBeam(20, { at: [30, y] }, { guns: side })).shots.map((shot) => shot.gun);
    // The forward gun stands 13 cm before her middle, and the target reaches 18 cm aft of hers.
    expect([fired(0), fired(-30.9), fired(-31.1)]).toEqual([[0, 1], [0], []]);
  });

  describe('a gun may fire at any point of the move', () => {
    /** She runs north-east for 54 cm, and draws in on a ship that lies along the wind. */
    const passing = (when: GunOrders['when']) => {
      const battle = tableOf(
        [{ guns: [gun('starboard')], courseDeg: 45 }],
        [{ at: [45, 0], lengthCm: 70 }],
      );
      underSail(battle, { mostCm: 40 });
      return laid(battle, { when });
    };

    it('as soon as it bears, at its best chance, at a step, or not at all', () => {
      const [first, best, timed] = (['first', 'best', 9] as const).map(
        (when) => play(passing(when)).shots[0]!,
      );
      expect(first!.step).toBeLessThan(9);
      expect(timed!.step).toBe(9);
      expect(best!.chancePct).toBeGreaterThan(first!.chancePct);
      expect(play(passing('hold')).shots).toEqual([]);
    });

    it('with the chance that the panel showed', () => {
      const battle = passing('best');
      battle.ships[1]!.anchored = true;
      battle.ships[1]!.orders.way = 'anchor';
      const plan = skirmish.panel(battle, 0).ghosts[0]!.plan!;
      const { shots, tracks } = play(battle);
      expect(shots[0]).toMatchObject(plan.guns[0]!.shot!);
      expect(shots[0]!.chancePct).toBe(
        Math.max(...plan.guns[0]!.lines.map((line) => line.chancePct)),
      );
      expect(tracks[0]!.poses).toEqual(plan.poses);
    });

    it('at a ship that bears neither before the move nor after it', () => {
      const battle = tableOf([{ guns: [gun('starboard')] }], [{ at: [30, -18], lengthCm: 15 }]);
      underSail(battle);
      expect(play(battle).shots).toMatchObject([{ step: 7, rangeCm: 23 }]);
    });
  });

  it('a friend, or land, masks the fire', () => {
    const masked = tableOf([{ guns: [gun('starboard')] }, { at: [20, 0] }], [{ at: [40, 0] }]);
    const behind = beamToBeam(30);
    behind.land = [
      [
        { x: 15, y: -9 },
        { x: 20, y: -9 },
        { x: 20, y: 9 },
        { x: 15, y: 9 },
      ],
    ];
    expect([play(masked).shots, play(behind).shots]).toEqual([[], []]);
  });

  it('small arms fire any way', () => {
    const battle = tableOf([{ crew: hands(1, 'musket') }], [{ at: [18, -18] }]);
    const [shot] = play(battle, { 'arm 0$': 1 }).smallArms;
    expect(shot).toMatchObject({ hit: true, wounds: [{ figure: shot!.mark }] });
    expect(battle.figures[shot!.mark]!.health).not.toBe('fit');
  });

  describe('case shot', () => {
    const raking = () => laid(beamToBeam(20, { courseDeg: 90, crew: hands(6) }), { shot: 'case' });

    it('throws for every figure under its template, at his own range, though the shot misses', () => {
      const battle = raking();
      const [shot] = play(battle, { 'under [4-6]$': 1 }).shots;
      expect(shot!.hit).toBe(false);
      expect(shot!.swept.map(({ figure }) => figure)).toEqual([4, 5, 6, 7, 8, 9]);
      expect(shot!.swept.map(({ roll }) => roll.needs!.to)).toEqual([65, 65, 65, 40, 40, 40]);
      expect(battle.figures.slice(4).map(({ health }) => health === 'fit')).toEqual([
        false,
        false,
        false,
        true,
        true,
        true,
      ]);
    });

    it('spares those outside it, and round shot lays none', () => {
      const across = play(laid(beamToBeam(20, { crew: hands(6) }), { shot: 'case' })).shots[0]!;
      expect(across.swept.map(({ figure }) => figure)).toEqual([6, 7]);
      expect(play(laid(raking(), { shot: 'round' })).shots[0]).toMatchObject({ swept: [] });
    });

    it('strikes friends too, so a gun fires through them only by order', () => {
      const withSwimmer = (target: number | null) => {
        const battle = laid(raking(), { target });
        Object.assign(battle.figures[3]!, {
          on: null,
          water: { position: { x: 9, y: 0 }, wreckage: true },
        });
        return { shots: play(battle, { 'under 3$': 90 }).shots, friend: battle.figures[3]! };
      };
      expect(withSwimmer(null).shots).toEqual([]);
      expect(withSwimmer(1).friend.health).toBe('killed');
    });
  });
});

describe('SKM-9', () => {
  /** A hit at 50 cm does 12 points. */
  const hit = (
    faces: Record<string, number>,
    aim: GunOrders['aim'] = 'hull',
    before = 0,
    rangeCm = 50,
  ) => {
    const battle = laid(beamToBeam(rangeCm, { guns: [gun('bow'), gun('stern')] }), { aim });
    const ship = battle.ships[1]!;
    ship.damage[aim === 'hull' ? 'port' : 'rigging'] = before;
    const { effects } = play(battle, { [HIT]: 1, ...faces }).shots[0]!;
    const hurt = battle.figures.flatMap(({ health, index }) => (health === 'fit' ? [] : index));
    const wrecked = ship.guns.flatMap((each, at) => (each.wrecked ? at : []));
    return { effects, hurt, wrecked, lost: ship.damage.port + ship.damage.rigging };
  };

  it.each([
    ['hull', 1, [5], [], 12],
    ['hull', 2, [5], [], 12],
    ['hull', 3, [], [1], 12],
    ['hull', 4, [], [], 17],
    ['hull', 5, [], [], 12],
    ['hull', 6, [], [], 12],
    ['rigging', 1, [5], [], 12],
    ['rigging', 2, [5], [], 12],
    ['rigging', 3, [5], [], 12],
    ['rigging', 4, [], [], 17],
    ['rigging', 5, [], [], 12],
    ['rigging', 6, [], [], 12],
  ] as const)('%s, on a %d', (aim, face, hurt, wrecked, lost) => {
    expect(hit({ [`SKM-9/${aim}`]: face, which: 2, more: 5 }, aim)).toMatchObject({
      hurt,
      wrecked,
      lost,
    });
  });

  it.each([
    [0, 60, 0],
    [1, 60, 0],
    [2, 60, 1],
    [10, 60, 0],
    [7, 50, 1],
    [8, 50, 2],
    [0, 5, 2],
    [8, 5, 3],
  ])('with %d lost already, a hit at %d cm brings %d rolls', (before, rangeCm, rolls) => {
    expect(hit({}, 'hull', before, rangeCm).effects).toHaveLength(rolls);
  });

  it('its own damage counts, and brings further rolls', () => {
    expect(hit({ 'SKM-9/hull': 4, more: 2 }, 'hull', 5)).toMatchObject({
      lost: 19,
      effects: { length: 1 },
    });
    expect(hit({ 'SKM-9/hull': 4, more: 6 }, 'hull', 7)).toMatchObject({
      lost: 37,
      effects: { length: 3 },
    });
  });

  it('each section keeps its own total', () => {
    const battle = beamToBeam(60);
    battle.ships[1]!.damage.starboard = 9;
    expect(play(battle, { [HIT]: 1 }).shots[0]!.effects).toEqual([]);
  });
});

describe('SKM-10, guns', () => {
  const turnsToFireAgain = (battle: Battle) => {
    play(battle);
    let turns = 1;
    while (play(battle).shots.length === 0 && turns < 7) turns++;
    return turns;
  };
  const loading = (crew: number) => {
    const battle = beamToBeam(5, {}, { crew: hands(crew) });
    const six = 'skirmish.guns.6-pounder';
    battle.edits = { [`${six}.work`]: 4, [`${six}.hands`]: 2, 'skirmish.gunnery.doubleWork': 2 };
    return battle;
  };

  it('a gun loads by the hands at it, up to its crew, and slower after double shot', () => {
    expect([1, 2, 4].map((crew) => turnsToFireAgain(loading(crew)))).toEqual([5, 3, 3]);
    expect(turnsToFireAgain(laid(loading(2), { shot: 'double' }))).toBe(4);
  });

  it('hands who are mustered to board leave the guns unmanned', () => {
    const battle = beamToBeam(
      5,
      {},
      { guns: [gun('starboard'), gun('starboard', '6-pounder', 0.5)] },
    );
    order(battle, 0, '0/hands/boarding', '3');
    expect(play(battle).shots).toHaveLength(1);
  });

  it('every other gun and shot plays by its table, as a house rule', () => {
    for (const [type, { shots }] of Object.entries(TABLES.guns).slice(1)) {
      for (const [shot, cells] of Object.entries(shots)) {
        const guns = [gun(type === 'volley gun' ? 'rail' : 'starboard', type as never)];
        const battle = laid(beamToBeam(20, {}, { guns }), { shot: shot as never, aim: 'rigging' });
        const { roll } = play(battle, { [HIT]: 1 }).shots[0]!;
        const { pct, points } = cells[1]!;
        expect([roll.rule, roll.needs!.to, battle.ships[1]!.damage.rigging]).toEqual([
          'SKM-10',
          pct,
          points,
        ]);
      }
    }
  });

  it('a gun that is wrecked in a turn still fires in it', () => {
    const battle = beamToBeam(5, { guns: [gun('port')] });
    play(battle, { [HIT]: 1, 'SKM-9/hull': 3 });
    expect(battle.ships.map(({ guns, hitsTaken }) => [guns[0]!.wrecked, hitsTaken])).toEqual([
      [true, 1],
      [true, 1],
    ]);
  });

  it('a battery fires only within its arc, and is silenced with its works', () => {
    expect(play(withBattery({ at: [0, 60] })).shots).toEqual([]);
    const battle = withBattery({ at: [0, -60], guns: [gun('stern')] });
    battle.sites[0]!.damage = TABLES.shore.points - 1;
    expect(play(battle, { 'blue.*gun 0$': 1 }).events).toContainEqual({
      phase: 'end',
      kind: 'silenced',
      ship: 1,
      by: 0,
    });
    expect(skirmish.ending(battle)).toBe('silenced');
  });
});
