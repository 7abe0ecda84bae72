import type { Chart } from '../chart/chart.ts';
import { dateOf, HOUR, WATCH, watchOf, type Minute } from '../clock.ts';
import type { Cup } from '../dice/cup.ts';
import type { Roll } from '../dice/roll.ts';
import { tableThrow } from '../dice/throw.ts';
import { ahead, clamp, compassDeg, round, roundPoint, sum, turnDeg, type Point } from '../plane.ts';
import { propulsionOf } from './seams/propulsion.ts';
import { found } from './sides.ts';
import type { Campaign, WeatherSystem, Wind } from './state.ts';
import { cupFor, type Umpire, type World } from './umpire.ts';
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
  calm: { radiusNm: [45, 100], hours: [8, 20], speedKn: [0, 2] },
};
const COURSES_DEG: Span = [50, 115];
const OFFINGS = ['Far out to the west', 'At the western edge'];
const EASTINGS = ['In the west', 'Midway across', 'In the east'];
const SOUTHINGS = ['Far north', 'North', 'Halfway down', 'South', 'Far south'];
const CALM_SOUTHINGS = ['To the north', 'In the middle', 'To the south'];
const PREVAILING_FORCE = 3;
/** Each watch, the wind's force comes back towards the prevailing one by one part in so many. */
export const FORCE_SETTLING_WATCHES = 4;
/** A calm forms within so many miles north or south of the middle of its waters. */
const CALM_SCATTER_NM: Span = [-25, 25];
const FORECAST_ERROR_DEG = 35;
const FORECAST_ERROR_SHARE = 0.4;
/** Weather is run for this long before a campaign, so that it opens under a sky with a past. */
const SPIN_UP_WATCHES = 12;
const FORMING = {
  depression: { title: 'A depression', comes: 'A depression comes in' },
  fog: { title: 'Fog', comes: 'A fog bank forms' },
  rain: { title: 'Showers', comes: 'Showers form' },
  calm: { title: 'A calm', comes: 'A calm falls' },
};
const HALF_YEAR_MONTHS = 6;

/** The tables are for the north. In the south, the seasons are the other way about. */
export function seasonOf({ southern }: Chart, now: Minute): number {
  return (dateOf(now).getUTCMonth() + (southern ? HALF_YEAR_MONTHS : 0)) % (2 * HALF_YEAR_MONTHS);
}

/** The same course or wind, on that side of the equator. */
function mirrored({ southern }: Chart, deg: number): number {
  return southern ? compassDeg(180 - deg) : deg;
}

