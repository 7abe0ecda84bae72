/** The tables in force, laid out to be read, and to be edited. */
import { mildestFirst } from '../../engine/battles/steam/inshore/hazards.ts';
import type { HazardResult } from '../../engine/battles/steam/inshore/tables.ts';
import { hearingChance } from '../../engine/campaign/encounters/odds.ts';
import { vesselTable } from '../../engine/campaign/encounters/square.ts';
import { newsOf } from '../../engine/campaign/seams/news.ts';
import type { Rulebook } from '../../engine/campaign/state.ts';
import { booksInForce, originalBooks, type Books } from '../../engine/house-rules/books.ts';
import {
  isKeptIn,
  pathsOf,
  ruleTables,
  type Figure,
  type RuleTable,
} from '../../engine/house-rules/catalogue.ts';
import { targetInWords } from '../../engine/house-rules/changes.ts';
import { valueInWords, type Value } from '../../engine/house-rules/fields.ts';
import { casesOf, chancesUnder, modifierTotals, type Case } from '../../engine/house-rules/odds.ts';
import {
  diceOf,
  rolledAt,
  type Rolled,
  type RolledTable,
} from '../../engine/house-rules/rolled.ts';
import { valueAt } from '../../engine/tables/edits.ts';
import type { Options } from '../../engine/tables/options.ts';
import { rangeInWords, type Range } from '../../engine/tables/ranges.ts';
import { succeedsHigh, type Table } from '../../engine/tables/table.ts';
import { shownModifiers, type ShownModifiers } from './modifiers.ts';

export interface ShownFigure extends Figure {
  value: Value;
  inWords: string;
  /** In words, if the player has changed it. */
  original: string | null;
}

export interface ShownDice {
  path: string;
  /** What the editor begins from. */
  rolled: Rolled;
  /** "2d6". This and the rest are as the options have them. */
  thrown: string;
  cases: Case[];
  modifiers: ShownModifiers;
  /** With a chance for each case. */
  rows: { range: string; text: string; chances: number[]; note: string | null }[];
}

export interface ShownTable extends Pick<
  RuleTable,
  'id' | 'rule' | 'title' | 'origins' | 'result' | 'grid' | 'oneDie'
> {
  /** The player has changed it. */
  own: boolean;
  /** Why it cannot be edited. */
  fixed: string | null;
  notes: string[];
  dice: ShownDice | null;
  figures: ShownFigure[];
}

/** As the rule will roll it, which an option may alter. */
function underOptions(path: string, books: Books, options: Options): Rolled {
  const rolled = rolledAt(books, path);
  if (path === 'tables.vessel') return vesselTable(books.tables, options);
  if (options.hazardsSorted && /^nearshore\.hazards\./.test(path)) {
    return mildestFirst(valueAt(books, path) as Table<HazardResult>);
  }
  if (options.refloatOnD6 && path.startsWith('nearshore.refloating.tries')) {
    return { ...rolled, sides: books.nearshore.refloating.optionalSides };
  }
  return rolled;
}

/** The totals that the dice and their modifiers can come to. */
export function reachOf(
  table: RuleTable,
  { count, sides }: RolledTable,
  books: Books,
): [number, number] {
  const totals = modifierTotals(table, books);
  return [count + (totals[0] ?? 0), count * sides + (totals.at(-1) ?? 0)];
}

function shownRanges(table: RuleTable, rolled: RolledTable, books: Books): Range[] {
  const [least, most] = reachOf(table, rolled, books);
  const { count, sides, rows } = rolled;
  return rows.map(({ from, to }, place) => {
    const opensBelow = table.capped ? least < from : from < to && from < count && from <= least;
    const opensAbove = table.capped ? most > to : from < to && to > count * sides && to >= most;
    return {
      from: place === 0 && opensBelow ? null : from,
      to: place === rows.length - 1 && opensAbove ? null : to,
    };
  });
}

/** Modifiers that come to nothing, or to what another has shown already, add nothing at the extremes. */
export function worthShowing(cases: readonly Case[]): boolean[] {
  return cases.map(({ by }, place) => {
    if (place === 0) return true;
    const isExtreme = place >= cases.length - 2;
    return by !== 0 && !(isExtreme && cases.slice(0, place).some((other) => other.by === by));
  });
}

