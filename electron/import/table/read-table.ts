/** A table as it was read, whatever it was read from. */
import { Refusal } from '../../engine/refusal.ts';
import {
  diceInWords,
  MOST_TOTAL,
  type DiceExpression,
} from '../../engine/tables/dice-expression.ts';
import { fittingDice } from '../../engine/tables/fitting-dice.ts';
import {
  MOST_NOTES_CHARACTERS,
  MOST_ROW_CHARACTERS,
  MOST_ROWS,
  MOST_TITLE_CHARACTERS,
  refuseUnsoundRow,
  TOO_LONG_A_ROW,
  TOO_MANY_ROWS,
} from '../../engine/tables/own-table.ts';
import { highOf, lowOf, rangeInWords, type Range } from '../../engine/tables/ranges.ts';
import { inRow } from './cells.ts';

export interface ReadRow extends Range {
  /** Its line in the text, or its row in the sheet. */
  row: number;
  text: string;
  footnote?: string;
  /** The title of a table that it calls. */
  calls?: string;
}

export interface ReadTable {
  /** Empty if it has none. */
  title: string;
  dice: string;
  rows: ReadRow[];
  notes: string;
  /** The headings of its result columns, if it has more than one. */
  columns: string[];
  /** What had to be assumed, in sentences. */
  remarks: string[];
}

export function refuseIfTooLong(rows: number): void {
  if (rows > MOST_ROWS)
    throw new Refusal(`${TOO_MANY_ROWS}, and this has ${rows.toLocaleString('en')}.`);
}

/** A row's words, with its footnote after them. */
export function fullText({ text, footnote }: ReadRow): string {
  return footnote === undefined ? text : `${text} (${footnote.replace(/\.$/, '')})`.trim();
}

export function refuseUnfitRow(row: Range & { text: string }): void {
  if (lowOf(row) > highOf(row)) {
    const upward = rangeInWords({ from: row.to, to: row.from });
    throw new Refusal(`${rangeInWords(row)} runs backward: if you mean ${upward}, write it so.`);
  }
  if ([row.from, row.to].some((end) => Math.abs(end ?? 0) > MOST_TOTAL)) {
    throw new Refusal('A row’s totals can be at most 1,000,000.');
  }
  if (row.text.length > MOST_ROW_CHARACTERS) {
    throw new Refusal(`${TOO_LONG_A_ROW}.`);
  }
  refuseUnsoundRow(row);
}

/** Checks the limits, and finds the dice if none were named. */
export function completed(read: Omit<ReadTable, 'dice'>, named: DiceExpression | null): ReadTable {
  const { title, rows, notes, columns } = read;
  refuseIfTooLong(rows.length);
  for (const row of rows) inRow(row.row, () => refuseUnfitRow({ ...row, text: fullText(row) }));
  const dice = named ?? fittingDice(rows, null);
  if (!dice) {
    throw new Refusal('No dice are named, and none fit the rows: write them above the table.');
  }
  const remarks = [...read.remarks];
  if (!named) remarks.push(`No dice are named. The rows fit ${diceInWords(dice)}.`);
  if (notes.length > MOST_NOTES_CHARACTERS) {
    remarks.push('Of the words around the table, the first 10,000 characters are kept as notes.');
  }
  return {
    title: title.slice(0, MOST_TITLE_CHARACTERS).trim(),
    dice: diceInWords(dice),
    rows,
    notes: notes.slice(0, MOST_NOTES_CHARACTERS),
    columns,
    remarks,
  };
}
