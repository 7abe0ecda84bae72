/** The dice within a row's words: "1d6 trawlers". */
import { diceIn, type DiceExpression } from './dice-expression.ts';

const DIE = String.raw`(?:\d{0,6}[dD]|\d{1,6}[wW])(?:\d{1,6}|%|[aA]v)(?: ?[x×*] ?\d{1,6})?`;
/** A dash between spaces is punctuation, and not a minus. */
const MORE = String.raw`(?:(?: ?\+ ?|[-−–])(?:${DIE}|\d{1,6}))`;
const DICE = new RegExp(
  String.raw`(?<![\p{L}\p{N}])${DIE}${MORE}{0,5}(?![\p{L}\p{N}]|[.,]\d)`,
  'gu',
);
const LOOKS_AROUND = 24;

export interface DiceInText {
  at: number;
  written: string;
  dice: DiceExpression;
}

/** D6 is also a square of the chart: "a wreck in D6", but "in D6 days". */
function isSquare(written: string, before: string, after: string): boolean {
  if (!/^D\d+$/.test(written)) return false;
  if (/(?:\bsquares?|\b[A-Z]\d+(?:,| and| or| to)) $/i.test(before)) return true;
  const isPlace = /\b(?:in|into|at|to|off|near|from|for|of|through) $/i.test(before);
  return isPlace && !/^ (?:\p{L}+ )?(?!(?:is|was|has|as)\b)\p{L}+s\b/u.test(after);
}

export function diceInText(text: string): DiceInText[] {
  return [...text.matchAll(DICE)].flatMap(({ 0: written, index: at }) => {
    const before = text.slice(Math.max(0, at - LOOKS_AROUND), at);
    const after = text.slice(at + written.length, at + written.length + LOOKS_AROUND);
    const dice = isSquare(written, before, after) ? null : diceIn(written);
    return dice ? { at, written, dice } : [];
  });
}
