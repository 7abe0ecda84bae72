import { describe, expect, it } from 'vitest';
import { passageOf } from '../../../../electron/engine/campaign/passage.ts';
import { reckon } from '../../../../electron/engine/campaign/reckoning.ts';
import { betterWayFor } from '../../../../electron/engine/campaign/sailing-plan.ts';
import { weatherAt } from '../../../../electron/engine/campaign/scene.ts';
import type { Campaign } from '../../../../electron/engine/campaign/state.ts';
import { viewOf } from '../../../../electron/engine/campaign/view.ts';
import { DAY, HOUR, WATCH } from '../../../../electron/engine/clock.ts';
import { ahead, distance } from '../../../../electron/engine/plane.ts';
import { scripted } from '../../dice/scripted.ts';
import { ADVANCE, factOf, factsOf, forceIn, play, playFor, rollsOf } from '../play.ts';
import { cover, off, OPEN_SEA, sailingTo, type Placing } from '../sea.ts';
import { anchorage, BRIG, BRITAIN, put, seaUnder, WORLD } from './under-sail.ts';

const NORTH = { fromDeg: 0, force: 4 };

function bound(courseDeg: number, force = 4, placing: Placing = {}): Campaign {
  const state = seaUnder({ fromDeg: 0, force });
  put(state, BRITAIN, { order: sailingTo(ahead(OPEN_SEA, courseDeg, 100)), ...placing });
  return state;
}

function knotsIn(state: Campaign): number {
  return distance(OPEN_SEA, forceIn(play(state, ADVANCE), BRITAIN).position) / 4;
}

function reckoningOf(state: Campaign) {
  const view = viewOf(state, BRITAIN);
  return reckon(WORLD, view, view.forces[0]!)!;
}

describe('WND-1', () => {
  // An 11-knot brig at force 4 has 7.15 knots on her best point.
  it.each([
    ['dead to windward', 0, 2.12],
    ['beating', 45, 2.99],
    ['close-hauled', 65, 5.01],
    ['with the wind abeam', 270, 6.58],
    ['with it on the quarter', 135, 7.15],
    ['before it', 180, 6.29],
  ])('a brig %s', (_, courseDeg, knots) => {
    expect(knotsIn(bound(courseDeg))).toBeCloseTo(knots, 1);
  });

  it.each([
    [0, 0],
    [1, 1.54],
    [3, 5.28],
    [6, 9.35],
    [7, 7.7],
  ])('at force %i makes %f knots', (force, knots) => {
    expect(knotsIn(bound(135, force))).toBeCloseTo(knots, 1);
  });

  it('takes a cutter to windward faster than a brig of the same speed', () => {
    expect(knotsIn(bound(0, 4, { classes: ['british-cutter'] }))).toBeCloseTo(3.31, 1);
  });

  it('slows for easy sail and for cut rigging, and tows a ship that has none', () => {
    expect(knotsIn(bound(135, 4, { speedKn: 1 }))).toBeCloseTo(7.15 * 0.6, 1);
    const lamed = (damage: number, classes: string[]) => {
      const state = bound(135, 4, { classes });
      state.forces[0]!.ships[0]!.condition.engineDamage = damage;
      return knotsIn(state) / 7.15;
    };
    expect(lamed(0.5, [BRIG])).toBeCloseTo(0.5);
    expect(lamed(1, [BRIG])).toBeCloseTo(0.15);
    expect(lamed(1, [BRIG, BRIG])).toBeCloseTo(0.45);
  });

  it('sails each leg of one hour at its own speed', () => {
    const corner = ahead(OPEN_SEA, 135, 7.15 / 2);
    const state = bound(0, 4, { order: sailingTo(corner, ahead(corner, 0, 50)) });
    const { position } = forceIn(play(state, ADVANCE), BRITAIN);
    expect(distance(corner, position)).toBeCloseTo(3.5 * 2.115, 1);
  });

  it('holds an escort to the pace of her charge', () => {
    const state = bound(135, 4, { classes: ['merchant-brig'] });
    put(state, BRITAIN, { id: 'escort', order: { kind: 'escort', forceId: BRITAIN } });
    const { position } = forceIn(play(state, ADVANCE), 'escort');
    expect(distance(OPEN_SEA, position) / 4).toBeCloseTo(8 * 0.65, 1);
  });
});

