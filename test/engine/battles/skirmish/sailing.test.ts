import { describe, expect, it } from 'vitest';
import { gapCm } from '../../../../electron/engine/battles/sailing/hulls.ts';
import {
  box,
  contactUnderSail,
  hands,
  kinds,
  order,
  play,
  skirmish,
  tableOf,
  TABLES,
  underSail,
} from './table.ts';

const NORTH_WIND = { wind: { fromDeg: 0, force: 4 } };

function lone(lengthCm: number, courseDeg: number, orders = {}) {
  const battle = tableOf([{ lengthCm, courseDeg }], [{ at: [2000, 0] }], NORTH_WIND);
  return { battle, ship: underSail(battle, orders) };
}

describe('SKM-1', () => {
  it.each([
    [20, 'small', 48, 50, 35, 40],
    [35, 'small', 48, 50, 35, 40],
    [35.1, 'medium', 36, 65, 45, 55],
    [60, 'medium', 36, 65, 45, 55],
    [60.1, 'large', 24, 75, 55, 70],
    [100, 'large', 24, 75, 55, 70],
  ])('a model of %d cm is %s', (lengthCm, size, moveCm, side, end, rigging) => {
    const { battle, ship } = lone(lengthCm, 90);
    play(battle);
    expect(ship.size).toBe(size);
    expect(ship.points).toEqual({ port: side, starboard: side, bow: end, stern: end, rigging });
    expect(ship.position).toEqual({ x: moveCm, y: 0 });
  });
});

describe('SKM-2', () => {
  it.each([
    [0, 0],
    [45, 18],
    [90, 36],
    [135, 54],
    [180, 36],
    [225, 54],
    [270, 36],
    [315, 18],
  ])('at %d° from the wind a medium ship makes %d cm', (courseDeg, cm) => {
    const { battle, ship } = lone(50, courseDeg);
    play(battle);
    expect(Math.hypot(ship.position.x, ship.position.y)).toBeCloseTo(cm, 1);
  });

  it('nothing sails in a calm, until the die brings a breeze', () => {
    const battle = tableOf([{ courseDeg: 90 }], [{}], { wind: { fromDeg: 0, force: 0 } });
    const ship = underSail(battle);
    expect(play(battle, { breeze: 1 }).nextWind.calm).toBe(true);
    expect(play(battle, { breeze: TABLES.breeze.to }).nextWind.calm).toBe(false);
    expect(ship.position.x).toBe(0);
    play(battle);
    expect(ship.position.x).toBe(36);
  });
});

