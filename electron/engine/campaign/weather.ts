import { getMonth } from 'date-fns';
import type { Chart } from '../chart/chart.ts';
import { dateOf, HOUR, WATCH, watchOf, type Minute } from '../clock.ts';
import type { Cup } from '../dice/cup.ts';
import { ahead, clamp, compassDeg, round, roundPoint, turnDeg } from '../plane.ts';
import type { Campaign, WeatherSystem, Wind } from './state.ts';
import { cupFor, type Umpire } from './umpire.ts';

type Skies = Campaign['weather'];
type Span = readonly [least: number, most: number];

const SHAPES: Record<WeatherSystem['kind'], { radiusNm: Span; hours: Span; speedKn: Span }> = {
  depression: { radiusNm: [150, 280], hours: [30, 64], speedKn: [8, 16] },
  fog: { radiusNm: [45, 110], hours: [10, 32], speedKn: [1, 4] },
  rain: { radiusNm: [40, 90], hours: [8, 20], speedKn: [8, 16] },
};
const PREVAILING: Wind = { fromDeg: 240, force: 3 };
const FORECAST_ERROR_DEG = 35;
const FORECAST_ERROR_SHARE = 0.4;
/** Weather is run for this long before a campaign, so that it opens under a sky with a past. */
const SPIN_UP_WATCHES = 12;
const HALF_YEAR_MONTHS = 6;

/** The tables are for the north. In the south, the seasons are the other way about. */
function seasonOf({ southern }: Chart, now: Minute): number {
  return (getMonth(dateOf(now)) + (southern ? HALF_YEAR_MONTHS : 0)) % (2 * HALF_YEAR_MONTHS);
}

/** The same course or wind, on that side of the equator. */
function mirrored({ southern }: Chart, deg: number): number {
  return southern ? compassDeg(180 - deg) : deg;
}

function prevailingOn(chart: Chart): Wind {
  return { fromDeg: mirrored(chart, PREVAILING.fromDeg), force: PREVAILING.force };
}

function formSystem(
  { chart, house }: Umpire,
  cup: Cup,
  kind: WeatherSystem['kind'],
  now: Minute,
): WeatherSystem {
  const shape = SHAPES[kind];
  const widthNm = chart.columns * chart.squareNm;
  const gale =
    cup.drawBetween('gale', 0, 1) < (house.weather.galeShareByMonth[seasonOf(chart, now)] ?? 0);
  const drift = {
    courseDeg: mirrored(chart, round(cup.drawBetween('course', 50, 115))),
    speedKn: round(cup.drawBetween('speed', ...shape.speedKn), 1),
  };
  const wrongDeg = cup.drawBetween('forecast course', -1, 1) * FORECAST_ERROR_DEG;
  const wrongShare = cup.drawBetween('forecast speed', -1, 1) * FORECAST_ERROR_SHARE;
  // Depressions come in from the west; fog and showers form where they lie.
  const eastings: Span =
    kind === 'depression' ? [-widthNm / 4, widthNm / 6] : [widthNm / 8, widthNm * 0.8];
  return {
    kind,
    centre: roundPoint({
      x: cup.drawBetween('x', ...eastings),
      y: cup.drawBetween('y', 0, chart.rows * chart.squareNm),
    }),
    radiusNm: 0,
    fullRadiusNm: round(cup.drawBetween('radius', ...shape.radiusNm)),
    force: kind === 'depression' ? cup.draw('force', gale ? [8, 9, 10] : [5, 6, 7]) : 0,
    drift,
    forecast: {
      courseDeg: round(drift.courseDeg + wrongDeg),
      speedKn: round(drift.speedKn * (1 + wrongShare), 1),
    },
    from: now,
    until: now + round(cup.drawBetween('hours', ...shape.hours)) * HOUR,
  };
}

/** The wind wanders, and is always drawn back towards the prevailing one. */
function shiftWind({ fromDeg, force }: Wind, prevailing: Wind, cup: Cup): Wind {
  const pullDeg = turnDeg(fromDeg, prevailing.fromDeg) / 10;
  const pull = (prevailing.force - force) / 4;
  return {
    fromDeg: compassDeg(round(fromDeg + pullDeg + cup.drawBetween('veer', -30, 30))),
    force: clamp(round(force + pull + cup.drawBetween('freshen', -1, 1)), 1, 5),
  };
}

function brew(umpire: Umpire, skies: Skies, now: Minute): void {
  const { depressionsByMonth, fogBanksByMonth, showers } = umpire.house.weather;
  const month = seasonOf(umpire.chart, now);
  const cup = cupFor({ dice: umpire.dice, watch: watchOf(now) }, 'CLK-2');
  const chances = [
    ['depression', depressionsByMonth[month] ?? 0],
    ['fog', fogBanksByMonth[month] ?? 0],
    ['rain', showers],
  ] as const;
  for (const [kind, chance] of chances) {
    if (cup.drawBetween(kind, 0, 1) < chance) {
      skies.systems.push(formSystem(umpire, cup.part(kind), kind, now));
    }
  }
  skies.wind = shiftWind(skies.wind, prevailingOn(umpire.chart), cup);
}

/** CLK-2: in the hour just gone, each system has drifted, and has grown or waned. */
export function passHour(umpire: Umpire, skies: Skies, now: Minute): void {
  skies.systems = skies.systems.filter(({ until }) => until > now);
  for (const system of skies.systems) {
    const { centre, drift, from, until, fullRadiusNm } = system;
    const swell = Math.sin((Math.PI * (now - from)) / (until - from));
    system.centre = roundPoint(ahead(centre, drift.courseDeg, drift.speedKn));
    system.radiusNm = round(fullRadiusNm * Math.sqrt(swell));
  }
  if (now % WATCH === 0) brew(umpire, skies, now);
}

export function openingWeather(umpire: Umpire, now: Minute): Skies {
  const skies: Skies = { wind: prevailingOn(umpire.chart), systems: [] };
  for (let at = now - SPIN_UP_WATCHES * WATCH; at <= now; at += HOUR) passHour(umpire, skies, at);
  return skies;
}
