/** Columns that hold totals, besides the first. */
import { keyOf } from '../words.ts';
import { follows, isTotals } from './cells.ts';
import { notTotals, type BodyRow, type Layout } from './layout.ts';
import { refuseIfTooLong } from './read-table.ts';
import { rangesIn } from './written-ranges.ts';

const UPPER_END = /^(?:to|max|maximum|high|highest|upper|end|bis)$/;

function withoutMargin(layout: Layout): Layout {
  const { header, body } = layout;
  const margin = [...(header ? [header] : []), ...body].reduce((least, { results }) => {
    const first = results.findIndex(Boolean);
    return first < 0 ? least : Math.min(least, first);
  }, Infinity);
  const trimmed = (row: BodyRow): BodyRow => ({ ...row, results: row.results.slice(margin) });
  return { ...layout, header: header && trimmed(header), body: body.map(trimmed) };
}

/** A long table is printed in halves, side by side, under the same headings. */
function unfolded(layout: Layout): Layout {
  const { header, body } = layout;
  if (!header || header.totals === '') return layout;
  const folds = header.results.flatMap((cell, place) => (cell === header.totals ? place : []));
  if (folds.length === 0) return layout;
  const firstHalf = (row: BodyRow): BodyRow => ({
    ...row,
    results: row.results.slice(0, folds[0]),
  });
  const others = folds.flatMap((fold, index) =>
    body
      .map(({ number, results }) => ({
        number,
        totals: results[fold] ?? '',
        results: results.slice(fold + 1, folds[index + 1]),
      }))
      .filter(({ totals, results }) => totals !== '' || results.some(Boolean)),
  );
  const slip = others.find(({ totals }) => !isTotals(totals));
  if (slip) throw notTotals(slip.number, slip.totals);
  return { ...layout, header: firstHalf(header), body: [...body.map(firstHalf), ...others] };
}

/** "From" and "To" may have a column each. */
function withEndsJoined(layout: Layout): Layout {
  const { header, body } = layout;
  const headed = header?.results.findIndex((cell) => UPPER_END.test(keyOf(cell))) ?? -1;
  const runsOn = body.every(({ results: [end = '', text] }, place) => {
    const next = body[place + 1];
    return text !== undefined && (!next || follows(next.totals, end));
  });
  if (headed < 0 && (header?.results[0] || !runsOn || body.length < 2)) return layout;
  const column = Math.max(0, headed);
  const rest = (row: BodyRow): BodyRow => ({ ...row, results: row.results.toSpliced(column, 1) });
  const joined = body.map((row) => {
    const totals = [row.totals, row.results[column]].filter(Boolean).join(' to ');
    if (!isTotals(totals)) throw notTotals(row.number, totals);
    return { ...rest(row), totals };
  });
  return { ...layout, header: header && rest(header), body: joined };
}

/** In a CSV file that was typed by hand, "6, 7" is two cells. */
function withListsJoined(layout: Layout): Layout {
  const widthOf = ({ results }: BodyRow): number => results.findLastIndex(Boolean) + 1;
  const width = layout.header ? widthOf(layout.header) : Math.min(...layout.body.map(widthOf));
  const body = layout.body.map((row) => {
    const extra = row.results.slice(0, Math.max(0, widthOf(row) - Math.max(1, width)));
    const count = [...extra, ''].findIndex((cell) => rangesIn(cell) === null);
    const totals = [row.totals, ...extra.slice(0, count)].join(', ');
    return count > 0 && isTotals(totals)
      ? { ...row, totals, results: row.results.slice(count) }
      : row;
  });
  return { ...layout, body };
}

export function withTotalsGathered(layout: Layout): Layout {
  refuseIfTooLong(layout.body.length);
  return withListsJoined(withEndsJoined(unfolded(withoutMargin(layout))));
}
