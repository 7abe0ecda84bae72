import { getMonth } from 'date-fns';
import type { Chart } from '../chart/chart.ts';
import { dateOf, HOUR, WATCH, watchOf, type Minute } from '../clock.ts';
import type { Cup } from '../dice/cup.ts';
import type { Roll } from '../dice/roll.ts';
import { tableThrow } from '../dice/throw.ts';
import { ahead, clamp, compassDeg, round, roundPoint, sum, turnDeg } from '../plane.ts';
import type { Campaign, WeatherSystem, Wind } from './state.ts';
import { cupFor, type Umpire } from './umpire.ts';
import {
  chanceDie,
  scaleDie,
  throwWeather,
  WEATHER_CLAIM,
  weatherThrow,
  type WeatherDie,
} from './weather-dice.ts';

type Skies = Campaign['weather'];
type Span = readonly [least: number, most: number];

const SHAPES: Record<WeatherSystem['kind'], { radiusNm: Span; hours: Span; speedKn: Span }> = {
  depression: { radiusNm: [150, 280], hours: [30, 64], speedKn: [8, 16] },
  fog: { radiusNm: [45, 110], hours: [10, 32], speedKn: [1, 4] },
  rain: { radiusNm: [40, 90], hours: [8, 20], speedKn: [8, 16] },
};
const COURSES_DEG: Span = [50, 115];
const OFFINGS = ['Far out to the west', 'At the western edge'];
const EASTINGS = ['In the west', 'Midway across', 'In the east'];
const SOUTHINGS = ['Far north', 'North', 'Halfway down', 'South', 'Far south'];
const PREVAILING: Wind = { fromDeg: 240, force: 3 };
const FORECAST_ERROR_DEG = 35;
const FORECAST_ERROR_SHARE = 0.4;
/** Weather is run for this long before a campaign, so that it opens under a sky with a past. */
const SPIN_UP_WATCHES = 12;
const FORMING = {
  depression: { title: 'A depression', comes: 'A depression comes in' },
  fog: { title: 'Fog', comes: 'A fog bank forms' },
  rain: { title: 'Showers', comes: 'Showers form' },
};
const MOST_VEER_DEG = 30;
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

function along([least, most]: Span, fraction = 0): number {
  return least + (most - least) * fraction;
}

function measureDie(name: string, title: string, span: Span, unit: string): WeatherDie {
  return scaleDie(name, title, (fraction) => `About ${round(along(span, fraction))}${unit}`);
}

function shareDie(name: string, title: string, words: readonly string[]): WeatherDie {
  return scaleDie(name, title, (fraction) => words[Math.floor(fraction * words.length)] ?? '');
}

/** The wind that a depression raises. */
function forceOf({ chart, dice, house }: Umpire, cup: Cup, now: Minute): number {
  const share = house.weather.galeShareByMonth[seasonOf(chart, now)] ?? 0;
  const die = chanceDie('gale', 'It brings a gale', share, 'Yes');
  const [drawn = 1] = throwWeather(dice, cup, die, [die], ([each = 1]) => die.reading(each));
  const least = drawn < share ? 8 : 5;
  const key = `${cup.key}/force`;
  const rows = [0, 1, 2].map((more) => ({
    from: more + 1,
    to: more + 1,
    text: `Force ${least + more}`,
  }));
  const heading = { rule: 'CLK-2', title: 'Its wind', sides: rows.length };
  const { total } = cup.toss([tableThrow([key], { ...heading, rows })], ([faces = []]) => ({
    ...heading,
    faces,
    modifiers: [],
    needs: null,
    total: sum(faces),
    row: rows[sum(faces) - 1]?.text ?? '',
    secret: false,
  }));
  return least + total - 1;
}

/** The chart will show where it lies. How it will move and grow is only forecast, so those dice are secret. */
function formSystem(
  umpire: Umpire,
  cup: Cup,
  kind: WeatherSystem['kind'],
  now: Minute,
): WeatherSystem {
  const { chart, dice } = umpire;
  const shape = SHAPES[kind];
  const widthNm = chart.columns * chart.squareNm;
  const readAll = (heading: { title: string; secret?: true }, thrown: WeatherDie[]): number[] =>
    throwWeather(dice, cup, heading, thrown, (fractions) =>
      thrown.map((die, place) => die.reading(fractions[place] ?? 0)).join('. '),
    );
  const courseOf = (fraction?: number): number =>
    mirrored(chart, round(along(COURSES_DEG, fraction)));
  const { title, comes } = FORMING[kind];
  cup.claim({ ...WEATHER_CLAIM, about: comes });
  const force = kind === 'depression' ? forceOf(umpire, cup, now) : 0;
  const [x, y] = readAll({ title: `${title}: where` }, [
    shareDie('x', 'From west to east', kind === 'depression' ? OFFINGS : EASTINGS),
    shareDie('y', 'From north to south', SOUTHINGS),
  ]);
  const [course, speed, radius, hours] = readAll({ title: `${title}: its life`, secret: true }, [
    scaleDie('course', 'Its course', (fraction) => `About ${courseOf(fraction)}°`),
    measureDie('speed', 'Its speed', shape.speedKn, ' knots'),
    measureDie('radius', 'Its greatest radius', shape.radiusNm, ' miles'),
    measureDie('hours', 'How long it lasts', shape.hours, ' hours'),
  ]);
  const drift = {
    courseDeg: courseOf(course),
    speedKn: round(along(shape.speedKn, speed), 1),
  };
  const wrongDeg = cup.drawBetween('forecast course', -1, 1) * FORECAST_ERROR_DEG;
  const wrongShare = cup.drawBetween('forecast speed', -1, 1) * FORECAST_ERROR_SHARE;
  // Depressions come in from the west; fog and showers form where they lie.
  const eastings: Span =
    kind === 'depression' ? [-widthNm / 4, widthNm / 6] : [widthNm / 8, widthNm * 0.8];
  return {
    kind,
    centre: roundPoint({ x: along(eastings, x), y: along([0, chart.rows * chart.squareNm], y) }),
    radiusNm: 0,
    fullRadiusNm: round(along(shape.radiusNm, radius)),
    force,
    drift,
    forecast: {
      courseDeg: round(drift.courseDeg + wrongDeg),
      speedKn: round(drift.speedKn * (1 + wrongShare), 1),
    },
    from: now,
    until: now + round(along(shape.hours, hours)) * HOUR,
  };
}

