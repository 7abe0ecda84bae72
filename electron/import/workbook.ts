/** An xlsx file's cells, as text. */
import { strFromU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { Refusal } from '../engine/refusal.ts';
import { refuseIfTooLarge } from './sheet.ts';

const MOST_UNPACKED_BYTES = 30e6;
const MOST_PARTS = 2000;
const MOST_CELLS = 3e6;
/** Deflate expands at most a thousandfold, so no one piece of this size gets far past the limit. */
const PIECE_BYTES = 4096;
const SIGNIFICANT_DIGITS = 12;
const LETTERS = 26;

/** The address of a row or cell, and the end of its tag if that is all there is to it. */
const ADDRESS = /\sr\s*=\s*["']([^"'<]*)["'](?=((?:\s[\w:]+="[\w.]*"){0,20}\s?\/>)?)/g;

const DAMAGED =
  'The file is not an xlsx workbook, or is damaged: save it from your spreadsheet as xlsx or CSV.';
const TOO_LARGE =
  'The workbook holds too much to read: copy the sheet that you want into a workbook of its own.';

export interface Worksheet {
  name: string;
  /** From A1, with the empty rows. A number has a decimal point, and a date is `1905-04-29`. */
  cells: string[][];
}

export function isWorkbook(bytes: Uint8Array): boolean {
  return strFromU8(bytes.subarray(0, 4), true) === 'PK\x03\x04';
}

/** What an archive says of its own size is not believed: the bytes are counted as they come. */
function partsOf(bytes: Uint8Array): Record<string, Uint8Array> {
  const parts = new Map<string, Uint8Array[]>();
  let unpacked = 0;
  const archive = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const pieces: Uint8Array[] = [];
    parts.set(file.name, pieces);
    file.ondata = (error, piece) => {
      if (error) throw error;
      unpacked += piece.length;
      if (unpacked > MOST_UNPACKED_BYTES || parts.size > MOST_PARTS) throw new Refusal(TOO_LARGE);
      pieces.push(piece);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    archive.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length);
  }
  return Object.fromEntries([...parts].map(([name, pieces]) => [name, Buffer.concat(pieces)]));
}

/** The reader fills in the whole rectangle from A1, so one far cell could take all the memory. */
function cellsSpannedBy(xml: string): number {
  if (!xml.includes('sheetData')) return 0;
  const filled = { rows: 0, columns: 0 };
  let lastRow = 0;
  for (const [, address = '', closed] of xml.matchAll(ADDRESS)) {
    const [, letters, row] = /^([A-Z]*)(\d+)$/.exec(address) ?? [];
    if (letters === undefined) throw new Refusal(DAMAGED);
    lastRow = Math.max(lastRow, Number(row));
    if (letters === '' || closed) continue;
    const column = Buffer.from(letters).reduce((sum, code) => sum * LETTERS + (code % 32), 0);
    filled.rows = lastRow;
    filled.columns = Math.max(filled.columns, column);
  }
  return Math.max(lastRow, filled.rows * filled.columns);
}

function refuseIfTooWide(cellCounts: number[]): void {
  if (cellCounts.reduce((sum, count) => sum + count, 0) > MOST_CELLS) throw new Refusal(TOO_LARGE);
}

function textIn(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10);
  if (typeof cell === 'boolean') return String(cell);
  if (typeof cell !== 'number') return typeof cell === 'string' ? cell : '';
  // With exactly three decimals, it could be taken for a German's thousands.
  return String(Number(cell.toPrecision(SIGNIFICANT_DIGITS))).replace(/\.\d{3}$/, '$&0');
}

/** Every sheet that has something on it, in the workbook's order. */
export async function readWorkbook(bytes: Uint8Array): Promise<Worksheet[]> {
  refuseIfTooLarge(bytes.length);
  try {
    const parts = partsOf(bytes);
    refuseIfTooWide(Object.values(parts).map((part) => cellsSpannedBy(strFromU8(part))));
    // Packed afresh, so that the reader sees nothing but what was measured.
    const read = await readXlsxFile(zipSync(parts, { level: 0 }).buffer);
    refuseIfTooWide(read.map(({ data }) => data.length * (data[0]?.length ?? 0)));
    const sheets = read
      .filter(({ data }) => data.length > 0)
      .map(({ sheet, data }) => ({ name: sheet, cells: data.map((row) => row.map(textIn)) }));
    if (sheets.length === 0) throw new Refusal('The workbook is empty.');
    return sheets;
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(DAMAGED);
  }
}
