import Papa from 'papaparse';
import { Refusal } from '../engine/refusal.ts';
import { textOf } from './text.ts';

export const MOST_SHEET_BYTES = 3e6;
const SEPARATORS = [',', ';', '\t', '|'];
/** A title, notes and empty rows may stand above the header. */
export const HEADER_WITHIN_ROWS = 50;
const MOST_COLUMNS = 500;
/** A cell that is blank, or only part of a ruled line or a Markdown fence. */
const RULED_OFF = /^(?:[\s\-=_:]*|```\w*)$/;

export interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
}

export interface Sheet {
  header: Row;
  /** Those below the header that have anything in them. */
  rows: Row[];
}

function tidied(cell: string): string {
  return cell
    .normalize('NFC')
    .replace(/[\u200b\ufeff\u00ad]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

export function rowsOf(data: string[][]): Row[] {
  return data
    .map((cells, index) => ({ number: index + 1, cells }))
    .filter(({ cells }) => cells.some((cell) => !RULED_OFF.test(cell)))
    .map(({ number, cells }) => ({ number, cells: cells.slice(0, MOST_COLUMNS).map(tidied) }));
}

export function refuseIfTooLarge(bytes: number): void {
  if (bytes > MOST_SHEET_BYTES) {
    throw new Refusal(`A list can be at most ${MOST_SHEET_BYTES / 1e6} MB, and this is larger.`);
  }
}

/**
 * Reads a table of separated text. Its separator and its header are the ones under which the most
 * headings are understood, since a title or a decimal comma misleads any count of separators.
 * Null if no row has a heading that is understood.
 */
export function readSheet(
  bytes: Uint8Array,
  understood: (cells: string[]) => number,
): Sheet | null {
  refuseIfTooLarge(bytes.length);
  const text = textOf(bytes).replace(/\r\n?/g, '\n');
  if (text.trim() === '') throw new Refusal('The file is empty.');
  if (text.includes('\0')) {
    throw new Refusal('The file is not plain text: save it from your spreadsheet as CSV.');
  }

  const [best] = SEPARATORS.flatMap((delimiter) =>
    rowsOf(Papa.parse<string[]>(text, { delimiter, preview: HEADER_WITHIN_ROWS }).data).map(
      (header) => ({ delimiter, header, score: understood(header.cells) }),
    ),
  ).toSorted((a, b) => b.score - a.score);
  if (!best || best.score === 0) return null;

  const { delimiter, header } = best;
  const { data, errors } = Papa.parse<string[]>(text, { delimiter });
  const broken = errors.find(({ row = 0 }) => row + 1 >= header.number);
  if (broken) {
    const number = (broken.row ?? 0) + 1;
    throw new Refusal(`Row ${number} opens a quotation mark, and does not close it properly.`);
  }
  return { header, rows: rowsOf(data).filter(({ number }) => number > header.number) };
}