function hearingInWords(books: Books, place: number): string | null {
  const row = books.tables.vessel.rows[place];
  const chance = row ? hearingChance(books.tables, row.result) : 0;
  if (chance === 0) return null;
  const often = chance === 1 ? 'always' : `1 time in ${Number((1 / chance).toFixed(1))}`;
  return `The enemy hears her ${often}`;
}

/** ENC-7: what a period meets where the table names a steamer. */
function readingOf({ house }: Books, rolled: Rolled, place: number): string | null {
  const result = 'rows' in rolled && rolled.rows[place]?.result;
  const type = Object.entries(house.readAs ?? {}).find(([steamer]) => steamer === result)?.[1];
  return type ? `Under sail, a ${type}` : null;
}

function shownDice(
  table: RuleTable,
  path: string,
  books: Books,
  options: Options,
  hasWireless: boolean,
): ShownDice {
  const played = underOptions(path, books, options);
  const all = casesOf(table, books);
  const worth = worthShowing(all);
  const cases = all.filter((_, place) => worth[place]);
  const under = chancesUnder(table, played, books);
  const chances = cases.map(({ by }) => under(by));
  const ranges =
    'rows' in played
      ? shownRanges(table, played, books).map(rangeInWords)
      : [targetInWords(played), 'else'];
  const texts = 'rows' in played ? played.rows.map(({ text }) => text) : [played.yes, played.no];
  const noteOn = (place: number): string | null => {
    if (table.rule === 'ENC-7') return readingOf(books, played, place);
    return path === 'tables.vessel' && hasWireless ? hearingInWords(books, place) : null;
  };
  const rows = texts.map((text, place) => ({
    range: ranges[place] ?? '',
    text,
    chances: chances.map((each) => each[place] ?? 0),
    note: noteOn(place),
  }));
  const modifiers = shownModifiers(table);
  return { path, rolled: rolledAt(books, path), thrown: diceOf(played), cases, modifiers, rows };
}

function isSorted({ rolled, rows }: ShownDice): boolean {
  return 'rows' in rolled && rolled.rows.some(({ text }, place) => text !== rows[place]?.text);
}

function notesOn(
  table: RuleTable,
  dice: ShownDice | null,
  books: Books,
  options: Options,
): string[] {
  const { inForce, repeats } = table;
  if (!dice) return [];
  const check = 'rows' in dice.rolled ? null : dice.rolled;
  return [
    inForce &&
      options[inForce.option] !== inForce.on &&
      `It is used only with this rule’s option switched ${inForce.on ? 'on' : 'off'}.`,
    dice.thrown !== diceOf(dice.rolled) &&
      `The option throws ${dice.thrown} in place of ${diceOf(dice.rolled)}.`,
    isSorted(dice) && 'The option has sorted these rows, so they are not in the printed order.',
    repeats && Number(valueAt(books, repeats)) > 1 && 'The chances are of at least one success.',
    check &&
      dice.cases.length > 1 &&
      (succeedsHigh(check)
        ? 'A modifier moves the bottom of the range: +1 is one more face that succeeds.'
        : 'A modifier moves the top of the range.'),
  ].filter((note) => typeof note === 'string');
}

export function shownTables(
  rulebook: Rulebook,
  options: Options,
  listed: readonly RuleTable[] = ruleTables(),
): ShownTable[] {
  const [books, originals] = [booksInForce(rulebook), originalBooks(rulebook)];
  const edits = rulebook.edited?.edits ?? {};
  const { carriesOverSea } = newsOf(rulebook);
  const kept = listed.filter((table) => isKeptIn(books, table));
  return kept.map((table) => {
    const { id, rule, title, origins, result, grid, oneDie, fixed = null } = table;
    const dice =
      table.dice === undefined
        ? null
        : shownDice(table, table.dice, books, options, carriesOverSea);
    const figures = table.figures.map((figure) => {
      const { path, field } = figure;
      const value = valueAt(books, path) as Value;
      const original = path in edits ? valueInWords(field, valueAt(originals, path)) : null;
      return { ...figure, value, inWords: valueInWords(field, value), original };
    });
    const own = pathsOf(table).some((path) => path in edits);
    const notes = notesOn(table, dice, books, options);
    return { id, rule, title, origins, own, fixed, notes, dice, result, oneDie, figures, grid };
  });
}
