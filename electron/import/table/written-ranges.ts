/** A row's totals as people write them: 3–5, 3 to 5, 8+, 2 or less, 96-00, "3, 4", −1. */
import { highOf, lowOf, type Range } from '../../engine/tables/ranges.ts';

const MOST_CHARACTERS = 200;

const DASH = String.raw`[\p{Pd}−]`;
/** The 1 of "1d6" is no total, and nor is that of "1.5". */
const NUMBER = String.raw`((?:${DASH}|\+)?\d{1,7})(?:\.0+)?(?!\d|\.\d|[dw]\d|d%)`;
const WORD_ENDS = String.raw`(?!\p{L})`;

function total(text = ''): number {
  return Number(text.replace(/^[\p{Pd}−]/u, '-')) || 0;
}

/** A die's 0 is its highest face, so 96–00 runs to 100, and 9–0 to 10. */
function between(first = '', last = ''): Range {
  const from = total(first);
  if (from <= 0 || !/^0+$/.test(last)) return { from, to: total(last) };
  return { from, to: 10 ** Math.max(last.length, String(from).length) };
}

const FORMS: [pattern: string, read: (first?: string, last?: string) => Range][] = [
  [`(?:<=|=<|≤|up to|at most) ?${NUMBER}`, (last) => ({ from: null, to: total(last) })],
  [`(?:<|under|below|less than) ?${NUMBER}`, (last) => ({ from: null, to: total(last) - 1 })],
  [`(?:>=|=>|≥|at least) ?${NUMBER}`, (first) => ({ from: total(first), to: null })],
  [`(?:>|over|above|more than) ?${NUMBER}`, (first) => ({ from: total(first) + 1, to: null })],
  [
    String.raw`${NUMBER} ?(?:${DASH}|to|through|thru|bis|à|\.{2,3}|…|~) ?${NUMBER} ?\+`,
    (first) => ({ from: total(first), to: null }),
  ],
  [
    String.raw`${NUMBER} ?(?:--(?=\d)(?<=^\d+--)|${DASH}|to|through|thru|bis|à|\.{2,3}|…|~) ?${NUMBER}`,
    between,
  ],
  [
    String.raw`${NUMBER} ?(?:\+|(?:or|and|&|oder|und) (?:more|higher|above|over|greater|better|up(?:wards?)?|mehr|höher)${WORD_ENDS})`,
    (first) => ({ from: total(first), to: null }),
  ],
  [
    `${NUMBER} ?(?:${DASH}$|(?:or|and|&|oder|und) (?:less|lower|below|under|fewer|worse|down|weniger)${WORD_ENDS})`,
    (last) => ({ from: null, to: total(last) }),
  ],
  [NUMBER, (only) => ({ from: total(only), to: total(only) })],
];
const PARTS = FORMS.map(([pattern, read]) => ({ pattern: new RegExp(`^${pattern}`, 'iu'), read }));
const SLASHED_DATE = /^(?:\d\d?\/\d\d?\/\d{4}|\d{4}\/\d\d?\/\d\d?)$/;
const LISTING = /^ ?(?:,? (?:or|and|oder|und) |[,;/&] ?)/i;

function partOpening(text: string): { range: Range; length: number } | null {
  for (const { pattern, read } of PARTS) {
    const found = pattern.exec(text);
    if (found) return { range: read(found[1], found[2]), length: found[0].length };
  }
  return null;
}

/** Neighbours in a list, as in "6, 7", make one range. */
function joined(ranges: readonly Range[], next: Range): Range[] {
  const last = ranges.at(-1);
  if (!last || highOf(last) + 1 !== lowOf(next)) return [...ranges, next];
  return [...ranges.slice(0, -1), { from: last.from, to: next.to }];
}

/** The totals with which a line begins, and what follows them. */
export function rangesOpening(line: string): { ranges: Range[]; rest: string } | null {
  const text = line.slice(0, MOST_CHARACTERS);
  let ranges: Range[] = [];
  let [end, next] = [0, 0];
  for (let part = partOpening(text); part; part = partOpening(text.slice(next))) {
    ranges = joined(ranges, part.range);
    end = next + part.length;
    const listing = LISTING.exec(text.slice(end));
    if (!listing) break;
    next = end + listing[0].length;
  }
  return ranges.length > 0 ? { ranges, rest: line.slice(end) } : null;
}

/** Null unless the whole cell is totals. A spreadsheet may have put ' or =" before them. */
export function rangesIn(cell: string): Range[] | null {
  if (cell.length > MOST_CHARACTERS || !/\d/.test(cell) || SLASHED_DATE.test(cell)) return null;
  const bare = cell.replace(/^(?:'|="|[([])|[")\].:*†‡ ]+$/g, '').trim();
  const found = rangesOpening(bare);
  return found?.rest === '' ? found.ranges : null;
}
