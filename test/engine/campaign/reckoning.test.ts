import { describe, expect, it } from 'vitest';
import { coalPctOf } from '../../../electron/engine/campaign/coal.ts';
import type { Command } from '../../../electron/engine/campaign/commands.ts';
import { reckon, type Reckoning } from '../../../electron/engine/campaign/reckoning.ts';
import { found, shipsBoundTo } from '../../../electron/engine/campaign/sides.ts';
import type { Campaign } from '../../../electron/engine/campaign/state.ts';
import { worldOf } from '../../../electron/engine/campaign/umpire.ts';
import { viewOf } from '../../../electron/engine/campaign/view.ts';
import { northSea } from '../../../electron/engine/chart/north-sea.ts';
import { HOUR, WATCH } from '../../../electron/engine/clock.ts';
import { distance, legsOf, type Point } from '../../../electron/engine/plane.ts';
import { factOf, forceIn, play, playFor, timesOf, type Played } from './play.ts';
import {
  cover,
  emptySea,
  middleOf,
  MIDNIGHT,
  NOON,
  off,
  OPEN_SEA,
  place,
  portAt,
  sailingTo,
  type Placing,
} from './sea.ts';

/** The clock moves by so many minutes, and an arrival is seen at the next of them. */
const TICK_MIN = 5;
/** Positions are rounded at each tick, which makes a ship a shade faster or slower than ordered. */
const ROUNDING_SHARE = 0.006;

function reckoningOf(state: Campaign): Reckoning | null {
  const view = viewOf(state, state.player);
  return reckon(worldOf(state.setup), view, found(view.forces[0], 'force'));
}

interface Passage {
  placing?: Placing;
  now?: number;
  waypoints?: Point[];
  port?: string;
  speedKn?: number;
  arrange?: (state: Campaign) => void;
}

function ordered(passage: Passage): { state: Campaign; reckoning: Reckoning } {
  const { placing, now, waypoints = [], port = null, speedKn = 15, arrange } = passage;
  const sea = emptySea('germany', now);
  place(sea, 'germany', placing);
  arrange?.(sea);
  const command: Command = { kind: 'sail', forceId: 'germany', waypoints, port, speedKn };
  const { state } = play(sea, command);
  return { state, reckoning: found(reckoningOf(state) ?? undefined, 'reckoning') };
}

function expectSoonAfter(happened: number | undefined, expected: number, minutes: number): void {
  const slack = (expected - NOON) * ROUNDING_SHARE;
  expect(happened).toBeGreaterThanOrEqual(expected - slack);
  expect(happened).toBeLessThanOrEqual(expected + minutes + slack);
}

/** Square by square, the chance of a vessel on the dice that were really thrown. */
function chancesThrown({ events }: Played): { square: string; chance: number }[] {
  const squares: { square: string; unmet: number }[] = [];
  for (const { fact, rolls } of events) {
    if (fact.kind !== 'nothing-met') continue;
    const { square } = fact.scene;
    if (squares.at(-1)?.square !== square) squares.push({ square, unmet: 1 });
    for (const { needs, sides } of rolls) squares.at(-1)!.unmet *= 1 - needs!.to / sides;
  }
  return squares.map(({ square, unmet }) => ({ square, chance: expect.closeTo(1 - unmet, 3) }));
}

function chancesOf({ squares }: Reckoning): { square: string; chance: number }[] {
  return squares.map(({ square, chance }) => ({ square, chance }));
}

describe.each<[string, Passage]>([
  ['across the open sea', { waypoints: [off(70, -100), off(-20, -170)] }],
  ['slowly, through whole watches in one square', { waypoints: [off(0, -100)], speedKn: 5.5 }],
  ['from part-way through a watch', { now: NOON + 95, waypoints: [off(0, 100)], speedKn: 7 }],
  [
    'out of port, and round Jutland',
    { placing: { port: 'heligoland' }, waypoints: [middleOf('J6')] },
  ],
  ['through the canal to Kiel', { port: 'kiel' }],
  [
    'faster than the slowest ship can go',
    {
      placing: { classes: ['bremen', 'braunschweig'] },
      waypoints: [off(10, -200)],
      speedKn: 30,
    },
  ],
  ['after a delay', { placing: { delayedUntil: NOON + 5 * HOUR }, waypoints: [off(0, 100)] }],
  ['in fog', { waypoints: [off(0, 130)], arrange: (state) => cover(state, 'fog', OPEN_SEA) }],
])('FOR-3: a route sailed %s', (_, passage) => {
  const { state, reckoning } = ordered(passage);
  const until = passage.port ? 'entered-port' : 'arrived';
  const sailed = playFor(state, reckoning.arrives - state.now + WATCH, { until });

  it('ends when it was reckoned to, with that much coal', () => {
    expectSoonAfter(timesOf(sailed, until)[0], reckoning.arrives, TICK_MIN);
    const coalPct = coalPctOf(state.setup, forceIn(sailed, 'germany').ships);
    expect(Math.abs(coalPct - reckoning.coalPct)).toBeLessThanOrEqual(1);
    expect(reckoning).toMatchObject({ noReturn: null, runsDry: null });
  });

  it('checks for vessels in the squares, and at the odds, that were reckoned', () => {
    expect(chancesOf(reckoning)).toEqual(chancesThrown(sailed));
  });
});

