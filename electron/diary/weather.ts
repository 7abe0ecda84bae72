import type { Weather } from '../engine/campaign/events.ts';
import type { Wind } from '../engine/campaign/state.ts';
import { turnDeg } from '../engine/plane.ts';
import { compassPoint } from './phrases.ts';
import { sentences, type Prose } from './prose.ts';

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

/** "Wind south-west, force 4. Rain." */
export function weatherInWords({ wind, sky }: Weather): Prose {
  return sentences(windInWords(wind), SKIES[sky].state);
}

/** `narrated` is in whole sentences, and not in the deck log's shorthand. */
function changeOfWind(before: Wind, after: Wind, narrated: boolean): string | null {
  if (before.force === 0 || after.force === 0) {
    return before.force === after.force ? null : windInWords(after);
  }
  const shiftDeg = turnDeg(before.fromDeg, after.fromDeg);
  const point = compassPoint(after.fromDeg);
  const shifted = Math.abs(shiftDeg) >= LEAST_SHIFT_DEG && point !== compassPoint(before.fromDeg);
  const rise = after.force - before.force;
  const verbs = narrated ? WIND_DID : WIND_DOING;
  const strength = after.force >= GALE_FORCE ? `${verbs.rise} to gale` : `${verbs.freshen} to`;
  const changes = [
    shifted && `${shiftDeg > 0 ? verbs.veer : verbs.back} ${point}`,
    rise >= LEAST_CHANGE_OF_FORCE && `${strength} force ${after.force}`,
    -rise >= LEAST_CHANGE_OF_FORCE && `${verbs.ease} to force ${after.force}`,
  ].filter((change) => change !== false);
  return changes.length > 0 ? `${narrated ? 'The wind' : 'Wind'} ${changes.join(' and ')}.` : null;
}

function changeOfSky(before: Weather['sky'], after: Weather['sky']): string | null {
  if (before === after) return null;
  if (before === 'heavy rain' && after === 'rain') return 'The rain eased.';
  return after === 'clear' ? SKIES[before].ends : SKIES[after].begins;
}

/**
 * What is worth saying of the weather, given what the reader was last told. `told` is what he then
 * knows, so that a slow change is noticed once it has added up.
 */
export function weatherNews(
  last: Weather | null,
  now: Weather,
  narrated = false,
): { prose: Prose; told: Weather } {
  if (!last) return { prose: weatherInWords(now), told: now };
  const wind = changeOfWind(last.wind, now.wind, narrated);
  return {
    prose: sentences(wind, changeOfSky(last.sky, now.sky)),
    told: { ...now, wind: wind ? now.wind : last.wind },
  };
}