export function prevailingOn(world: World): Wind {
  const { fromDeg } = propulsionOf(world).climate(world);
  return { fromDeg: mirrored(world.chart, fromDeg), force: PREVAILING_FORCE };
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

type ReadAll = (heading: { title: string; secret?: true }, thrown: WeatherDie[]) => number[];

/** Depressions come in from the west. Fog and showers form anywhere, and calms in their own waters. */
function birthplaceOf(umpire: Umpire, kind: WeatherSystem['kind'], readAll: ReadAll): Point {
  const { chart } = umpire;
  const heading = { title: `${FORMING[kind].title}: where` };
  const waters = propulsionOf(umpire).climate(umpire).calms?.waters ?? [];
  if (kind === 'calm' && !umpire.sea) {
    const names = waters.map(({ name }) => name);
    const [which = 0, y] = readAll(heading, [
      shareDie('x', 'In which waters', names),
      shareDie('y', 'From north to south', CALM_SOUTHINGS),
    ]);
    const middle = found(waters[Math.floor(which * waters.length)], 'waters for a calm');
    return { x: middle.x, y: middle.y + along(CALM_SCATTER_NM, y) };
  }
  const [x, y] = readAll(heading, [
    shareDie('x', 'From west to east', kind === 'depression' ? OFFINGS : EASTINGS),
    shareDie('y', 'From north to south', SOUTHINGS),
  ]);
  const widthNm = chart.columns * chart.squareNm;
  const eastings: Span =
    kind === 'depression' ? [-widthNm / 4, widthNm / 6] : [widthNm / 8, widthNm * 0.8];
  return { x: along(eastings, x), y: along([0, chart.rows * chart.squareNm], y) };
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
  const readAll: ReadAll = (heading, thrown) =>
    throwWeather(dice, cup, heading, thrown, (fractions) =>
      thrown.map((die, place) => die.reading(fractions[place] ?? 0)).join('. '),
    );
  const courseOf = (fraction?: number): number =>
    mirrored(chart, round(along(COURSES_DEG, fraction)));
  const { title, comes } = FORMING[kind];
  cup.claim({ ...WEATHER_CLAIM, about: comes });
  const force = kind === 'depression' ? forceOf(umpire, cup, now) : 0;
  const centre = roundPoint(birthplaceOf(umpire, kind, readAll));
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
  return {
    kind,
    centre,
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
function shifted(world: World, { fromDeg, force }: Wind, [veer, freshen]: number[]): Wind {
  const { mostVeerDeg, settlingWatches } = propulsionOf(world).climate(world);
  const prevailing = prevailingOn(world);
  const pullDeg = turnDeg(fromDeg, prevailing.fromDeg) / settlingWatches;
  const pull = (prevailing.force - force) / FORCE_SETTLING_WATCHES;
  return {
    fromDeg: compassDeg(round(fromDeg + pullDeg + along([-mostVeerDeg, mostVeerDeg], veer))),
    force: clamp(round(force + pull + along([-1, 1], freshen)), 1, 5),
  };
}

function windDice(world: World, wind: Wind): WeatherDie[] {
  const fromDeg = (veer: number): number => shifted(world, wind, [veer]).fromDeg;
  const force = (freshen: number): number => shifted(world, wind, [0, freshen]).force;
  return [
    scaleDie('veer', 'The wind’s direction', (veer) => `From about ${fromDeg(veer)}°`),
    scaleDie('freshen', 'The wind’s force', (freshen) => `Force ${force(freshen)}`),
  ];
}

function shiftWind(umpire: Umpire, wind: Wind, cup: Cup): Wind {
  const thrown = windDice(umpire, wind);
  const shift = throwWeather(umpire.dice, cup, { title: 'The wind' }, thrown, (drawn) => {
    const { fromDeg, force } = shifted(umpire, wind, drawn);
    return `From ${fromDeg}°, force ${force}`;
  });
  return shifted(umpire, wind, shift);
}

function brew(umpire: Umpire, skies: Skies, now: Minute): Roll[] {
  const { chart, dice, house } = umpire;
  const { depressionsByMonth, fogBanksByMonth, showers } = house.weather;
  const month = seasonOf(chart, now);
  const cup = cupFor({ dice, watch: watchOf(now) }, 'CLK-2').claim(WEATHER_CLAIM);
  const { calms } = propulsionOf(umpire).climate(umpire);
  const chances: [WeatherSystem['kind'], number][] = [
    ['depression', depressionsByMonth[month] ?? 0],
    ['fog', fogBanksByMonth[month] ?? 0],
    ['rain', showers],
  ];
  if (calms) chances.push(['calm', Math.min(1, calms.chanceAt(month, now))]);
  const forming = chances.map(([kind, chance]) =>
    chanceDie(kind, FORMING[kind].title, chance, FORMING[kind].comes),
  );
  if (now >= (skies.windHoldsUntil ?? Infinity)) delete skies.windHoldsUntil;
  const isHeld = skies.windHoldsUntil !== undefined;
  const shifting = isHeld ? [] : windDice(umpire, skies.wind);
  cup.askTogether(() => [...forming, ...shifting].map((die) => weatherThrow(cup, die)));

  const formedBy = (fractions: number[]): WeatherSystem['kind'][] =>
    chances.filter(([, chance], place) => (fractions[place] ?? 1) < chance).map(([kind]) => kind);
  const title = chances
    .map(([kind, chance], place) => {
      const name = place === 0 ? FORMING[kind].title : FORMING[kind].title.toLowerCase();
      return `${name} (${round(chance * 100)}%)`;
    })
    .join(', ');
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
  const skies: Skies = { wind: prevailingOn(umpire), systems: [] };
  for (let at = now - SPIN_UP_WATCHES * WATCH; at <= now; at += HOUR) passHour(umpire, skies, at);
  return skies;
}
