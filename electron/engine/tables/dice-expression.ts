/** Dice as hobby tables write them: d6, 2D6+1, 1d12 ±1, d%, d66, 3W6, 2dAv, 1d6+1d4, 2d6×10. */
import { sum } from '../plane.ts';
import { Refusal } from '../refusal.ts';

export const MOST_DICE_IN_A_ROLL = 100;
export const MOST_SIDES = 10_000;
export const MOST_TOTAL = 1_000_000;
export const MOST_DICE_CHARACTERS = 80;
const MOST_SWING = 100;
const PERCENTILE = 100;
/** An average die is marked 2, 3, 3, 4, 4, 5. A plain one stands in, with 1 as 3 and 6 as 4. */
const AVERAGE_FACES = [3, 2, 3, 4, 5, 4];

export interface Term {
  count: number;
  sides: number;
  /** Negative for dice that are taken away. */
  times: number;
  /** `digits` are read side by side, as the two dice of a d66 are. */
  reading: 'sum' | 'digits' | 'average';
}

export interface DiceExpression {
  terms: Term[];
  plus: number;
  /** The ±1 of "1d12 ±1": circumstances may move the total by up to so much, either way. */
  swing: number;
}

export type Die = Omit<Term, 'count'>;

const TERM = /^(\d*)[dw](\d+|%|av(?:e|g|erage)?)(?:[x*](\d+))?$/;
const DIGIT_DICE = /^([468])\1{1,3}$/;

function notDice(text: string): Refusal {
  return new Refusal(`“${text}” is not dice that Dogger knows: write them like 1d6, 2d6+1 or d66.`);
}

export function plainDice(count: number, sides: number, plus = 0, swing = 0): DiceExpression {
  return { terms: [{ count, sides, times: 1, reading: 'sum' }], plus, swing };
}

function termOf(text: string, sign: number): Term | null {
  const [, written, faces, factor = '1'] = TERM.exec(text) ?? [];
  if (faces === undefined) return null;
  const count = written ? Number(written) : 1;
  const times = sign * Number(factor);
  if (faces.startsWith('av')) {
    return { count, sides: AVERAGE_FACES.length, times, reading: 'average' };
  }
  if (count === 1 && DIGIT_DICE.test(faces)) {
    return { count: faces.length, sides: Number(faces[0]), times, reading: 'digits' };
  }
  const sides = faces === '%' || faces === '00' ? PERCENTILE : Number(faces);
  return { count, sides, times, reading: 'sum' };
}

function refuseIfPastLimits(dice: DiceExpression): void {
  const { terms, swing } = dice;
  if (sum(terms.map(({ count }) => count)) > MOST_DICE_IN_A_ROLL) {
    throw new Refusal(`A roll can have at most ${MOST_DICE_IN_A_ROLL} dice.`);
  }
  if (terms.some(({ sides }) => sides < 1 || sides > MOST_SIDES)) {
    throw new Refusal('A die can have from 1 to 10,000 sides.');
  }
  if (swing > MOST_SWING) throw new Refusal(`A modifier can be at most ±${MOST_SWING}.`);
  const { least, most } = extentOf(dice);
  if (!(Math.max(-least, most) <= MOST_TOTAL)) {
    throw new Refusal('A roll can come to at most 1,000,000.');
  }
}

/** Null if the text is not dice at all. Dice that are past a limit are refused. */
export function diceIn(text: string): DiceExpression | null {
  if (text.length > MOST_DICE_CHARACTERS || /\d\s+\d/.test(text)) return null;
  const compact = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s/g, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/\+\/?-|-\/\+/g, '±')
    .replaceAll('×', 'x');
  const dice: DiceExpression = { terms: [], plus: 0, swing: 0 };
  for (const part of compact.split(/(?=[-+±])/)) {
    const body = part.replace(/^[-+±]/, '');
    const sign = part.startsWith('-') ? -1 : 1;
    const term = termOf(body, sign);
    if (/^\d+$/.test(body)) {
      if (part.startsWith('±')) dice.swing += Number(body);
      else dice.plus += sign * Number(body);
    } else if (term && term.count > 0 && term.times !== 0 && !part.startsWith('±')) {
      dice.terms.push(term);
    } else return null;
  }
  if (dice.terms.length === 0) return null;
  refuseIfPastLimits(dice);
  return dice;
}

export function parseDice(text: string): DiceExpression {
  const dice = diceIn(text);
  if (dice) return dice;
  if (text.trim() === '') throw new Refusal('Name the dice: 1d6 or 2d6+1, say.');
  throw notDice(text.trim().slice(0, MOST_DICE_CHARACTERS));
}

function termInWords({ count, sides, times, reading }: Term): string {
  const dice = {
    sum: `${count}d${sides}`,
    digits: `d${String(sides).repeat(count)}`,
    average: `${count}dAv`,
  }[reading];
  return `${times < 0 ? '-' : '+'}${dice}${Math.abs(times) === 1 ? '' : `×${Math.abs(times)}`}`;
}

/** The one spelling that Dogger uses, which `parseDice` reads back. */
export function diceInWords({ terms, plus, swing }: DiceExpression): string {
  const added = plus === 0 ? '' : `${plus > 0 ? '+' : ''}${plus}`;
  const thrown = terms.map(termInWords).join('').replace(/^\+/, '');
  return `${thrown}${added}${swing === 0 ? '' : ` ±${swing}`}`;
}

/** The dice one by one, in the order that they are thrown. */
export function eachDie({ terms }: Pick<DiceExpression, 'terms'>): Die[] {
  return terms.flatMap(({ count, sides, times, reading }) =>
    Array.from({ length: count }, (_, place) => ({
      sides,
      reading,
      times: reading === 'digits' ? times * 10 ** (count - 1 - place) : times,
    })),
  );
}

export function worthOf({ times, reading }: Die, face: number): number {
  return times * (reading === 'average' ? (AVERAGE_FACES[face - 1] ?? face) : face);
}

export function totalOfFaces(dice: DiceExpression, faces: readonly number[]): number {
  return dice.plus + sum(eachDie(dice).map((die, place) => worthOf(die, faces[place] ?? 1)));
}

export function endsOf(die: Die): { least: number; most: number } {
  const faces = die.reading === 'average' ? [2, 5] : [1, die.sides];
  const worths = faces.map((face) => worthOf(die, face));
  return { least: Math.min(...worths), most: Math.max(...worths) };
}

/** The lowest and highest totals, with the swing. */
export function extentOf(dice: DiceExpression): { least: number; most: number } {
  const ends = eachDie(dice).map(endsOf);
  return {
    least: sum(ends.map(({ least }) => least)) + dice.plus - dice.swing,
    most: sum(ends.map(({ most }) => most)) + dice.plus + dice.swing,
  };
}
