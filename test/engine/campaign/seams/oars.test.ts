import { describe, expect, it } from 'vitest';
import type { Campaign } from '../../../../electron/engine/campaign/state.ts';
import { DAY, WATCH } from '../../../../electron/engine/clock.ts';
import {
  ahead,
  alongTrack,
  distance,
  lengthOf,
  type Point,
} from '../../../../electron/engine/plane.ts';
import { obey } from '../../../../electron/engine/campaign/orders.ts';
import { umpireOf } from '../../../../electron/engine/campaign/umpire.ts';
import { scripted } from '../../dice/scripted.ts';
import { ADVANCE, factsOf, forceIn, play, playFor, refusalOf } from '../play.ts';
import { OPEN_SEA, sailingTo, type Placing } from '../sea.ts';
import { anchorage, BRITAIN, DENMARK, GUNBOAT, put, seaUnder, WORLD } from './under-sail.ts';

/** Eight miles off the straight west coast of Jutland. */
const OFFING = ahead(WORLD.chart.landNear({ x: 420, y: 365 }, 40)!, 270, 8);
const UP_THE_COAST = ahead(OFFING, 0, 30);

function offLandNm(position: Point): number {
  return distance(position, WORLD.chart.landNear(position, 200)!);
}

function boats(force: number, placing: Placing = {}, player = DENMARK): Campaign {
  const state = seaUnder({ fromDeg: 0, force }, player);
  const classes = Array.from({ length: 8 }, () => GUNBOAT);
  put(state, DENMARK, { classes, position: OFFING, order: sailingTo(UP_THE_COAST), ...placing });
  return state;
}

function runIn(state: Campaign, watches = 1): number {
  const { position } = forceIn(playFor(state, watches * WATCH), DENMARK);
  return distance(state.forces[0]!.position, position);
}

const sail = (waypoints: Point[], port: string | null = null) => ({
  kind: 'sail' as const,
  forceId: DENMARK,
  waypoints,
  port,
  speedKn: 12,
});

describe('WND-4', () => {
  it.each([
    [0, 12],
    [2, 12],
    [3, 10.2],
    [4, 7.2],
  ])('rows into a wind of force %i at %f miles a watch', (force, nm) => {
    expect(runIn(boats(force))).toBeCloseTo(nm, 1);
  });

  it('tires after six hours at full stroke, and is fresh after four at rest', () => {
    expect(runIn(boats(0), 2)).toBeCloseTo(6 * 3 + 2 * 2, 1);
    expect(runIn(boats(0, { speedKn: 1 }), 2)).toBeCloseTo(16, 1);
    const { state } = playFor(boats(0), 2 * WATCH);
    const rested = playFor(play(state, { kind: 'stop', forceId: DENMARK }).state, WATCH).state;
    expect(runIn(play(rested, sail([OFFING])).state)).toBeCloseTo(12, 1);
  });

  it('runs for the land at force 5, and goes on when it drops', () => {
    const blown = playFor(boats(5), 2 * WATCH);
    expect(factsOf(blown, 'held-by-weather')).toMatchObject([{ plight: 'sheltering' }]);
    expect(offLandNm(forceIn(blown, DENMARK).position)).toBeLessThanOrEqual(1.5);
    blown.state.weather.wind = { fromDeg: 0, force: 2 };
    const { position } = forceIn(playFor(blown.state, DAY, { until: 'arrived' }), DENMARK);
    expect(position).toEqual(UP_THE_COAST);
  });

  it('goes round the Skagerrak by the Swedish shore', () => {
    const state = boats(0, { port: 'fladstrand', position: anchorage('fladstrand') });
    const { position, track } = forceIn(play(state, sail([], 'kristiansand')), DENMARK);
    const way = [position, ...track];
    const soundings = Array.from({ length: 200 }, (_, place) =>
      offLandNm(alongTrack(way, (place * lengthOf(way)) / 200)),
    );
    expect(track.at(-1)).toEqual(anchorage('kristiansand'));
    expect(Math.max(...soundings)).toBeLessThan(12.5);
  });

  it('refuses the player the open sea, and brings a captain’s waypoint inshore', () => {
    const state = boats(0);
    expect(refusalOf(state, sail([OPEN_SEA]))).toBe(
      'Gunboats keep within 12 miles of land, and that part of E6 is open sea.',
    );
    expect(refusalOf(state, sail([anchorage('lerwick')]))).toMatch(/every way to C3 crosses/);
    obey(umpireOf(state, scripted()), DENMARK, sail([ahead(OFFING, 270, 20)]), {
      kind: 'resuming',
    });
    const { position, order } = forceIn(play(state, ADVANCE), DENMARK);
    expect(order.kind).toBe('stop');
    expect(offLandNm(position)).toBeCloseTo(11, 0);
  });
});

describe('WND-5', () => {
  const fought = ({ state }: { state: Campaign }) => state.openBattles.length > 0;

  /** The player's gunboats attack a brig three miles to the south of them, bound south. */
  function attack(force: number) {
    const state = boats(force, { order: { kind: 'stop', resume: [] } });
    state.weather.wind.fromDeg = 45;
    put(state, BRITAIN, {
      position: ahead(OFFING, 180, 3),
      order: sailingTo(ahead(OFFING, 200, 90)),
    });
    return playFor(state, 2 * WATCH, { choice: 'fight', until: 'battle-joined' });
  }

  it('lets gunboats catch a becalmed brig, and not one with a breeze', () => {
    expect([0, 3, 4].map((force) => fought(attack(force)))).toEqual([true, false, false]);
  });

  function hunt(force: number, offNm: number, brigNm: number) {
    const position = ahead(OFFING, 90, 8 - offNm);
    const state = seaUnder({ fromDeg: 300, force });
    put(state, DENMARK, { classes: [GUNBOAT], position });
    put(state, BRITAIN, { position: ahead(position, 270, brigNm) });
    return playFor(state, 2 * WATCH, { choice: 'fight', until: 'battle-joined' });
  }

  it('lets a brig run down a gunboat in open water, but not without a wind', () => {
    expect(fought(hunt(4, 10, 4))).toBe(true);
    expect(fought(hunt(0, 10, 1))).toBe(false);
  });

  it('does not let her follow it into the shoals', () => {
    const played = hunt(4, 3, 8);
    expect(fought(played)).toBe(false);
    expect(factsOf(played, 'balked-by-shoals', BRITAIN)).toHaveLength(1);
  });
});
