/** What differs between two states of the tables, for the diary and for a preview. */
import type { Rulebook } from '../campaign/state.ts';
import { CONDITION_NAMES, CONDITIONS } from '../tables/conditions.ts';
import { valueAt } from '../tables/edits.ts';
import { rangeInWords } from '../tables/ranges.ts';
import type { Row } from '../tables/table.ts';
import { booksInForce } from './books.ts';
import { isKeptIn, pathsOf, ruleTables, type Figure, type RuleTable } from './catalogue.ts';
import { MODIFIER_FIELD, valueInWords } from './fields.ts';
import { figureNameIn, headingIn, type Worded } from './rewording.ts';
import { diceOf, isSame, resultField, rolledAt, type Rolled, type RolledCheck } from './rolled.ts';

/** Null stands for a row or a modifier that was not there, or is gone. */
export interface Difference {
  what: string;
  was: string | null;
  now: string | null;
  modifier?: true;
}

export interface TableChange {
  rule: string;
  title: string;
  /** It is the original again. */
  restored: boolean;
  differences: Difference[];
}

function differing(what: string, was: string | null, now: string | null): Difference[] {
  return was === now ? [] : [{ what, was, now }];
}

export function targetInWords({ from, to }: RolledCheck): string {
  return to < from ? 'no face' : rangeInWords({ from, to });
}

function rowDifferences(table: RuleTable, was: Row<unknown>, now: Row<unknown>): Difference[] {
  return [
    ...differing(`Row ${rangeInWords(now)}`, `“${was.text}”`, `“${now.text}”`),
    ...differing(`“${now.text}”`, rangeInWords(was), rangeInWords(now)),
    ...table.result.flatMap(({ key, field }) =>
      differing(
        `“${now.text}”: ${field.label.toLowerCase()}`,
        valueInWords(field, resultField(was.result, key)),
        valueInWords(field, resultField(now.result, key)),
      ),
    ),
  ];
}

/** A row is known by its words and its range, then by its words, and then by its range. */
function rowsDifferences(table: RuleTable, was: Row<unknown>[], now: Row<unknown>[]): Difference[] {
  const left = new Set(was);
  const before = new Map<Row<unknown>, Row<unknown>>();
  const keys = [
    (row: Row<unknown>): string => `${rangeInWords(row)} ${row.text}`,
    (row: Row<unknown>): string => row.text,
    rangeInWords,
  ];
  for (const keyOf of keys) {
    const byKey = new Map([...left].reverse().map((row) => [keyOf(row), row]));
    for (const row of now) {
      const match = before.has(row) ? undefined : byKey.get(keyOf(row));
      if (match && left.delete(match)) before.set(row, match);
    }
  }
  return [
    ...now.flatMap((row) => {
      const match = before.get(row);
      return match
        ? rowDifferences(table, match, row)
        : differing(`“${row.text}”`, null, rangeInWords(row));
    }),
    ...[...left].flatMap((row) => differing(`“${row.text}”`, rangeInWords(row), null)),
  ];
}

function modifierDifferences(name: string, was: unknown, now: unknown): Difference[] {
  const inWords = (by: unknown): string | null => (by ? valueInWords(MODIFIER_FIELD, by) : null);
  return differing(`The modifier “${name}”`, inWords(was), inWords(now)).map((difference) => ({
    ...difference,
    modifier: true,
  }));
}

function figureDifferences({ name, field }: Figure, was: unknown, now: unknown): Difference[] {
  const comesOrGoes = field.kind === 'number' && field.measure === 'modifier' && !(was && now);
  if (comesOrGoes) return modifierDifferences(name, was, now);
  return differing(name, valueInWords(field, was), valueInWords(field, now));
}

function rolledDifferences(table: RuleTable, was: Rolled, now: Rolled): Difference[] {
  if (isSame(was, now)) return [];
  const dice = [
    ...differing('The throw', diceOf(was), diceOf(now)),
    ...CONDITIONS.flatMap((each) =>
      modifierDifferences(CONDITION_NAMES[each], was.added?.[each], now.added?.[each]),
    ),
  ];
  if ('rows' in was && 'rows' in now) {
    return [...dice, ...rowsDifferences(table, was.rows, now.rows)];
  }
  if ('rows' in was || 'rows' in now) return dice;
  return [
    ...dice,
    ...differing(`“${now.yes}”`, targetInWords(was), targetInWords(now)),
    ...differing('Success', `“${was.yes}”`, `“${now.yes}”`),
    ...differing('Failure', `“${was.no}”`, `“${now.no}”`),
  ];
}

/** A figure that several tables share is told once: under a list of figures, if one has it. */
export function changesBetween(before: Rulebook, after: Rulebook & Worded): TableChange[] {
  const [was, now] = [booksInForce(before), booksInForce(after)];
  const edits = after.edited?.edits ?? {};
  const kept = ruleTables().filter((table) => isKeptIn(was, table));
  const listsFirst = kept.toSorted((a, b) => Number('dice' in a) - Number('dice' in b));
  const homes = new Map(
    listsFirst.toReversed().flatMap((table) => table.figures.map(({ path }) => [path, table])),
  );
  return kept.flatMap((table) => {
    const { rule, dice, grid } = table;
    const title = headingIn(after, table.title);
    const figures = table.figures.filter(({ path }) => homes.get(path) === table);
    const differences = [
      ...(dice ? rolledDifferences(table, rolledAt(was, dice), rolledAt(now, dice)) : []),
      ...figures.flatMap((figure) =>
        figureDifferences(
          { ...figure, name: figureNameIn(after, grid, figure) },
          valueAt(was, figure.path),
          valueAt(now, figure.path),
        ),
      ),
    ];
    const restored = !pathsOf(table).some((path) => Object.hasOwn(edits, path));
    return differences.length > 0 ? { rule, title, restored, differences } : [];
  });
}