describe('SKM-3', () => {
  it('a change comes at 36 cm, and the new heading’s limit counts what she has sailed', () => {
    const { battle, ship } = lone(30, 90, { courseDeg: 135 });
    const { tracks } = play(battle);
    expect(tracks[0]!.movedCm).toBe(72);
    expect(ship.position.x).toBeCloseTo(36 + 36 * Math.SQRT1_2, 1);
    expect(ship.position.y).toBeCloseTo(36 * Math.SQRT1_2, 1);
    expect([ship.courseDeg, ship.runCm]).toEqual([135, 36]);
  });

  it.each([
    [35, 90],
    [36, 135],
  ])('after %d cm she heads %d°', (mostCm, courseDeg) => {
    const { battle, ship } = lone(30, 90, { courseDeg: 180, mostCm });
    play(battle);
    expect(ship.courseDeg).toBe(courseDeg);
  });

  it('72 cm earn two changes', () => {
    const { battle, ship } = lone(30, 135, { courseDeg: 225, holdOnCm: 72 });
    play(battle);
    expect([ship.courseDeg, ship.movedCm, ship.runCm]).toEqual([180, 72, 36]);
    play(battle);
    expect([ship.courseDeg, ship.movedCm]).toEqual([225, 72]);
  });

  it('she turns and turns back in one move, and the order is then done with', () => {
    const { battle, ship } = lone(30, 135, { courseDeg: 180 });
    ship.runCm = 36;
    order(battle, 0, '0/second/then', '135');
    const ghost = skirmish.panel(battle, 0).ghosts[0]!.plan!;
    expect(ghost.changes).toMatchObject([
      { atCm: 0, courseDeg: 180 },
      { atCm: 36, courseDeg: 135 },
    ]);
    play(battle);
    expect(ship.position).toEqual(ghost.poses.at(-1)!.position);
    expect(ship.position.x).toBeCloseTo(36 * Math.SQRT1_2, 1);
    expect([ship.movedCm, ship.runCm]).toEqual([72, 36]);
    expect(ship.orders).toMatchObject({ courseDeg: 135, later: [] });
  });

  it('a later course waits for its change and its place, from one move to the next', () => {
    const { battle, ship } = lone(50, 90, { courseDeg: 135 });
    order(battle, 0, '0/second/then', '90');
    order(battle, 0, '0/second/then-at', 54);
    order(battle, 0, '0/third/then', '45');
    const moves = [1, 2, 3].map(() => play(battle) && [ship.courseDeg, ship.movedCm]);
    expect(moves).toEqual([
      [135, 54],
      [90, 36],
      [45, 18],
    ]);
  });

  it('a ship that opens at anchor has sailed nothing, and has no change in hand', () => {
    const contact = contactUnderSail(['british-cutter'], ['british-cutter']);
    contact.under = { skirmish: { sides: [{ anchored: true }, {}] } };
    const { ships } = skirmish.open(contact).battle;
    expect(ships.map(({ runCm }) => runCm)).toEqual([0, TABLES.scale.openingRunCm]);
  });

  it('a turn toward the wind ends her move on the spot', () => {
    const { battle, ship } = lone(30, 90, { courseDeg: 45 });
    play(battle);
    expect([ship.position, ship.courseDeg]).toEqual([{ x: 36, y: 0 }, 45]);
  });

  it('an early turn toward the wind leaves her the rest of the lower limit', () => {
    const { battle, ship } = lone(30, 90, { courseDeg: 45 });
    ship.runCm = 26;
    play(battle);
    expect([ship.movedCm, ship.runCm]).toEqual([24, 14]);
  });

  it('distance carries over, so a large ship turns in her second move', () => {
    const { battle, ship } = lone(70, 90, { courseDeg: 135 });
    play(battle);
    expect([ship.courseDeg, ship.runCm]).toEqual([90, 24]);
    play(battle);
    expect([ship.courseDeg, ship.movedCm, ship.runCm]).toEqual([135, 36, 24]);
    expect(ship.position.y).toBeCloseTo(24 * Math.SQRT1_2, 1);
  });

  it.each([
    ['at anchor', 90, { way: 'anchor', courseDeg: 180 }, [90, 90, 135, 135, 135, 180]],
    ['head to wind', 0, { courseDeg: 315 }, [0, 0, 315, 315, 315, 315]],
  ])('%s, she turns 45° on her anchor in 3 turns', (_, from, orders, headings) => {
    const { battle, ship } = lone(50, from, orders);
    expect(headings.map(() => play(battle) && ship.courseDeg)).toEqual(headings);
  });

  it('turning on the anchor starts again if she changes her mind', () => {
    const { battle, ship } = lone(50, 90, { way: 'anchor', courseDeg: 135 });
    play(battle);
    play(battle);
    ship.orders.courseDeg = 45;
    expect([1, 2, 3].map(() => play(battle) && ship.courseDeg)).toEqual([90, 90, 45]);
  });

  it('she tacks with two changes in hand, and wears the long way round', () => {
    const tacking = lone(50, 45, { courseDeg: 315, wear: false });
    tacking.ship.runCm = 72;
    play(tacking.battle);
    expect([tacking.ship.courseDeg, tacking.ship.movedCm]).toEqual([0, 0]);
    play(tacking.battle);
    expect([tacking.ship.courseDeg, tacking.ship.movedCm]).toEqual([315, 18]);
    const wearing = lone(50, 45, { courseDeg: 315, wear: true });
    wearing.ship.runCm = 72;
    play(wearing.battle);
    expect(wearing.ship.courseDeg).toBe(180);
  });
});

