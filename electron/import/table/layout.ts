/** Finds the tables among rows of cells: where each begins, and which column has its totals. */
import { Refusal } from '../../engine/refusal.ts';
import {
  MOST_OWN_TABLES,
  MOST_ROW_CHARACTERS,
  TOO_LONG_A_ROW,
} from '../../engine/tables/own-table.ts';
import type { Row } from '../sheet.ts';
import { keyOf, quoted } from '../words.ts';
import { filled, FOOTNOTE, isTotals, isTotalsHeading, lowestIn } from './cells.ts';
import { isYearAbove } from './lines.ts';

const LEAST_ACROSS = 3;
const MOST_ROWS_ACROSS = 50;

export interface BodyRow {
  number: number;
  totals: string;
  results: string[];
}

export interface Layout {
  /** Titles and other words above the header. */
  above: Row[];
  header: BodyRow | null;
  body: BodyRow[];
  /** Footnotes and other words, among the rows or below them. */
  below: Row[];
  remarks: string[];
}

/** Wargames often print the totals along the top. */
function upright(rows: Row[]): Row[] {
  const withTotals = rows.filter(({ cells }) => cells.some(isTotals));
  const top = withTotals.find(({ cells }) => cells.filter(isTotals).length >= LEAST_ACROSS);
  const lows = top?.cells.filter(isTotals).map(lowestIn) ?? [];
  const rises = lows.every((low, place) => place === 0 || low > (lows[place - 1] ?? 0));
  if (!top || !rises) return rows;
  const first = top.cells.findIndex(isTotals);
  const isLabelled = first > 0 && isTotalsHeading(top.cells[first - 1] ?? '');
  if (lows.length < filled(top).length - 1 || (!isLabelled && withTotals.length > 1)) return rows;
  const rest = rows.filter(({ number }) => number > top.number);
  const block = [top, ...rest.filter((row) => filled(row).length > 1)];
  if (block.length > MOST_ROWS_ACROSS) return rows;
  return [
    ...rows.filter(({ number }) => number < top.number),
    ...top.cells.map((_, column) => ({
      number: top.number,
      cells: block.map(({ cells }) => cells[column] ?? ''),
    })),
    ...rest.filter((row) => filled(row).length === 1),
  ].filter((row) => filled(row).length > 0);
}

/** The column under a heading such as "2d6", or else the first that is mostly totals. */
function totalsColumn(rows: readonly Row[]): number | null {
  const counts: number[] = [];
  for (const { cells } of rows) {
    cells.forEach(
      (cell, column) => (counts[column] = (counts[column] ?? 0) + Number(isTotals(cell))),
    );
  }
  const most = Math.max(0, ...counts);
  const likely = counts.flatMap((count, column) => (count > most / 2 ? column : []));
  const header = rows.find(
    ({ cells }) =>
      !cells.some(isTotals) && likely.some((column) => isTotalsHeading(cells[column] ?? '')),
  );
  return likely.find((column) => isTotalsHeading(header?.cells[column] ?? '')) ?? likely[0] ?? null;
}

function partOf({ number, cells }: Row, column: number): BodyRow {
  return { number, totals: cells[column] ?? '', results: cells.toSpliced(column, 1) };
}

/** Words that stand between two rows of one table. */
function placeStray(layout: Layout, row: Row, column: number): void {
  const { totals, results } = partOf(row, column);
  const [first = '', ...others] = filled(row);
  const last = layout.body.at(-1);
  if (layout.header && keyOf(totals) === keyOf(layout.header.totals) && totals !== '') return;
  if (FOOTNOTE.test(first)) {
    layout.below.push(row);
  } else if (totals !== '' && (others.length > 0 || /^\d/.test(totals))) {
    throw notTotals(row.number, totals);
  } else if (last && (totals === '' || /^\p{Ll}/u.test(totals))) {
    if (last.results.join('').length > MOST_ROW_CHARACTERS) {
      throw new Refusal(`Row ${last.number}: ${TOO_LONG_A_ROW}.`);
    }
    const more = totals === '' ? results : [totals];
    more.forEach(
      (cell, place) => (last.results[place] = `${last.results[place] ?? ''} ${cell}`.trim()),
    );
    layout.remarks.push(`Row ${row.number} has no totals, so it is read as more of the row above.`);
  } else {
    layout.below.push(row);
    layout.remarks.push(
      `Row ${row.number}, ${quoted(first)}, has no totals, so it is kept as a note.`,
    );
  }
}

