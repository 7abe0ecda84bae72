/** A table of the player's as the page shows it, and the changes that need the engine's reading. */
import { z } from 'zod';
import { rowFinder } from '../../engine/campaign/own-tables/rolling.ts';
import { Refusal } from '../../engine/refusal.ts';
import { diceInWords, eachDie, parseDice } from '../../engine/tables/dice-expression.ts';
import { diceInText } from '../../engine/tables/dice-in-text.ts';
import { distributionOf } from '../../engine/tables/distribution.ts';
import { examine, mendedRows, type Findings } from '../../engine/tables/mends.ts';
import {
  MOST_ROWS,
  TOO_MANY_ROWS,
  type OwnRow,
  type OwnTable,
} from '../../engine/tables/own-table.ts';
import { rangeInWords } from '../../engine/tables/ranges.ts';
import { refuseUnfitRow } from '../../import/table/read-table.ts';
import { rangesIn } from '../../import/table/written-ranges.ts';
import { quoted } from '../../import/words.ts';

export interface OwnSheet extends Findings {
  table: OwnTable;
  /** The sides of each die that is thrown. */
  sides: number[];
  swing: number;
  /** The chances are under this. */
  modifier: number;
  /** `dice` are those within the row's words. */
  rows: { totals: string; chance: number; dice: string[] }[];
  chanceOfNoRow: number;
}

const place = z.int().min(0);

export const revisionSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('totals'), place, totals: z.string() }),
  z.object({ kind: z.literal('mend'), problem: place, mend: place }),
]);
export type Revision = z.infer<typeof revisionSchema>;

function withTotals(rows: readonly OwnRow[], at: number, totals: string): OwnRow[] {
  const ranges = rangesIn(totals.replace(/\s+/g, ' ').trim());
  if (!ranges) {
    const cause = totals.trim()
      ? `${quoted(totals)} is not a total or a range`
      : 'A row needs its totals';
    throw new Refusal(`${cause}, such as 7, 3–5 or 8+.`);
  }
  return rows.flatMap((row, index) =>
    index === at ? ranges.map((range) => ({ ...row, ...range })) : row,
  );
}

export function revised(table: OwnTable, revision: Revision): OwnTable {
  if (revision.kind === 'totals') {
    return { ...table, rows: withTotals(table.rows, revision.place, revision.totals) };
  }
  const { problems } = examine(parseDice(table.dice), table.rows);
  const mend = problems[revision.problem]?.mends[revision.mend];
  return mend ? { ...table, rows: mendedRows(table.rows, mend, { text: '' }) } : table;
}

export function sheetOf(table: OwnTable, modifier = 0): OwnSheet {
  const { rows } = table;
  if (rows.length === 0) throw new Refusal('A table needs a row.');
  if (rows.length > MOST_ROWS) throw new Refusal(`${TOO_MANY_ROWS}.`);
  rows.forEach(refuseUnfitRow);
  const dice = parseDice(table.dice);
  const find = rowFinder(dice, rows);
  const { least, chances } = distributionOf(dice);
  const byRow = new Map<OwnRow | undefined, number>();
  chances.forEach((chance, above) => {
    const row = find(least + above + modifier);
    byRow.set(row, (byRow.get(row) ?? 0) + chance);
  });
  return {
    table: { ...table, dice: diceInWords(dice) },
    sides: eachDie(dice).map(({ sides }) => sides),
    swing: dice.swing,
    modifier,
    rows: rows.map((row) => ({
      totals: rangeInWords(row),
      chance: byRow.get(row) ?? 0,
      dice: diceInText(row.text).map(({ written }) => written),
    })),
    chanceOfNoRow: byRow.get(undefined) ?? 0,
    ...examine(dice, rows),
  };
}