describe('WND-2', () => {
  it.each([
    [0, 81],
    [12, 9],
  ])('in July, at %i o’clock, brings a calm on up to %i', (hour, most) => {
    const state = seaUnder(NORTH);
    state.now += (hour + 12) * HOUR;
    const dice = (face: number) => (key: string, sides: number) =>
      Math.ceil(
        sides * (key.endsWith('/calm') ? (face - 0.5) / 100 : key.endsWith('/x') ? 0.25 : 0.5),
      );
    const after = (face: number) =>
      play(state, ADVANCE, { dice: dice(face) }).state.weather.systems;
    expect(after(most)).toMatchObject([{ kind: 'calm', centre: { x: 545 } }]);
    expect(after(most + 1)).toEqual([]);
  });

  it('has no wind in a calm, light airs on its rim, and gives way to force 5', () => {
    const calm = { kind: 'calm' as const, centre: OPEN_SEA, radiusNm: 100, force: 0 };
    const forceAt = (nm: number, force: number) =>
      weatherAt({ wind: { fromDeg: 0, force }, systems: [calm] }, off(nm)).wind.force;
    expect([0, 79, 81, 101].map((nm) => forceAt(nm, 4))).toEqual([0, 0, 1, 4]);
    expect(forceAt(0, 5)).toBe(5);
  });

  it('tells once that a force is becalmed, and once that it has way again', () => {
    const state = bound(135);
    cover(state, 'calm', OPEN_SEA);
    const calm = playFor(state, 2 * WATCH);
    expect(factsOf(calm, 'held-by-weather')).toMatchObject([{ plight: 'becalmed' }]);
    expect(forceIn(calm, BRITAIN).position).toEqual(OPEN_SEA);
    calm.state.weather.systems = [];
    expect(factsOf(playFor(calm.state, 2 * WATCH), 'freed-by-weather')).toHaveLength(1);
  });

  it.each([
    [90, 4, true],
    [90, 3, false],
    [270, 7, false],
    [270, 8, true],
    [270, 0, true],
  ])(
    'bound east from Yarmouth, in a wind from %i° of force %i, is held: %s',
    (fromDeg, force, held) => {
      const state = seaUnder({ fromDeg, force });
      const order = sailingTo(ahead(anchorage('yarmouth'), 90, 60));
      put(state, BRITAIN, { port: 'yarmouth', order });
      expect(reckoningOf(state).sailing?.held).toBe(held);
      const played = play(state, ADVANCE);
      expect(forceIn(played, BRITAIN).port).toBe(held ? 'yarmouth' : null);
      played.state.weather.wind = { fromDeg: 270, force: 4 };
      expect(forceIn(play(played.state, ADVANCE), BRITAIN).port).toBeNull();
    },
  );
});

describe('WND-3', () => {
  const OFF_JUTLAND = { x: 432, y: 365 };
  const blow = (gale: number[], position = OPEN_SEA) => {
    const state = seaUnder({ fromDeg: 270, force: 9 });
    put(state, BRITAIN, { position, order: sailingTo(off(-50)) });
    return play(state, ADVANCE, { dice: scripted({ gale }) });
  };
  const closeIn = () => ahead(WORLD.chart.landNear(OFF_JUTLAND, 30)!, 270, 3);

  it('drives a force to leeward, unless it must anchor off a lee shore', () => {
    expect(forceIn(blow([1, 1]), BRITAIN).position).toEqual(off(6));
    expect(forceIn(blow([1, 1], closeIn()), BRITAIN).position).toEqual(closeIn());
  });

  it.each([
    [[4, 5], 0, 0],
    [[5, 5], 0.15, 0],
    [[5, 6], 0.15, 0],
    [[6, 6], 0.3, 0.15],
  ])('on %j costs %f of her rigging and %f of her hull', (faces, rigging, hull) => {
    const played = blow(faces);
    const { condition } = forceIn(played, BRITAIN).ships[0]!;
    expect(rollsOf(played, 'WND-3')).toMatchObject([{ faces }]);
    expect(condition).toMatchObject({ engineDamage: rigging, hullDamage: hull });
  });

  it('wrecks her on a lee shore, on the dice that only strain her at sea', () => {
    const played = blow([6, 6], closeIn());
    expect(factOf(played, 'ship-lost').cause).toBe('wrecked');
    expect(played.state.forces).toEqual([]);
  });

  it('lets her people mend three fifths of the rigging at sea', () => {
    const { state } = blow([6, 6]);
    state.weather.wind = NORTH;
    const { condition } = forceIn(playFor(state, DAY), BRITAIN).ships[0]!;
    expect(condition.engineDamage).toBeCloseTo(0.12);
  });
});