export function notTotals(number: number, cell: string): Refusal {
  return new Refusal(
    `Row ${number}: ${quoted(cell)} is not a total or a range such as 7, 3–5 or 8+.`,
  );
}

/** A slip in the first or last row must not pass for a heading or a note. */
function refuseSlip(row: Row, column: number): void {
  const { totals } = partOf(row, column);
  const isNumeric = /^[-−–<>]?\d/.test(totals) && !/\d[dw][\d%a]/i.test(totals);
  if (isNumeric && filled(row).length > 1) throw notTotals(row.number, totals);
}

function begun(strays: Row[], column: number): Layout {
  const place = strays.findLastIndex(
    (row) => filled(row).length > 1 && isTotalsHeading(row.cells[column] ?? ''),
  );
  const last = strays.at(-1);
  const header = strays[place] ?? (last && filled(last).length > 1 ? last : undefined);
  if (header && place < 0) refuseSlip(header, column);
  const below = place < 0 ? [] : strays.slice(place + 1);
  const lost = below.find((row) => filled(row).length > 1);
  if (lost) throw notTotals(lost.number, lost.cells[column] ?? '');
  const above = strays.slice(0, header && strays.indexOf(header));
  return { above, header: header ? partOf(header, column) : null, body: [], below, remarks: [] };
}

function ended(layout: Layout, strays: readonly Row[], column: number): void {
  for (const row of strays) {
    refuseSlip(row, column);
    layout.below.push(row);
    if (filled(row).length > 1 && !FOOTNOTE.test(filled(row).join(' '))) {
      layout.remarks.push(`Row ${row.number} has no totals, so it is kept as a note.`);
    }
  }
}

/** A table ends where, after other words, the totals begin again. */
function divided(rows: readonly Row[], column: number): Layout[] {
  const layouts: Layout[] = [];
  const isBody = (row: Row): boolean => isTotals(row.cells[column] ?? '');
  const headerAt = rows.findIndex((row) => isTotalsHeading(row.cells[column] ?? ''));
  const [first, second] = rows.filter(isBody);
  const isTitle = (row: Row, place: number): boolean =>
    row === first &&
    (isYearAbove(row.cells[column] ?? '', second?.cells[column]) ||
      (place < headerAt && second !== undefined && rows.indexOf(second) > headerAt));
  let strays: Row[] = [];
  rows.forEach((row, place) => {
    if (!isBody(row) || isTitle(row, place)) {
      strays.push(row);
      return;
    }
    const part = partOf(row, column);
    let layout = layouts.at(-1);
    const opening = strays.findIndex((stray) => !FOOTNOTE.test(filled(stray).join(' ')));
    const isHeaded = strays.some(({ cells }) => isTotalsHeading(cells[column] ?? ''));
    const before = isHeaded ? layout?.body.at(-1) : layout?.body[0];
    if (!layout || (opening >= 0 && lowestIn(part.totals) <= lowestIn(before?.totals ?? ''))) {
      if (layout) ended(layout, strays.splice(0, opening), column);
      if (layouts.length === MOST_OWN_TABLES) {
        throw new Refusal(`At most ${MOST_OWN_TABLES} tables can be read at once.`);
      }
      layouts.push((layout = begun(strays, column)));
    } else for (const stray of strays) placeStray(layout, stray, column);
    layout.body.push(part);
    strays = [];
  });
  const last = layouts.at(-1);
  if (last) ended(last, strays, column);
  return layouts;
}

export function layoutsOf(grid: Row[]): Layout[] {
  const rows = upright(grid);
  const column = totalsColumn(rows);
  if (column === null) return [];
  return divided(rows, column);
}
