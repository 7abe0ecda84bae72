/** The modifiers that a table can be rolled under, and its exact odds under each. */
import { sum } from '../plane.ts';
import { chanceOf } from '../tables/chances.ts';
import { plainDice } from '../tables/dice-expression.ts';
import { distributionOf } from '../tables/distribution.ts';
import { valueAt } from '../tables/edits.ts';
import type { Books } from './books.ts';
import type { RuleTable } from './catalogue.ts';
import type { Term } from './listing.ts';
import type { Rolled, RolledTable } from './rolled.ts';

export interface Case {
  label: string;
  by: number;
}

/** Each value that a term can take, the largest last. */
function valuesOf(term: Term, books: Books): number[] {
  const read = (amount: string | number): number =>
    typeof amount === 'number' ? amount : Number(valueAt(books, amount));
  if (typeof term !== 'object') return [read(term)];
  if ('against' in term) return [-read(term.against)];
  const length = read(term.upTo) - (term.afterTheFirst ? 1 : 0);
  return Array.from({ length }, (_, place) => read(term.by) * (place + 1));
}

/** Every total that the modifiers can come to, the lowest first. */
export function modifierTotals({ modifiers }: RuleTable, books: Books): number[] {
  let totals = [0];
  for (const group of modifiers) {
    const added = [0, ...Object.values(group).flatMap((term) => valuesOf(term, books))];
    totals = [...new Set(totals.flatMap((total) => added.map((by) => total + by)))];
  }
  return totals.sort((a, b) => a - b);
}

/** No modifier, each one alone, and the two extremes. It has the same labels whatever the figures. */
export function casesOf(table: RuleTable, books: Books): Case[] {
  const alone = table.modifiers
    .flatMap(Object.entries<Term>)
    .map(([label, term]) => ({ label, by: valuesOf(term, books)[0] ?? 0 }));
  const totals = modifierTotals(table, books);
  return [
    { label: 'Unmodified', by: 0 },
    ...alone,
    { label: 'At the lowest', by: totals[0] ?? 0 },
    { label: 'At the highest', by: totals.at(-1) ?? 0 },
  ];
}

/** Gives, for a modifier, the chance that one throw falls on each row. */
export function throwChances(
  { count, sides, rows }: RolledTable,
  capped: boolean,
): (by: number) => number[] {
  const { least, chances } = distributionOf(plainDice(count, sides));
  const under = [0];
  for (const chance of chances) under.push((under.at(-1) ?? 0) + chance);
  const below = (total: number): number =>
    under[Math.min(chances.length, Math.max(0, total - least))] ?? 0;
  return (by) =>
    rows.map(({ from, to }, place) => {
      const low = capped && place === 0 ? -Infinity : from;
      const high = capped && place === rows.length - 1 ? Infinity : to;
      return Math.max(0, below(high - by + 1) - below(low - by));
    });
}

/** Of each row, given that a total with no row is rolled again. A check has two rows: yes and no. */
export function chancesUnder(
  table: RuleTable,
  rolled: Rolled,
  books: Books,
): (by: number) => number[] {
  if ('rows' in rolled) {
    const thrown = throwChances(rolled, table.capped);
    return (by) => {
      const chances = thrown(by);
      const all = sum(chances);
      return chances.map((chance) => (all === 0 ? 0 : chance / all));
    };
  }
  const times = table.repeats ? Number(valueAt(books, table.repeats)) : 1;
  return (by) => {
    const never = (1 - chanceOf({ ...rolled, to: rolled.to + by })) ** times;
    return [1 - never, never];
  };
}
