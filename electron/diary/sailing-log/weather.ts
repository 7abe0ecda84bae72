/** The wind and the weather, which a sailing ship's log puts before everything. */
import type { Scene, Weather } from '../../engine/campaign/events.ts';
import type { Wind } from '../../engine/campaign/state.ts';
import type { Choose, Wordings } from '../telling.ts';
import type { WeatherWords } from '../weather.ts';
import { finePoint } from './sea-words.ts';

/** By Beaufort force, in the names that he gave them. */
const STRENGTHS = [
  'calm',
  'light air',
  'light breeze',
  'gentle breeze',
  'moderate breeze',
  'fresh breeze',
  'strong breeze',
  'moderate gale',
  'fresh gale',
  'strong gale',
  'whole gale',
];
const LIGHT_AIRS = 1;
const GALE = 7;

const SKIES: Record<Weather['sky'], string> = {
  clear: ' and clear',
  rain: ', with rain',
  'heavy rain': ', with heavy rain',
  fog: ' and thick fog',
};

const SKY_BEGINS: Record<Weather['sky'], Wordings<string>> = {
  clear: ['The weather cleared.', 'It came on fine.'],
  rain: ['It came on to rain.', 'Small rain.', 'Cloudy, with rain.'],
  'heavy rain': ['Thick, with heavy rain.', 'It rained hard.', 'Dirty weather, with much rain.'],
  fog: ['It came on thick.', 'Thick fog.', 'A fog shut down on us.'],
};

function strengthOf({ force }: Wind): string {
  return STRENGTHS[Math.min(force, STRENGTHS.length - 1)] ?? '';
}

/** "a fresh breeze", "light airs". */
function breezeOf(wind: Wind): string {
  return wind.force === LIGHT_AIRS ? 'light airs' : `a ${strengthOf(wind)}`;
}

/** "Fresh breezes and clear; wind west-south-west." */
function stateOf({ wind, sky }: Weather): string {
  if (wind.force === 0) return `Calm${SKIES[sky]}.`;
  return `${strengthOf(wind)}s${SKIES[sky]}; wind ${finePoint(wind.fromDeg)}.`;
}

function calmOf(after: Wind, pick: Choose): string {
  if (after.force === 0) {
    return pick('calm', 'It fell calm.', 'The wind died away to nothing.', 'Not a breath of wind.');
  }
  const [breeze, point] = [breezeOf(after), finePoint(after.fromDeg)];
  return pick(
    'breeze',
    `${breeze} sprang up from the ${point}.`,
    `The calm broke, with ${breeze} at ${point}.`,
    `The wind came again from the ${point}, ${breeze}.`,
  );
}

function changeOfStrength(after: Wind, rise: number, pick: Choose): string {
  const breeze = breezeOf(after);
  if (rise < 0) {
    return after.force < GALE - 2
      ? pick('fall', `fell away to ${breeze}`, `dropped to ${breeze}`, `took off to ${breeze}`)
      : `moderated to ${breeze}`;
  }
  return after.force < GALE
    ? pick('rise', `freshened to ${breeze}`, `got up to ${breeze}`)
    : pick('gale', `came on to blow ${breeze}`, `increased to ${breeze}`);
}

export const SAIL_WEATHER: WeatherWords = {
  state: stateOf,
  steady: (weather, pick) => {
    const { wind } = weather;
    if (wind.force === 0) return pick('steady', 'Still calm.', 'The calm continued.');
    const held = `The wind held at ${finePoint(wind.fromDeg)}, ${breezeOf(wind)}.`;
    return pick('steady', stateOf(weather), stateOf(weather), held);
  },
  calm: calmOf,
  wind: (after, { shiftDeg, rise }, pick) => {
    const point = finePoint(after.fromDeg);
    const shift =
      shiftDeg !== 0 &&
      pick(
        'shift',
        `${shiftDeg > 0 ? 'veered' : 'backed'} to ${point}`,
        `drew round to the ${point}`,
        `shifted to ${point}`,
      );
    const change = [shift, rise !== 0 && changeOfStrength(after, rise, pick)].filter(Boolean);
    const told = `The wind ${change.join(', and ')}.`;
    return pick('log', told, told, `${strengthOf(after)}s from the ${point}.`);
  },
  sky: (before, after, pick) => {
    if (before === 'fog' && after === 'clear')
      return pick('sky', 'The fog cleared off.', 'The fog lifted.');
    if (before === 'heavy rain' && after === 'rain') return 'The rain slackened.';
    return pick('sky', ...SKY_BEGINS[after]);
  },
};

/** What opens a sentence by day. The wind is always worth a word under sail. */
export function windSettings({ wind, sky }: Scene): Wordings<string | null> {
  if (wind.force === 0) return ['in a dead calm', 'it being calm', 'with not a breath stirring'];
  const [breeze, point] = [breezeOf(wind), finePoint(wind.fromDeg)];
  if (wind.force >= GALE)
    return [`it blowing ${breeze} at ${point}`, `in ${breeze} from the ${point}`];
  if (sky === 'rain')
    return [`in rain, with ${breeze}`, `with the wind at ${point} and rain falling`];
  return [
    `with ${breeze} at ${point}`,
    `in ${breeze} from the ${point}`,
    `with the wind at ${point}`,
    `in ${strengthOf(wind)}s and clear weather`,
    null,
    null,
  ];
}
