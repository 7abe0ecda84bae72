import type { Weather } from '../engine/campaign/events.ts';
import type { Voice, Voiced } from '../engine/campaign/lexicon/lexicon.ts';
import type { Wind } from '../engine/campaign/state.ts';
import { turnDeg } from '../engine/plane.ts';
import { compassPoint } from './phrases.ts';
import { sentences, type Prose } from './prose.ts';
import { SAIL_WEATHER } from './sailing-log/weather.ts';
import type { Choose } from './telling.ts';

export const GALE_FORCE = 8;
/** A smaller change than these is not worth a line. */
const LEAST_SHIFT_DEG = 30;
const LEAST_CHANGE_OF_FORCE = 2;

const SKIES: Record<Weather['sky'], { state: string | null; begins: string; ends: string }> = {
  clear: { state: null, begins: '', ends: '' },
  rain: { state: 'Rain.', begins: 'Rain set in.', ends: 'The rain cleared.' },
  'heavy rain': { state: 'Heavy rain.', begins: 'Heavy rain.', ends: 'The rain cleared.' },
  fog: { state: 'Fog.', begins: 'Fog came down.', ends: 'The fog lifted.' },
};

const WIND_DOING = {
  veer: 'veering',
  back: 'backing',
  rise: 'rising',
  freshen: 'freshening',
  ease: 'easing',
};
const WIND_DID = {
  veer: 'veered',
  back: 'backed',
  rise: 'rose',
  freshen: 'freshened',
  ease: 'eased',
};

/** By Beaufort force: the words that go before and after the wind's quarter. */
const WINDS: readonly (readonly [string, string])[] = [
  ['a flat', 'calm'],
  ['light', 'airs'],
  ['a light', 'breeze'],
  ['a gentle', 'breeze'],
  ['a moderate', 'breeze'],
  ['a fresh', 'breeze'],
  ['a strong', 'breeze'],
  ['a hard', 'blow'],
  ['a full', 'gale'],
];

/** "a fresh south-westerly breeze". */
export function windByName({ fromDeg, force }: Wind): string {
  const [strength, noun] = WINDS[Math.min(force, GALE_FORCE)] ?? ['a', 'wind'];
  return `${strength} ${force === 0 ? '' : `${compassPoint(fromDeg)}erly `}${noun}`;
}

function windInWords({ fromDeg, force }: Wind): string {
  return force === 0 ? 'Flat calm.' : `Wind ${compassPoint(fromDeg)}, force ${force}.`;
}

/** A change that is too small to tell is nought. Veering is positive. */
interface WindChange {
  shiftDeg: number;
  rise: number;
}

/** How one voice tells the weather. */
export interface WeatherWords {
  state: (weather: Weather) => string;
  /** What ends a day in which nothing has changed, if anything does. */
  steady: (weather: Weather, pick: Choose) => string | null;
  /** A calm has begun or ended. */
  calm: (after: Wind, pick: Choose) => string;
  wind: (after: Wind, change: WindChange, pick: Choose) => string;
  sky: (before: Weather['sky'], after: Weather['sky'], pick: Choose) => string;
}

const STEAM_WEATHER: WeatherWords = {
  state: ({ wind, sky }) => [windInWords(wind), SKIES[sky].state].filter(Boolean).join(' '),
  steady: () => null,
  calm: windInWords,
  wind: ({ fromDeg, force }, { shiftDeg, rise }, pick) => {
    // In a whole sentence, or in the deck log's shorthand.
    const narrated = pick('weather', false, true, true);
    const verbs = narrated ? WIND_DID : WIND_DOING;
    const strength = force >= GALE_FORCE ? `${verbs.rise} to gale` : `${verbs.freshen} to`;
    const changes = [
      shiftDeg !== 0 && `${shiftDeg > 0 ? verbs.veer : verbs.back} ${compassPoint(fromDeg)}`,
      rise > 0 && `${strength} force ${force}`,
      rise < 0 && `${verbs.ease} to force ${force}`,
    ].filter((change) => change !== false);
    return `${narrated ? 'The wind' : 'Wind'} ${changes.join(' and ')}.`;
  },
  sky: (before, after) => {
    if (before === 'heavy rain' && after === 'rain') return 'The rain eased.';
    return after === 'clear' ? SKIES[before].ends : SKIES[after].begins;
  },
};

const WEATHER_WORDS: Voiced<WeatherWords> = { steam: STEAM_WEATHER, sail: SAIL_WEATHER };

/** "Wind south-west, force 4. Rain." */
export function weatherInWords(weather: Weather, voice: Voice = 'steam'): Prose {
  return sentences(WEATHER_WORDS[voice].state(weather));
}

function changeOfWind(before: Wind, after: Wind, words: WeatherWords, pick: Choose): string | null {
  if (before.force === 0 || after.force === 0) {
    return before.force === after.force ? null : words.calm(after, pick);
  }
  const turnedDeg = turnDeg(before.fromDeg, after.fromDeg);
  const shifted =
    Math.abs(turnedDeg) >= LEAST_SHIFT_DEG &&
    compassPoint(after.fromDeg) !== compassPoint(before.fromDeg);
  const risen = after.force - before.force;
  const rise = Math.abs(risen) >= LEAST_CHANGE_OF_FORCE ? risen : 0;
  return shifted || rise !== 0
    ? words.wind(after, { shiftDeg: shifted ? turnedDeg : 0, rise }, pick)
    : null;
}

/**
 * What is worth saying of the weather, given what the reader was last told. `told` is what he then
 * knows, so that a slow change is noticed once it has added up.
 */
export function weatherNews(
  last: Weather | null,
  now: Weather,
  pick: Choose,
  voice: Voice,
  closesDay: boolean,
): { prose: Prose; told: Weather } {
  if (!last) return { prose: weatherInWords(now, voice), told: now };
  const words = WEATHER_WORDS[voice];
  const wind = changeOfWind(last.wind, now.wind, words, pick);
  const sky = last.sky === now.sky ? null : words.sky(last.sky, now.sky, pick);
  const steady = closesDay && wind === null && sky === null ? words.steady(now, pick) : null;
  return {
    prose: sentences(wind, sky, steady),
    told: { ...now, wind: (wind ?? steady) ? now.wind : last.wind },
  };
}
