/** A spreadsheet takes "3-5" for a date. The range can be had back, since it runs upward. */
import type { Range } from '../../engine/tables/ranges.ts';
import { keyOf } from '../words.ts';

/** In English, German and French. */
const MONTHS = [
  /^jan(uary?|v|vier)?$/,
  /^(feb(ruary?)?|fevr?(ier)?)$/,
  /^(mar(ch|z|s)?|mrz)$/,
  /^a[pv]r(il)?$/,
  /^ma[yi]$/,
  /^(jun[ei]?|juin)$/,
  /^(jul[yi]?|juil(let)?)$/,
  /^(aug(ust)?|aout)$/,
  /^sep(t|tember|tembre)?$/,
  /^o[ck]t(ober|obre)?$/,
  /^nov(ember|embre)?$/,
  /^de[cz](ember|embre)?$/,
];
const MOST_DAYS = 31;
const MOST_CHARACTERS = 30;
const CENTURY = 100;

function spanning(one: number, other: number): Range {
  return { from: Math.min(one, other), to: Math.max(one, other) };
}

/** "11-15" may have been taken for the first of November 2015. */
function fromDate(year: number, one: number, other: number): Range[] {
  const [low, high] = [Math.min(one, other), Math.max(one, other)];
  if (low < 1 || low > MONTHS.length || high > MOST_DAYS) return [];
  const ofYear = year % CENTURY || CENTURY;
  if (low !== 1 || high > MONTHS.length || ofYear <= MONTHS.length) return [spanning(low, high)];
  const asMonthAndYear = spanning(high, ofYear);
  return ofYear > MOST_DAYS || high === 1
    ? [asMonthAndYear]
    : [spanning(low, high), asMonthAndYear];
}

/** Each range that may have been turned into this date. */
export function rangesBehindDate(cell: string): Range[] {
  if (cell.length > MOST_CHARACTERS || !/\d/.test(cell)) return [];
  const date = cell.replace(/[ T]0?0:00(?::00)?(?:\.0+)?Z?$/, '');
  const parts = date.split(/[-/., ]+/).filter((part) => part !== '');
  const numbers = parts.filter((part) => /^\d+$/.test(part)).map(Number);
  if (parts.length < 2 || parts.length > 3) return [];
  const [first = 0, second = 0, third = 0] = numbers;
  if (numbers.length === 3) {
    if (/^\d{4}[-/.]/.test(date)) return fromDate(first, second, third);
    return /[-/.]\d{4}$/.test(date) ? fromDate(third, first, second) : [];
  }
  if (numbers.length !== parts.length - 1) return [];
  const word = keyOf(parts.find((part) => !/^\d+$/.test(part)) ?? '');
  const month = MONTHS.findIndex((pattern) => pattern.test(word)) + 1;
  if (month === 0) return [];
  if (numbers.length === 2) return fromDate(second, month, first);
  return first < CENTURY ? [spanning(month, first || CENTURY)] : [];
}
