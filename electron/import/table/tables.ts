/** Reads the dice tables in a file, or in what has been pasted. All are read, or none. */
import { Refusal } from '../../engine/refusal.ts';
import { MOST_OWN_TABLES } from '../../engine/tables/own-table.ts';
import { MOST_SHEET_BYTES, type Row } from '../sheet.ts';
import { textOf } from '../text.ts';
import { isWorkbook, readWorkbook } from '../workbook.ts';
import { withTotalsGathered } from './columns.ts';
import { foundryTables, isJson } from './foundry.ts';
import { gridOfCells, gridOfText } from './grid.ts';
import { cellsOfHtml, htmlOfBbcode, isHtml } from './html.ts';
import { layoutsOf } from './layout.ts';
import type { ReadTable } from './read-table.ts';
import { tableOf } from './reading.ts';

export type ReadTables = [ReadTable, ...ReadTable[]];

export function refuseIfTooBig(bytes: number): void {
  if (bytes > MOST_SHEET_BYTES) {
    throw new Refusal(`A table can be at most ${MOST_SHEET_BYTES / 1e6} MB, and this is larger.`);
  }
}

function tablesIn(grid: Row[], column?: string): ReadTable[] {
  return layoutsOf(grid)
    .map(withTotalsGathered)
    .filter(({ body }) => body.some(({ results }) => results.some(Boolean)))
    .map((layout) => tableOf(layout, column));
}

function some(tables: ReadTable[]): ReadTables {
  const [first, ...others] = tables;
  if (!first) {
    throw new Refusal(
      'No table was found: each row needs its totals and its words, like “3–5 Fog”.',
    );
  }
  if (tables.length > MOST_OWN_TABLES) {
    throw new Refusal(`At most ${MOST_OWN_TABLES} tables can be read at once.`);
  }
  return [first, ...others];
}

/** With `column`, a table of several result columns gives only the one under that heading. */
export function readTableText(text: string, column?: string): ReadTables {
  refuseIfTooBig(text.length);
  if (text.trim() === '') throw new Refusal('There is nothing in it.');
  if (text.includes('\0')) {
    throw new Refusal('It is not plain text: save it as text, CSV or xlsx, or paste the table.');
  }
  if (isJson(text)) return some(foundryTables(text.trim().replace(/^```\w*|```$/g, '')));
  const page = htmlOfBbcode(text);
  return some(tablesIn(isHtml(page) ? gridOfCells(cellsOfHtml(page)) : gridOfText(text), column));
}

export async function readTableFile(bytes: Uint8Array, column?: string): Promise<ReadTables> {
  refuseIfTooBig(bytes.length);
  if (!isWorkbook(bytes)) return readTableText(textOf(bytes), column);
  const sheets = await readWorkbook(bytes);
  return some(
    sheets.flatMap(({ name, cells }) =>
      tablesIn(gridOfCells(cells), column).map((table) => ({
        ...table,
        title: table.title || name,
      })),
    ),
  );
}

/** A web page's cells, as the text that a spreadsheet would paste. Null if it has no table. */
export function textOfPastedPage(html: string): string | null {
  refuseIfTooBig(html.length);
  if (!/<(?:td|ol)[\s>]/i.test(html)) return null;
  const quoted = (cell: string): string =>
    cell.startsWith('"') ? `"${cell.replaceAll('"', '""')}"` : cell;
  return cellsOfHtml(html)
    .map((cells) => cells.map(quoted).join('\t'))
    .join('\n');
}