describe('ENC-3: the odds of a square', () => {
  it.each([
    ['F6', 'day', NOON, false, 0.3],
    ['F6', 'night', MIDNIGHT - 3 * HOUR, false, 0.2],
    ['F6', 'night', MIDNIGHT - 3 * HOUR, true, 0.1],
    ['H7', 'day', NOON, false, 0.64],
    ['H7', 'day', NOON, true, 0.51],
    ['H7', 'night', MIDNIGHT - 3 * HOUR, true, 0.36],
  ])('are the table’s in %s by %s (%#)', (square, _, now, fog, chance) => {
    const end = middleOf(square);
    const position = { x: end.x - 45, y: end.y };
    const { reckoning } = ordered({
      now,
      placing: { position },
      waypoints: [end],
      arrange: (state) => (fog ? cover(state, 'fog', end) : undefined),
    });
    expect(chancesOf(reckoning)).toEqual([{ square, chance }]);
  });

  it('are not given for routine duty, which checks once a day', () => {
    const state = emptySea('germany');
    place(state, 'germany', { routine: true, order: sailingTo(off(0, 100)) });
    expect(reckoningOf(state)?.squares).toEqual([]);
    state.options.everySquare = true;
    expect(reckoningOf(state)?.squares.map(({ square }) => square)).toEqual(['E7', 'E8']);
  });
});

describe('FOR-3: a force that is short of coal', () => {
  const speedKn = 20;
  const short = (coalT: number, route: Passage) =>
    ordered({
      speedKn,
      arrange: (state) => void (state.forces[0]!.ships[0]!.coalT = coalT),
      ...route,
    });
  const outward = { waypoints: [off(0, -280), off(40, -100), off(0, -280), off(40, -100)] };
  const { state, reckoning } = short(190, outward);

  it('is warned in the watch before the point of no return', () => {
    const noReturn = found(reckoning.noReturn ?? undefined, 'point of no return');
    expect(noReturn.at).toBeGreaterThan(state.now + HOUR);
    const sailed = playFor(state, reckoning.arrives - state.now, { until: 'coal-low' });
    expectSoonAfter(timesOf(sailed, 'coal-low')[0], noReturn.at - 5 * HOUR, 5 * HOUR);
    const { position } = factOf(sailed, 'coal-low').scene;
    expect(distance(position, noReturn.position)).toBeLessThanOrEqual(5 * speedKn);
  });

  it('runs dry where it was reckoned to', () => {
    const runsDry = found(reckoning.runsDry ?? undefined, 'place where it runs dry');
    const sailed = playFor(state, reckoning.arrives - state.now, { until: 'coal-out' });
    expectSoonAfter(timesOf(sailed, 'coal-out')[0], runsDry.at, TICK_MIN);
    expect(distance(factOf(sailed, 'coal-out').scene.position, runsDry.position)).toBeLessThan(3);
    expect(reckoning.coalPct).toBe(0);
  });

  it('has a point of no return on the way to port only if it will not get there', () => {
    expect(short(190, { port: 'heligoland' }).reckoning.noReturn).toBeNull();
    expect(short(20, { port: 'heligoland' }).reckoning.noReturn).toEqual({
      at: NOON,
      position: OPEN_SEA,
    });
  });
});

it('raiders arrive when they reach the edge of the gate, which is where they break out', () => {
  const { scenario } = emptySea('germany').setup;
  const { state, reckoning } = ordered({
    waypoints: [scenario.gate.position],
    arrange: ({ forces }) => {
      forces[0]!.ships[0]!.id = shipsBoundTo(scenario, 'germany', 'break out')[0]!;
    },
  });
  const sailed = playFor(state, reckoning.arrives - state.now + WATCH, { until: 'broke-out' });
  expectSoonAfter(timesOf(sailed, 'broke-out')[0], reckoning.arrives, TICK_MIN);
  expect(reckoning.goal).toBe(scenario.gate.name);
  expect(chancesOf(reckoning)).toEqual(chancesThrown(sailed));
});

it('a patrol is reckoned once round its beat', () => {
  const state = emptySea('germany');
  place(state, 'germany', { order: { kind: 'patrol', waypoints: [off(30), off(30, 60)] } });
  expect(reckoningOf(state)).toMatchObject({ nm: 150, arrives: NOON + 10 * HOUR });
});

it('there is no reckoning without a route, steam, or a way by sea', () => {
  const reckoned = (placing: Placing, coalT = 100) => {
    const state = emptySea('entente');
    place(state, 'entente', placing).ships[0]!.coalT = coalT;
    return reckoningOf(state);
  };
  const chart = northSea();
  const toKiel = chart.route(portAt('cuxhaven'), portAt('kiel'), { canal: true })!;
  const [, midCanal] = legsOf(toKiel).filter((leg) => chart.speedLimitKn(...leg) !== null)[1]!;
  expect(reckoned({ order: sailingTo(off(50)) })).not.toBeNull();
  expect(reckoned({})).toBeNull();
  expect(reckoned({ order: sailingTo(off(50)) }, 0)).toBeNull();
  expect(reckoned({ order: sailingTo(midCanal) })).toBeNull();
});