describe('SKM-4', () => {
  it.each([
    [1, 0],
    [3, 0],
    [4, 90],
    [6, 180],
  ])('%d rowers pull 5 cm each, at %d° from the wind', (rowers, courseDeg) => {
    const boats = [{ name: 'launch', oars: 6, seats: 8 }];
    const battle = tableOf([{ crew: hands(9), boats }], [{}], NORTH_WIND);
    order(battle, 0, '0/launch/2', 8);
    Object.assign(battle.boats[0]!.orders, { errand: 'row', courseDeg, rowers });
    const { poses } = play(battle).tracks.find(({ ship }) => ship === 2)!;
    const [from, to] = [poses[0]!.position, poses.at(-1)!.position];
    expect(Math.hypot(to.x - from.x, to.y - from.y)).toBeCloseTo(5 * rowers, 1);
  });

  it('boats that pull for one ship keep clear of each other', () => {
    const gig = { name: 'gig', oars: 4, seats: 4 };
    const battle = tableOf([{ crew: hands(9), boats: [gig, gig] }], [{ at: [0, -130] }]);
    for (const place of [2, 3]) order(battle, 0, `0/launch/${place}`, 4);
    const [one, other] = battle.boats;
    for (let turn = 0; turn < 5; turn++) {
      play(battle);
      expect(gapCm(one!, one!, other!, other!)).toBeGreaterThanOrEqual(0);
    }
  });

  it('a man who is down does not row', () => {
    const battle = tableOf([{ boats: [{ name: 'gig', oars: 4, seats: 4 }] }], [{}]);
    order(battle, 0, '0/launch/2', 3);
    expect(play(battle).tracks[2]!.movedCm).toBe(15);
    battle.figures.find(({ on }) => on === 2)!.health = 'down';
    expect(play(battle).tracks[2]!.movedCm).toBe(10);
  });
});

describe('SKM-6', () => {
  it.each([
    [9, 48],
    [10, 36],
    [19, 36],
    [20, 24],
    [29, 24],
    [30, 12],
    [39, 12],
    [40, 0],
    [55, 0],
  ])('with %d of her 40 rigging lost, a small ship’s move is %d cm', (lost, cm) => {
    const { battle, ship } = lone(30, 90);
    ship.damage.rigging = lost;
    play(battle);
    expect(ship.position.x).toBe(cm);
  });

  it.each([
    [13, 54],
    [14, 40.5],
  ])('with %d of 55 lost, a medium ship makes %d cm on the quarter', (lost, cm) => {
    const { battle, ship } = lone(50, 135);
    ship.damage.rigging = lost;
    play(battle);
    expect(ship.movedCm).toBe(cm);
  });
});

