/** Every table of the rule book, with the figures in it that can be changed. */
import { RULEBOOK } from '../campaign/setup.ts';
import { KNOWN_IN, type Condition } from '../tables/conditions.ts';
import { valueAt } from '../tables/edits.ts';
import { booksInForce, type Books } from './books.ts';
import { fieldOf, type Field, type FieldSpec } from './fields.ts';
import { listingSchema, type Listing, type Term } from './listing.ts';
import { LISTED_SETS } from './rule-sets.ts';

const PRINTED = booksInForce(RULEBOOK);
const CONTINUING =
  /^(And|Or|If|When|Whose|Within|To|By (a|one)|(At|From) this|Of (one|\d)|(From|Under) (one|Size|\d)|In an?)\b|^(Of|From) \d/;

export interface Figure {
  path: string;
  /** Enough to know it by within its table. */
  name: string;
  field: Field;
}

export interface Grid {
  columns: string[];
  /** A cell is the path of a figure, or null where the row has none. */
  rows: { label: string; cells: (string | null)[] }[];
}

export interface RuleTable extends Omit<Listing, 'title' | 'result' | 'at' | 'figures' | 'grid'> {
  id: string;
  title: string;
  result: { key: string; field: Field }[];
  /** Its modifiers, the rest of its lines, and then the cells of its grid. */
  figures: Figure[];
  grid: Grid | null;
}

function joined(...parts: string[]): string {
  return parts.filter((part) => part !== '').join('.');
}

function figureAt(path: string, spec: FieldSpec, row?: string): Figure {
  const field = fieldOf(spec, path, valueAt(PRINTED, path));
  return { path, field, name: row ? `${row}: ${field.label.toLowerCase()}` : field.label };
}

/** A line that goes on from the one above is named with it, since the diary quotes it alone. */
function linesOf({ at, figures }: Listing): Figure[] {
  let lead = '';
  return Object.entries(figures).map(([key, spec]) => {
    const figure = figureAt(joined(at, key), spec);
    if (lead && CONTINUING.test(figure.name)) figure.name = `${lead}… ${figure.name.toLowerCase()}`;
    else lead = figure.name;
    return figure;
  });
}

function pathOf(term: Term): string | null {
  const by = typeof term === 'object' && 'by' in term ? term.by : term;
  return typeof by === 'string' ? by : null;
}

export function modifierFigures({ modifiers }: Pick<Listing, 'modifiers'>): Figure[] {
  return modifiers.flatMap(Object.entries<Term>).flatMap(([label, term]) => {
    const path = pathOf(term);
    return path === null ? [] : figureAt(path, [label, 'modifier']);
  });
}

/** A row that is listed by its name alone is called what the tables themselves call it. */
function labelOf(at: string, name: string): string {
  const own = ['reason', 'name', 'text'].map((key) => valueAt(PRINTED, joined(at, name, key)));
  return (
    own.find((each) => typeof each === 'string') ?? name.charAt(0).toUpperCase() + name.slice(1)
  );
}

function gridOf({ at, grid }: Listing): { grid: Grid | null; cells: Figure[] } {
  if (!grid) return { grid: null, cells: [] };
  const named = Array.isArray(grid.rows)
    ? grid.rows.map((name) => [name, labelOf(at, name)] as const)
    : Object.entries(grid.rows);
  const columns = Object.entries(grid.columns);
  const cells: Figure[] = [];
  const rows = named.map(([name, label]) => ({
    label,
    cells: columns.map(([key, spec]) => {
      const path = joined(at, key.includes('*') ? key.replace('*', name) : joined(name, key));
      if (valueAt(PRINTED, path) === undefined) return null;
      cells.push(figureAt(path, spec, label));
      return path;
    }),
  }));
  const headings = columns.map(([, spec]) => (typeof spec === 'string' ? spec : spec[0]));
  return { grid: { columns: headings, rows }, cells };
}

function tableOf(listing: Listing): RuleTable {
  const { at, dice, rule } = listing;
  const title = listing.title ?? String(valueAt(PRINTED, `${dice ?? ''}.title`));
  const { grid, cells } = gridOf(listing);
  return {
    ...listing,
    id: `${rule} ${title}`,
    title,
    result: Object.entries(listing.result).map(([key, spec]) => ({
      key,
      field: fieldOf(spec, key, null),
    })),
    figures: [...modifierFigures(listing), ...linesOf(listing), ...cells],
    grid,
    rising: listing.rising.map((keys) => keys.map((key) => joined(at, key))),
  };
}

let catalogue: readonly RuleTable[] | undefined;

/** It is read when first wanted, since a campaign that is only played never needs it. */
export function ruleTables(): readonly RuleTable[] {
  return (catalogue ??= LISTED_SETS.flatMap(({ tables }) => tables).map((each) =>
    tableOf(listingSchema.parse(each)),
  ));
}

/** Those for which the player can add a modifier. */
export function conditionsOf({ rolledIn, settled }: RuleTable): Condition[] {
  const known: readonly Condition[] = rolledIn ? KNOWN_IN[rolledIn] : [];
  return known.filter((condition) => !settled.includes(condition));
}

export function pathsOf({ dice, figures }: RuleTable): string[] {
  return [...(dice ? [dice] : []), ...figures.map(({ path }) => path)];
}

/** A campaign keeps the tables that it began with, and those of another age may be later than it is. */
export function isKeptIn(books: Books, table: RuleTable): boolean {
  return pathsOf(table).every((path) => valueAt(books, path) !== undefined);
}
