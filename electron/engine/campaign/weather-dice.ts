/** CLK-2's dice. Each stands for the first figures of a finer draw, and the seed supplies the rest. */
import type { Cup } from '../dice/cup.ts';
import { drawFraction, FRACTION_SIDES, type Dice } from '../dice/dice.ts';
import type { Roll } from '../dice/roll.ts';
import { facesBetween, type Band, type Claim, type Throw } from '../dice/throw.ts';
import { sum } from '../plane.ts';

const RULE = 'CLK-2';
const PERCENT = 100;
const TENTHS = 10;

export const WEATHER_CLAIM: Claim = {
  kind: 'weather',
  about: 'The weather for the next watch',
  side: null,
  seenBy: null,
};

export interface WeatherDie {
  /** Names the die in its key, so it must never change. */
  name: string;
  title: string;
  sides: number;
  /** What a draw from 0 up to 1 comes to. */
  reading: (fraction: number) => string;
}

export function chanceDie(name: string, title: string, chance: number, yes: string): WeatherDie {
  return { name, title, sides: PERCENT, reading: (fraction) => (fraction < chance ? yes : 'No') };
}

export function scaleDie(name: string, title: string, reading: WeatherDie['reading']): WeatherDie {
  return { name, title, sides: TENTHS, reading };
}

/** Each face is read at its middle. */
function bandsOf({ sides, reading }: WeatherDie): Band[] {
  const bands: Band[] = [];
  for (const face of facesBetween(1, sides)) {
    const text = reading((face - 0.5) / sides);
    const last = bands.at(-1);
    if (last?.text === text) last.to = face;
    else bands.push({ from: face, to: face, text });
  }
  return bands;
}

export function weatherThrow(cup: Cup, die: WeatherDie): Throw {
  const { name, title, sides } = die;
  const keys = [`${cup.key}/${name}`];
  return { keys, rule: RULE, title, sides, modifiers: [], added: 0, bands: bandsOf(die) };
}

/** Throws dice of one size as one roll, and gives the draw that each stands for. */
export function throwWeather(
  dice: Dice,
  cup: Cup,
  { title, secret = false }: { title: string; secret?: boolean },
  thrown: readonly WeatherDie[],
  rowOf: (fractions: number[]) => string,
): number[] {
  const keyOf = ({ name }: WeatherDie): string => `${cup.key}/${name}`;
  cup.askTogether(() => thrown.map((die) => weatherThrow(cup, die)), { secret });
  const fallen = thrown.map((die) => {
    const step = FRACTION_SIDES / die.sides;
    const drawn = Math.round(drawFraction(dice, keyOf(die)) * FRACTION_SIDES);
    const face = dice.hand ? dice(keyOf(die), die.sides) : 1 + Math.floor(drawn / step);
    return { face, fraction: ((face - 1) * step + (drawn % step)) / FRACTION_SIDES };
  });
  const faces = fallen.map(({ face }) => face);
  const fractions = fallen.map(({ fraction }) => fraction);
  const roll: Roll = {
    rule: RULE,
    title,
    sides: thrown[0]?.sides ?? TENTHS,
    faces,
    modifiers: [],
    needs: null,
    total: sum(faces),
    row: rowOf(fractions),
    secret,
    apart: true,
  };
  cup.record(roll, thrown.map(keyOf));
  return fractions;
}
