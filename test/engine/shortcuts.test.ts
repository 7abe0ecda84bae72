import fc from 'fast-check';
import { getMoonIllumination } from 'suncalc';
import { describe, expect, test } from 'vitest';
import survey from '../../assets/chart/survey.json' with { type: 'json' };
import { beginCampaign } from '../../electron/engine/campaign/begin.ts';
import { forceOf, removeForce } from '../../electron/engine/campaign/force.ts';
import { simulate } from '../../electron/engine/campaign/simulation.ts';
import { Network } from '../../electron/engine/chart/network.ts';
import { unpackLine } from '../../electron/engine/chart/packed-line.ts';
import {
  DARK_DEG,
  lightAt,
  moonFractionAt,
  sunAltitudeDeg,
  SUNSET_DEG,
} from '../../electron/engine/chart/sky.ts';
import { Vicinity } from '../../electron/engine/chart/vicinity.ts';
import { DAY, dateOf, minuteOf } from '../../electron/engine/clock.ts';
import { distance, round } from '../../electron/engine/plane.ts';

const POINTS = unpackLine(survey.waypoints.points);
const nm = fc.integer({ min: -5000, max: 75_000 }).map((hundredths) => hundredths / 100);
const anywhere = fc.record({ x: nm, y: nm });

describe('a shortcut agrees with the long way', () => {
  test('signposts lead over the waypoints that a whole search finds', () => {
    const network = new Network({ points: POINTS, edges: survey.waypoints.edges });
    const offing = (id: number) => ({ x: POINTS[id].x + 0.37, y: POINTS[id].y - 0.11 });
    const joins = (id: number) => [id, ...network.neighboursOf(id).slice(0, 3)];
    let turns = 0;
    for (let to = 0; to < POINTS.length; to += 211) {
      const signposts = network.signpostsTo(offing(to), joins(to));
      for (let from = 1; from < POINTS.length; from += 47) {
        const ends = [offing(from), joins(from), offing(to), joins(to)] as const;
        const way = network.search(...ends);
        expect(network.search(...ends, signposts)).toEqual(way);
        turns += way.length;
      }
    }
    expect(turns).toBeGreaterThan(500);
  });

  test('a vicinity has all that is within reach, in order', () => {
    const vicinity = new Vicinity(POINTS, (point) => point, 30);
    fc.assert(
      fc.property(anywhere, (position) => {
        const isNear = (point) => distance(point, position) <= 30;
        expect(vicinity.about(position).filter(isNear)).toEqual(POINTS.filter(isNear));
      }),
      { seed: 1, numRuns: 200, unbiased: true },
    );
  });

  test.each(['1808-06-10', '1905-12-01'])('the light, by turns all over the sea from %s', (day) => {
    const seen = new Set();
    for (let step = 0; step < 3000; step++) {
      const place = { lon: -3 + ((step * 0.7) % 15), lat: 51 + ((step * 0.3) % 11) };
      const at = minuteOf(new Date(day)) + 2 * step - (step % 5) * 3;
      const deg = sunAltitudeDeg(place, at);
      const light = deg < DARK_DEG ? 'dark' : deg < SUNSET_DEG ? 'twilight' : 'day';
      expect(lightAt(place, at)).toBe(light);
      seen.add(light);
    }
    expect(seen.size).toBe(3);
  });

  test('the phase of the moon, through a month', () => {
    const first = minuteOf(new Date('1905-04-01'));
    for (let at = first; at < first + 30 * DAY; at += 11) {
      const { fraction } = getMoonIllumination(dateOf(at));
      expect(moonFractionAt({ lon: 4, lat: 56 }, at)).toBe(round(fraction, 2));
    }
  });

  test('a force is found by its ID however its list has changed', () => {
    const { state } = beginCampaign({ scenarioId: 'breakout-1905', seed: 'list' });
    const all = [...state.forces];
    const changes = [
      () => state.forces.reverse(),
      () => state.forces.shift(),
      () => state.forces.splice(1, 1, { ...state.forces[1] }),
      () => removeForce(state, all[0]),
      () => state.forces.push(all[0]),
    ];
    for (const change of [() => null, ...changes]) {
      change();
      for (const { id } of all) {
        expect(forceOf(state, id)).toBe(state.forces.find((force) => force.id === id));
      }
    }
  });

  test.each([{}, { opponent: { side: 'germany', plays: 'random' } } as const])(
    'a trackless simulation lacks only its tracks: %j',
    (trial) => {
      const { state, events } = simulate('breakout-1905', 'tracks', trial);
      const others = events.filter(({ fact }) => !/^(hour-plotted|watch-ended)$/.test(fact.kind));
      const trackless = simulate('breakout-1905', 'tracks', { ...trial, trackless: true });
      expect(others.length).toBeLessThan(events.length);
      expect(JSON.stringify(trackless)).toBe(JSON.stringify({ state, events: others }));
    },
  );
});