/** The wind wanders, and is always drawn back towards the prevailing one. */
function shifted({ fromDeg, force }: Wind, prevailing: Wind, [veer, freshen]: number[]): Wind {
  const pullDeg = turnDeg(fromDeg, prevailing.fromDeg) / 10;
  const pull = (prevailing.force - force) / 4;
  return {
    fromDeg: compassDeg(round(fromDeg + pullDeg + along([-MOST_VEER_DEG, MOST_VEER_DEG], veer))),
    force: clamp(round(force + pull + along([-1, 1], freshen)), 1, 5),
  };
}

function windDice(wind: Wind, prevailing: Wind): WeatherDie[] {
  const fromDeg = (veer: number): number => shifted(wind, prevailing, [veer]).fromDeg;
  return [
    scaleDie('veer', 'The wind’s direction', (veer) => `From about ${fromDeg(veer)}°`),
    scaleDie(
      'freshen',
      'The wind’s force',
      (each) => `Force ${shifted(wind, prevailing, [0, each]).force}`,
    ),
  ];
}

function shiftWind({ chart, dice }: Umpire, wind: Wind, cup: Cup): Wind {
  const prevailing = prevailingOn(chart);
  const shift = throwWeather(
    dice,
    cup,
    { title: 'The wind' },
    windDice(wind, prevailing),
    (drawn) => {
      const { fromDeg, force } = shifted(wind, prevailing, drawn);
      return `From ${fromDeg}°, force ${force}`;
    },
  );
  return shifted(wind, prevailing, shift);
}

function brew(umpire: Umpire, skies: Skies, now: Minute): Roll[] {
  const { chart, dice, house } = umpire;
  const { depressionsByMonth, fogBanksByMonth, showers } = house.weather;
  const month = seasonOf(chart, now);
  const cup = cupFor({ dice, watch: watchOf(now) }, 'CLK-2').claim(WEATHER_CLAIM);
  const chances = [
    ['depression', depressionsByMonth[month] ?? 0],
    ['fog', fogBanksByMonth[month] ?? 0],
    ['rain', showers],
  ] as const;
  const forming = chances.map(([kind, chance]) =>
    chanceDie(kind, FORMING[kind].title, chance, FORMING[kind].comes),
  );
  if (now >= (skies.windHoldsUntil ?? Infinity)) delete skies.windHoldsUntil;
  const isHeld = skies.windHoldsUntil !== undefined;
  const shifting = isHeld ? [] : windDice(skies.wind, prevailingOn(chart));
  cup.askTogether(() => [...forming, ...shifting].map((die) => weatherThrow(cup, die)));

  const formedBy = (fractions: number[]): WeatherSystem['kind'][] =>
    chances.filter(([, chance], place) => (fractions[place] ?? 1) < chance).map(([kind]) => kind);
  const [depression = 0, fog = 0, rain = 0] = chances.map(([, chance]) => round(chance * 100));
  const title = `A depression (${depression}%), fog (${fog}%), showers (${rain}%)`;
  const drawn = throwWeather(dice, cup, { title }, forming, (fractions) => {
    const news = formedBy(fractions).map((kind) => FORMING[kind].comes);
    return news.join('. ') || 'Nothing new';
  });
  if (!isHeld) skies.wind = shiftWind(umpire, skies.wind, cup);
  const rolls = cup.take();
  for (const kind of formedBy(drawn)) {
    const own = cup.part(kind);
    skies.systems.push(formSystem(umpire, own, kind, now));
    rolls.push(...own.take());
  }
  return rolls;
}

/** CLK-2: in the hour just gone, each system has drifted, and has grown or waned. It gives its rolls. */
export function passHour(umpire: Umpire, skies: Skies, now: Minute): Roll[] {
  skies.systems = skies.systems.filter(({ until }) => until > now);
  for (const system of skies.systems) {
    const { centre, drift, from, until, fullRadiusNm } = system;
    const swell = Math.sin((Math.PI * (now - from)) / (until - from));
    system.centre = roundPoint(ahead(centre, drift.courseDeg, drift.speedKn));
    system.radiusNm = round(fullRadiusNm * Math.sqrt(swell));
  }
  return now % WATCH === 0 ? brew(umpire, skies, now) : [];
}

export function openingWeather(umpire: Umpire, now: Minute): Skies {
  const skies: Skies = { wind: prevailingOn(umpire.chart), systems: [] };
  for (let at = now - SPIN_UP_WATCHES * WATCH; at <= now; at += HOUR) passHour(umpire, skies, at);
  return skies;
}