describe('WND-6', () => {
  it('names each leg by the wind, and is close on a short passage', () => {
    const corners = [ahead(OPEN_SEA, 180, 8), ahead(off(0, 8), 70, 5)];
    const order = sailingTo(...corners, ahead(corners[1]!, 0, 2));
    const state = bound(0, 4, { order });
    const { arrives, sailing } = reckoningOf(state);
    expect(sailing?.stretches.map(({ going }) => going)).toEqual([
      'fair',
      'close-hauled',
      'beating',
    ]);
    const arrived = playFor(state, DAY, { until: 'arrived' }).state.now;
    expect(Math.abs(arrived - arrives)).toBeLessThan(20);
    expect(sailing!.soonest < arrived && arrived < sailing!.latest).toBe(true);
  });

  it('goes by the season once the forecast has run out', () => {
    const { stretches } = reckoningOf(bound(0)).sailing!;
    const forecast = stretches.filter(({ seasonal }) => !seasonal);
    expect(forecast.reduce((total, { hours }) => total + hours, 0)).toBeCloseTo(24, 0);
    expect(stretches.at(-1)?.seasonal).toBe(true);
  });

  it('knows nothing of how a calm will really drift, or how long it will last', () => {
    const state = bound(135);
    cover(state, 'calm', OPEN_SEA);
    const reckoned = reckoningOf(state);
    expect(reckoned.sailing?.stretches[0]?.going).toBe('becalmed');
    expect(reckoned.arrives).toBeGreaterThan(reckoningOf(bound(135)).arrives + 3 * HOUR);
    Object.assign(state.weather.systems[0]!, {
      until: state.now + HOUR,
      drift: { courseDeg: 90, speedKn: 30 },
    });
    expect(reckoningOf(state)).toEqual(reckoned);
  });

  it('offers a way round a calm that is truly quicker, and none where the way is clear', () => {
    const state = bound(180, 4, { order: sailingTo(off(0, 60)) });
    const betterIn = () => {
      const view = viewOf(state, BRITAIN);
      return betterWayFor(WORLD, view, view.forces[0]!);
    };
    expect(betterIn()).toBeUndefined();
    cover(state, 'calm', off(0, 18));
    Object.assign(state.weather.systems[0]!, { radiusNm: 10, fullRadiusNm: 10 });
    const { waypoint } = betterIn()!;
    const hasArrived = () => factsOf(playFor(state, DAY, { until: 'arrived' }), 'arrived').length;
    expect(hasArrived()).toBe(0);
    state.forces[0]!.order = sailingTo(waypoint, off(0, 60));
    expect(hasArrived()).toBe(1);
  });

  it('answers for any passage as the route card does', () => {
    const state = bound(90);
    const ask = () => {
      const view = viewOf(state, BRITAIN);
      return passageOf(WORLD, view, view.forces[0]!, [off(100)]);
    };
    expect(ask()).toMatchObject({ nm: 100, arrives: reckoningOf(state).arrives, hasSupply: true });
    state.forces[0]!.ships[0]!.storesUsedDays = 41.8;
    expect(ask()?.hasSupply).toBe(false);
  });
});
