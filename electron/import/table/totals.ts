/** The totals of each row, where a cell can be understood only beside its neighbours. */
import { Refusal } from '../../engine/refusal.ts';
import { highOf, lowOf, rangeInWords, type Range } from '../../engine/tables/ranges.ts';
import { quoted } from '../words.ts';
import { lowestIn } from './cells.ts';
import { rangesBehindDate } from './dates.ts';
import type { BodyRow } from './layout.ts';
import { rangesIn } from './written-ranges.ts';

const HIGHEST_FACES = [10, 100, 1000];

function undated(row: BodyRow, before: Range | undefined, next: BodyRow | undefined): Range {
  const ranges = rangesBehindDate(row.totals);
  const fitting = ranges.filter((range) =>
    before
      ? highOf(before) + 1 === lowOf(range)
      : highOf(range) + 1 === lowestIn(next?.totals ?? ''),
  );
  const [range, other] = fitting.length === 1 ? fitting : ranges;
  if (range && !other) return range;
  throw new Refusal(
    `Row ${row.number}: a spreadsheet has made a date, ${quoted(row.totals)}, of what may be ` +
      `${ranges.map(rangeInWords).join(' or ')}: format the column as text, and type it again.`,
  );
}

/** The ranges of each row. It adds to `remarks` what it has had to assume. */
export function totalsOfRows(body: readonly BodyRow[], remarks: string[]): Range[][] {
  if (body.length > 2 && body.every(({ totals }) => totals === '1')) {
    remarks.push('Every row is numbered 1, as in a Markdown list, so they are counted in order.');
    return body.map((_, place) => [{ from: place + 1, to: place + 1 }]);
  }
  const all: Range[][] = [];
  body.forEach((row, place) => {
    const before = all.at(-1)?.at(-1);
    const highest = before ? highOf(before) + 1 : NaN;
    const written = rangesIn(row.totals);
    if (/^0+$/.test(row.totals) && HIGHEST_FACES.includes(highest)) {
      all.push([{ from: highest, to: highest }]);
    } else if (written) {
      all.push(written);
    } else {
      const range = undated(row, before, body[place + 1]);
      const date = `a spreadsheet has made a date, ${quoted(row.totals)}`;
      remarks.push(`Row ${row.number}: ${date}, of what is read as ${rangeInWords(range)}.`);
      all.push([range]);
    }
  });
  return all;
}
