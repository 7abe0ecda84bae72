import { Refusal } from '../../engine/refusal.ts';
import { gridOfCells, gridOfText, type Grid } from '../sheet.ts';
import { keyOf, quoted } from '../words.ts';
import { isWorkbook, readWorkbook } from '../workbook.ts';
import { fieldsIn } from './columns.ts';

export interface OpenList {
  /** A workbook's. Plain text has none. */
  sheets: string[];
  sheet: number;
  grid: Grid;
}

/** The sheet is given by its place or name. With none, it is the first that looks like a fleet list. */
export async function openList(bytes: Uint8Array, wanted?: number | string): Promise<OpenList> {
  if (!isWorkbook(bytes)) return { sheets: [], sheet: 0, grid: gridOfText(bytes, fieldsIn) };
  const workbook = await readWorkbook(bytes);
  const sheets = workbook.map(({ name }) => name);
  const gridAt = (place: number): Grid => gridOfCells(workbook[place]?.cells ?? [], fieldsIn);
  const isList = (_: string, place: number): boolean =>
    fieldsIn(gridAt(place).header?.cells ?? []) > 1;
  const sheet =
    typeof wanted === 'string'
      ? sheets.findIndex((name) => keyOf(name) === keyOf(wanted))
      : (wanted ?? Math.max(0, sheets.findIndex(isList)));
  if (sheets[sheet] === undefined) {
    throw new Refusal(`The workbook has no such sheet; it has ${sheets.map(quoted).join(', ')}.`);
  }
  return { sheets, sheet, grid: gridAt(sheet) };
}
