/** A pasted table in place of a built-in one. It brings dice, ranges and words, but no effects. */
import type { Books } from '../../engine/house-rules/books.ts';
import type { RuleTable } from '../../engine/house-rules/catalogue.ts';
import { rolledAt, type RolledTable } from '../../engine/house-rules/rolled.ts';
import { Refusal } from '../../engine/refusal.ts';
import { parseDice } from '../../engine/tables/dice-expression.ts';
import { readTableText } from '../../import/table/tables.ts';
import { keyOf } from '../../import/words.ts';
import { reachOf } from './shown.ts';
import { likeDice } from './trial.ts';

export interface Pasted {
  rolled: RolledTable;
  /** What had to be assumed, in sentences. */
  remarks: string[];
}

export function pastedOver(table: RuleTable, books: Books, text: string): Pasted {
  const present = table.dice === undefined ? null : rolledAt(books, table.dice);
  if (!present || !('rows' in present))
    throw new Refusal('Only a table of rows can be pasted over.');
  const [read] = readTableText(text);
  const written = parseDice(read.dice);
  const dice = likeDice(written);
  if (!dice) {
    throw new Refusal(
      `This table is rolled with like dice added up, such as 2d6 or 1d100, and not with ${read.dice}.`,
    );
  }
  const { plus } = written;
  const [least, most] = reachOf(table, { ...dice, rows: [] }, books);
  const guessed: string[] = [];
  const rows = read.rows.map((row, place) => {
    const namesake = present.rows.find((each) => keyOf(each.text) === keyOf(row.text));
    if (!namesake) guessed.push(`“${row.text}”`);
    const [from, to] = [row.from, row.to].map((end) => (end === null ? null : end - plus));
    return {
      from: from ?? Math.min(least, to ?? least),
      to: to ?? Math.max(most, from ?? most),
      text: row.text,
      result: (namesake ?? present.rows[place] ?? present.rows.at(-1))?.result,
    };
  });
  const remarks = [...read.remarks];
  if (plus !== 0) {
    remarks.push(
      `The rows are moved by ${Math.abs(plus)}, so that plain dice give the odds of ${read.dice}.`,
    );
  }
  if (guessed.length > 0) {
    const named = guessed.length > 3 ? `${guessed.length} of the rows` : guessed.join(', ');
    const which = guessed.length === 1 ? 'it' : 'each';
    remarks.push(
      `Dogger does not know the words of ${named}, so ${which} does what the row in its place did. Check the effect.`,
    );
  }
  return { rolled: { ...dice, rows }, remarks };
}
