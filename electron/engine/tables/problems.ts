/** Where a table's rows and its dice disagree. */
import type { DiceExpression } from './dice-expression.ts';
import { totalsOf } from './distribution.ts';
import { highOf, lowOf, rangeBetween, type Range } from './ranges.ts';

export interface Fault extends Range {
  kind: 'overlap' | 'gap' | 'unreachable';
  /**
   * By their places in the table: the two rows that overlap, the row that is out of reach, or those
   * on either side of a gap. The lower comes first.
   */
  rows: number[];
}

interface Placed {
  place: number;
  low: number;
  high: number;
}

function inOrder(rows: readonly Range[]): Placed[] {
  return rows
    .map((row, place) => ({ place, low: lowOf(row), high: highOf(row) }))
    .sort((a, b) => (a.low === b.low ? a.place - b.place : a.low - b.low));
}

/** The place of the first total that is not below `total`. */
function placeOf(totals: readonly number[], total: number): number {
  let [low, high] = [0, totals.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((totals[middle] ?? Infinity) < total) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The first and last of the totals that lie between two numbers, if any do. */
function thrownBetween(totals: readonly number[], low: number, high: number): Range | null {
  const from = totals[placeOf(totals, low)];
  const to = totals[placeOf(totals, high + 1) - 1];
  return from !== undefined && to !== undefined && from <= to ? { from, to } : null;
}

/** An open end is meant to run past the dice, and a d66's row to pass over 17 to 20. */
function outOfReach(totals: readonly number[], { place, low, high }: Placed): Fault[] {
  const [least = 0, most = 0] = [totals[0], totals.at(-1)];
  const parts = thrownBetween(totals, low, high)
    ? [
        ...(Number.isFinite(low) && low < least ? [rangeBetween(low, least - 1)] : []),
        ...(Number.isFinite(high) && high > most ? [rangeBetween(most + 1, high)] : []),
      ]
    : [rangeBetween(low, high)];
  return parts.map((part) => ({ kind: 'unreachable', rows: [place], ...part }));
}

/** From the lowest total to the highest. A row is named in one overlap with those below it at most. */
export function faultsOf(dice: DiceExpression, rows: readonly Range[]): Fault[] {
  const totals = totalsOf(dice);
  const faults: Fault[] = [];
  let highest: Placed | undefined;
  const noteGap = (next?: Placed): void => {
    const gap = thrownBetween(
      totals,
      (highest?.high ?? -Infinity) + 1,
      (next?.low ?? Infinity) - 1,
    );
    const beside = [highest, next].flatMap((row) => row?.place ?? []);
    if (gap) faults.push({ kind: 'gap', rows: beside, ...gap });
  };
  for (const row of inOrder(rows)) {
    if (highest && row.low <= highest.high) {
      const shared = rangeBetween(row.low, Math.min(row.high, highest.high));
      faults.push({ kind: 'overlap', rows: [highest.place, row.place], ...shared });
    } else noteGap(row);
    faults.push(...outOfReach(totals, row));
    if (!highest || row.high > highest.high) highest = row;
  }
  noteGap();
  return faults;
}