describe('SKM-10, moving', () => {
  it('a gunboat rows into the wind’s eye, in step with her rowers, and earns no change', () => {
    const battle = tableOf([{ lengthCm: 30, oars: 4, crew: hands(6) }], [{}], NORTH_WIND);
    const ship = underSail(battle, { way: 'oars' });
    play(battle);
    order(battle, 0, '0/hands/oars', '2');
    play(battle);
    expect([ship.position.y, ship.runCm]).toEqual([-1.5 * TABLES.oars.paceCm.small, 0]);
  });

  it('she weighs in so many turns, or cuts her cable and goes at once', () => {
    const [weighs, cuts] = [lone(50, 90), lone(50, 90, { cut: true })];
    weighs.ship.anchored = cuts.ship.anchored = true;
    expect(kinds(play(cuts.battle))).toEqual(['cut-cable']);
    expect(cuts.ship.position.x).toBe(36);
    expect(() => order(cuts.battle, 0, '0/way', 'anchor')).toThrow('cannot be set');
    for (let turn = 0; turn < TABLES.helm.weighTurns; turn++) play(weighs.battle);
    expect([weighs.ship.anchored, weighs.ship.position.x]).toEqual([false, 0]);
  });

  it('ships that meet stop short of each other, each alike', () => {
    const battle = tableOf([{ courseDeg: 90 }], [{ at: [80, 0], courseDeg: 270 }], NORTH_WIND);
    const [one, other] = [underSail(battle), underSail(battle, {}, 1)];
    expect(kinds(play(battle))).toEqual(['collided', 'collided']);
    expect(one.movedCm).toBe(other.movedCm);
    expect(other.position.x - one.position.x).toBeGreaterThanOrEqual(36);
    expect(other.position.x - one.position.x).toBeLessThan(40);
  });

  it.each([90, 45])(
    'a ship that turns %d° across her neighbour is fended off, as her ghost shows',
    (courseDeg) => {
      const battle = tableOf([{ oars: 2, lengthCm: 35 }], [{ at: [11, -4] }], {
        wind: { fromDeg: 0, force: 0 },
      });
      const ship = underSail(battle, { way: 'oars', courseDeg, mostCm: 0 });
      const ghost = skirmish.panel(battle, 0).ghosts[0]!.plan!.poses.at(-1);
      play(battle);
      const other = battle.ships[1]!;
      expect(ghost).toEqual({ position: ship.position, courseDeg });
      expect(Math.abs(gapCm(ship, ship, other, other))).toBeLessThan(0.6);
      expect(other.position).toEqual({ x: 11, y: -4 });
    },
  );

  it('a boat pulls round a ship that is in her way', () => {
    const battle = tableOf(
      [{ crew: hands(5), boats: [{ name: 'gig', oars: 4, seats: 4 }] }, { at: [45, 0] }],
      [{ at: [130, 0] }],
    );
    order(battle, 0, '0/launch/3', 4);
    const [boat, between] = [battle.boats[0]!, battle.ships[1]!];
    for (let turn = 0; turn < 5; turn++) {
      play(battle);
      expect(gapCm(boat, boat, between, between)).toBeGreaterThanOrEqual(0);
    }
    expect(boat.position.x).toBeGreaterThan(55);
  });

  it('a boat pulls round a headland', () => {
    const boats = [{ name: 'gig', oars: 4, seats: 4 }];
    const battle = tableOf([{ crew: hands(5), boats }], [{ at: [200, 0] }]);
    battle.land = [box(70, -900, 130, 70)];
    order(battle, 0, '0/launch/2', 4);
    const told = [];
    while (battle.turn < 20) told.push(...kinds(play(battle)));
    expect(told).toContain('boarded');
  });

  it('the shore brings her up with her stem short of it', () => {
    const { battle, ship } = lone(40, 90);
    battle.land = [box(45, -99, 300, 99)];
    play(battle);
    expect(ship.position.x).toBeGreaterThanOrEqual(24);
    expect(ship.position.x).toBeLessThanOrEqual(25);
  });

  it('she grounds where she comes to a shoal, and lies there until she gets off', () => {
    const { battle, ship } = lone(50, 90);
    const position = { x: 17.9 + TABLES.shoals.reachCm, y: 0 };
    battle.hazards = [{ kind: 'shoal', name: 'the Knob', position }];
    expect(kinds(play(battle, { shoal: 1 }))).toEqual(['grounded']);
    expect(kinds(play(battle, { refloat: 1 }))).toEqual(['still-aground']);
    expect(kinds(play(battle))).toEqual(['refloated']);
    expect(ship.position.x).toBe(18);
    expect(kinds(play(battle))).toEqual(['kept-afloat']);
  });
});
