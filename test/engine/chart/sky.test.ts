import { afterEach, describe, expect, test, vi } from 'vitest';
import type { LonLat } from '../../../electron/engine/chart/chart.ts';
import { nightOver } from '../../../electron/engine/chart/night.ts';
import { northSea } from '../../../electron/engine/chart/north-sea.ts';
import { almanac, lightAt, moonAt, sunAltitudeDeg } from '../../../electron/engine/chart/sky.ts';
import { DAY, dayOf, minuteOf, type Minute } from '../../../electron/engine/clock.ts';

const HELIGOLAND = { lon: 7.89, lat: 54.18 };
const LERWICK = { lon: -1.14, lat: 60.15 };

const utc = (text: string): Minute => minuteOf(new Date(`${text}Z`));
const day = (text: string): number => dayOf(utc(`${text}T00:00`));

/** The almanac maker's short formula for the sun, which owes nothing to suncalc. */
function reckonedAltitudeDeg({ lon, lat }: LonLat, at: Minute): number {
  const { sin, cos, asin, atan2, PI } = Math;
  const rad = PI / 180;
  const days = (at - utc('2000-01-01T12:00')) / DAY;
  const anomaly = (357.529 + 0.98560028 * days) * rad;
  const longitude =
    (280.459 + 0.98564736 * days + 1.915 * sin(anomaly) + 0.02 * sin(2 * anomaly)) * rad;
  const tilt = (23.439 - 0.00000036 * days) * rad;
  const declination = asin(sin(tilt) * sin(longitude));
  const ascension = atan2(cos(tilt) * sin(longitude), cos(longitude));
  const hourAngle = (280.4606 + 360.98564737 * days + lon) * rad - ascension;
  return (
    asin(sin(lat * rad) * sin(declination) + cos(lat * rad) * cos(declination) * cos(hourAngle)) /
    rad
  );
}

afterEach(() => {
  vi.unstubAllEnvs();
});

describe.each(['1808-03-22', '1808-09-20', '1905-04-29', '1905-12-21'])(
  'CLK-1: the sun on %s',
  (date) => {
    test('stands at its true altitude in every hour', () => {
      for (let at = day(date) * DAY; at < (day(date) + 1) * DAY; at += 60) {
        const error = sunAltitudeDeg(LERWICK, at) - reckonedAltitudeDeg(LERWICK, at);
        expect(Math.abs(error)).toBeLessThan(0.03);
      }
    });

    test.each([
      ['dawn', -6, 'dark', 'twilight'],
      ['sunrise', -0.833, 'twilight', 'day'],
      ['sunset', -0.833, 'day', 'twilight'],
      ['dusk', -6, 'twilight', 'dark'],
    ] as const)('at %s is at %f°, and %s turns to %s', (event, altitudeDeg, before, after) => {
      const at = almanac(HELIGOLAND, day(date))[event] ?? NaN;
      expect(dayOf(at)).toBe(day(date));
      expect(Math.abs(reckonedAltitudeDeg(HELIGOLAND, at) - altitudeDeg)).toBeLessThan(0.15);
      expect([lightAt(HELIGOLAND, at - 2), lightAt(HELIGOLAND, at + 2)]).toEqual([before, after]);
    });
  },
);

test('ENC-2: north of Shetland at midsummer it is never dark', () => {
  const place = { lon: 1, lat: 62 };
  expect(almanac(place, day('1905-06-21'))).toMatchObject({ dawn: null, dusk: null });
  expect(lightAt(place, utc('1905-06-21T00:00'))).toBe('twilight');
});

test('CLK-1: during the eclipse of 16 June 1806 the moon is up wherever the sun is', () => {
  const at = utc('1806-06-16T16:24');
  for (let lon = -180; lon < 180; lon += 0.25) {
    const altitudeDeg = sunAltitudeDeg({ lon, lat: 0 }, at);
    if (Math.abs(altitudeDeg) < 1) continue;
    expect(moonAt({ lon, lat: 0 }, at)).toEqual({ up: altitudeDeg > 0, fraction: 0 });
  }
});

test('CLK-1: the full moon of 19 February 1905 rises at about sunset', () => {
  const { moonFraction, moonrise, sunset } = almanac(HELIGOLAND, day('1905-02-19'));
  expect(moonFraction).toBe(1);
  expect(Math.abs((moonrise ?? NaN) - (sunset ?? NaN))).toBeLessThan(20);
});

test("CLK-1: the computer's time zone changes nothing", () => {
  const [west, east] = ['America/Los_Angeles', 'Pacific/Kiritimati'].map((zone) => {
    vi.stubEnv('TZ', zone);
    return { offset: new Date(0).getTimezoneOffset(), sky: almanac(LERWICK, day('1905-04-29')) };
  });
  expect(west?.offset).not.toBe(east?.offset);
  expect(west?.sky).toEqual(east?.sky);
});

test('the shading agrees with the light at every port, through a day and a night', () => {
  const chart = northSea();
  for (let at = utc('1905-04-29T00:00'); at < utc('1905-04-30T00:00'); at += 20) {
    const { dayEdge: from, darkEdge: to } = nightOver(chart, at);
    for (const { position } of chart.ports) {
      const along =
        (position.x - from.x) * (to.x - from.x) + (position.y - from.y) * (to.y - from.y);
      const depth = along / ((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
      const light = lightAt(chart.lonLatOf(position), at);
      if (depth < -0.02) expect(light).toBe('day');
      else if (depth > 1.02) expect(light).toBe('dark');
      else if (depth > 0.02 && depth < 0.98) expect(light).toBe('twilight');
    }
  }
});

test('whether the moon is up does not hang on where and when it was last looked for', () => {
  const places = [HELIGOLAND, LERWICK];
  const began = utc('1905-04-29T00:00');
  const sights = Array.from({ length: 1000 }, (_, step) => ({
    place: places[Math.floor(step / 3) % 2]!,
    at: began + 17 * step,
  }));
  const inTurn = sights.map(({ place, at }) => moonAt(place, at));
  const afresh = sights.map(({ place, at }) => {
    moonAt(place, at + 100 * DAY);
    return moonAt(place, at);
  });
  expect(inTurn).toEqual(afresh);
  expect(new Set(inTurn.map(({ up }) => up)).size).toBe(2);
});
