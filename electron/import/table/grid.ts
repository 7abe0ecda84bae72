/** Text of any layout, as rows of cells. */
import Papa from 'papaparse';
import { Refusal } from '../../engine/refusal.ts';
import { rowsOf, type Row } from '../sheet.ts';
import { filled, isTotals, unmarked } from './cells.ts';
import { opensWithTotals, rowsOfLines, type Line } from './lines.ts';

const SEPARATORS = ['\t', '|', ';', ','];
/** Room for 1,000 rows of many columns, or of one cell a line with empty lines between. */
const MOST_CELLS = 100_000;
const MOST_LINES = 20_000;
const TOO_MUCH =
  'At most 20,000 lines or 100,000 cells can be read, and a table can have at most 1,000 rows.';
const RULED_OFF = /^[-+=|:_ ─│┼┌┐└┘├┤┬┴]*$/;
const NO_QUOTES = '\0';

interface Split {
  separator: string;
  rows: Row[];
  /** The row in which a quotation mark is left open. */
  broken: number | null;
}

function tidyRows(cells: string[][]): Row[] {
  return rowsOf(cells)
    .filter((row) => !row.cells.every((cell) => RULED_OFF.test(cell)))
    .map(({ number, cells }) => ({ number, cells: cells.map(unmarked) }));
}

function splitBy(text: string, separator: string): Split {
  if (separator === '|' && /^ {0,8}\|/m.test(text)) {
    const lines = text.split('\n').map((line) => line.replace(/^ {0,8}\|/, '').split(/(?<!\\)\|/));
    return { separator, rows: tidyRows(lines), broken: null };
  }
  const options = { delimiter: separator, newline: '\n' } as const;
  const { data, errors } = Papa.parse<string[]>(text, options);
  const [error] = errors;
  if (!error) return { separator, rows: tidyRows(data), broken: null };
  // Cells that are copied from a page are not quoted, and one may open with a quotation of its own.
  const unquoted = Papa.parse<string[]>(text, { ...options, quoteChar: NO_QUOTES }).data;
  const isCsv = separator === ',' || separator === ';';
  return { separator, rows: tidyRows(unquoted), broken: isCsv ? (error.row ?? 0) + 1 : null };
}

function countOfRows(rows: readonly Row[]): number {
  return rows.filter((row) => filled(row).length > 1 && row.cells.some(isTotals)).length;
}

/** A spreadsheet pads each line of a single column with separators. */
function isOneColumn(rows: readonly Row[]): boolean {
  const padded = rows.filter((row) => row.cells.length > 1 && filled(row).length === 1);
  return padded.length > rows.length / 2 && countOfRows(rows) === 0;
}

function linesOf(rows: readonly Row[]): Line[] {
  return rows.map((row) => ({ number: row.number, text: filled(row).join(' ') }));
}

/** A table that has lost its line ends has totals and words by turns, all in one row. */
function unrolled(rows: Row[]): Row[] {
  const [only, other] = rows.filter(({ cells }) => cells.some(isTotals));
  const marks = only && !other ? filled(only).map(isTotals) : [];
  const isByTurns = marks.every((mark, place) => !mark || !marks[place + 1]);
  if (marks.filter(Boolean).length < 2 || !isByTurns) return rows;
  return rowsOfLines(
    rows.flatMap((row) => filled(row).map((text) => ({ number: row.number, text }))),
  );
}

/** The cells of a sheet or a page. They may all be in one column. */
export function gridOfCells(cells: string[][]): Row[] {
  if (cells.reduce((count, row) => count + 1 + row.filter(Boolean).length, 0) > MOST_CELLS) {
    throw new Refusal(TOO_MUCH);
  }
  if (cells.filter((row) => row.some(Boolean)).length > MOST_LINES) throw new Refusal(TOO_MUCH);
  const rows = tidyRows(cells);
  return countOfRows(rows) > 0 ? unrolled(rows) : rowsOfLines(linesOf(rows));
}

/** The separator is the one under which most rows have totals, since titles and prose mislead a count. */
export function gridOfText(source: string): Row[] {
  const text = source.replace(/\r\n?/g, '\n').replace(/^sep=.$/im, '');
  if (text.split(/[\n\t|;,]/, MOST_CELLS + 1).length > MOST_CELLS) throw new Refusal(TOO_MUCH);
  if (text.split(/\n+/).length > MOST_LINES) throw new Refusal(TOO_MUCH);
  const splits = SEPARATORS.filter((each) => text.includes(each)).map((each) =>
    splitBy(text, each),
  );
  const oneColumn = splits.find(({ rows }) => isOneColumn(rows));
  const unsplit = text.split('\n').map((line) => [line.replace(/^"([^"]*)"$/, '$1')]);
  const lines = linesOf(oneColumn?.rows ?? tidyRows(unsplit));
  const inLines = lines.filter((line) => opensWithTotals(line.text) || isTotals(line.text)).length;

  const [best] = splits
    .map((split) => ({ ...split, count: countOfRows(split.rows) }))
    .toSorted((a, b) => b.count - a.count);
  // A comma also parts the totals of "1, 2 Coal".
  if (!best || best.count <= (best.separator === ',' ? inLines : inLines / 2)) {
    return rowsOfLines(lines);
  }
  if (best.broken !== null) {
    throw new Refusal(`Row ${best.broken} opens a quotation mark, and does not close it properly.`);
  }
  return unrolled(best.rows);
}
