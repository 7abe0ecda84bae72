/** A table's problems in words, each with the changes that would put it right. */
import { diceInWords, extentOf, type DiceExpression } from './dice-expression.ts';
import { fittingDice } from './fitting-dice.ts';
import { faultsOf, type Fault } from './problems.ts';
import { highOf, lowOf, rangeBetween, rangeInWords, type Range } from './ranges.ts';

const MOST_QUOTED_CHARACTERS = 28;

export interface WordedRow extends Range {
  text: string;
}

/** The row at `place` gives way to copies of itself with these changes: none, one or two. */
export interface RowChange {
  place: number;
  into: (Range & { text?: string; blank?: true })[];
}

export interface Mend {
  /** For a button: "Give 7 to “Rain squalls”". */
  label: string;
  dice?: string;
  changes: RowChange[];
}

export interface Problem extends Fault {
  message: string;
  mends: Mend[];
}

export interface Findings {
  problems: Problem[];
  /** Other dice, that suit the rows better. */
  otherDice: Mend | null;
}

interface Placed extends WordedRow {
  place: number;
}

function nameOf(row: WordedRow): string {
  const text = row.text.trim();
  if (text === '') return `row ${rangeInWords(row)}`;
  const most = MOST_QUOTED_CHARACTERS;
  return `“${text.length > most ? `${text.slice(0, most).trimEnd()}…` : text}”`;
}

function isOne({ from, to }: Range): boolean {
  return from === to;
}

function without(row: Placed, cut: Range): RowChange {
  const into = [
    ...(lowOf(row) < lowOf(cut) ? [rangeBetween(lowOf(row), lowOf(cut) - 1)] : []),
    ...(highOf(row) > highOf(cut) ? [rangeBetween(highOf(cut) + 1, highOf(row))] : []),
  ];
  return { place: row.place, into };
}

function overlap(fault: Fault, first: Placed, second: Placed): Problem {
  const totals = rangeInWords(fault);
  const giving = (winner: Placed, loser: Placed): Mend => {
    const change = without(loser, fault);
    const removal = change.into.length === 0 ? `, and remove ${nameOf(loser)}` : '';
    return { label: `Give ${totals} to ${nameOf(winner)}${removal}`, changes: [change] };
  };
  const mends = [giving(first, second), giving(second, first)];
  if (first.from === second.from && first.to === second.to) {
    const text = [first.text.replace(/[.;]$/, ''), second.text].filter(Boolean).join('; ');
    const joined = { place: first.place, into: [{ from: first.from, to: first.to, text }] };
    mends.push({ label: 'Join the two rows', changes: [joined, without(second, fault)] });
  }
  const rows = `${nameOf(first)} and ${nameOf(second)}`;
  const message = `${totals} ${isOne(fault) ? 'is' : 'are'} in two rows: ${rows}.`;
  return { ...fault, message, mends };
}

function gap(fault: Fault, beside: Placed[]): Problem {
  const totals = rangeInWords(fault);
  const mends = beside.map((row): Mend => {
    const low = Math.min(lowOf(row), lowOf(fault));
    const high = Math.max(highOf(row), highOf(fault));
    const changes = [{ place: row.place, into: [rangeBetween(low, high)] }];
    return { label: `Give ${totals} to ${nameOf(row)}`, changes };
  });
  const [row] = beside;
  if (row) {
    const kept = { from: row.from, to: row.to };
    const added = { from: fault.from, to: fault.to, blank: true } as const;
    const into = lowOf(row) < lowOf(fault) ? [kept, added] : [added, kept];
    mends.push({ label: `Add a row for ${totals}`, changes: [{ place: row.place, into }] });
  }
  return { ...fault, message: `${totals} ${isOne(fault) ? 'has' : 'have'} no row.`, mends };
}

function unreachable(fault: Fault, row: Placed, dice: DiceExpression): Problem {
  const totals = rangeInWords(fault);
  const change = without(row, fault);
  const cause = `${totals} cannot be rolled on ${diceInWords(dice)}`;
  if (change.into.length === 0) {
    const mends = [{ label: `Remove ${nameOf(row)}`, changes: [change] }];
    return { ...fault, message: `${cause}, so ${nameOf(row)} never comes up.`, mends };
  }
  const isBelow = highOf(fault) < extentOf(dice).least;
  const left = change.into[isBelow ? change.into.length - 1 : 0] ?? row;
  const mends = [{ label: `Narrow ${nameOf(row)} to ${rangeInWords(left)}`, changes: [change] }];
  return { ...fault, message: `${cause}, though ${nameOf(row)} lists it.`, mends };
}

export function examine(dice: DiceExpression, rows: readonly WordedRow[]): Findings {
  const problems = faultsOf(dice, rows).map((fault) => {
    const named = fault.rows.flatMap((place) => {
      const row = rows[place];
      return row ? { place, from: row.from, to: row.to, text: row.text } : [];
    });
    const [first, second] = named;
    if (fault.kind === 'overlap' && first && second) return overlap(fault, first, second);
    if (fault.kind === 'unreachable' && first) return unreachable(fault, first, dice);
    return gap(fault, named);
  });
  const better = problems.length > 0 ? fittingDice(rows, dice) : null;
  const words = better && diceInWords(better);
  return {
    problems,
    otherDice: words === null ? null : { label: `Roll ${words} instead`, dice: words, changes: [] },
  };
}

/** The rows after a mend. `blank` has what a new row needs besides its totals. */
export function mendedRows<Row extends WordedRow>(
  rows: readonly Row[],
  { changes }: Pick<Mend, 'changes'>,
  blank: Omit<Row, 'from' | 'to'>,
): Row[] {
  return rows.flatMap((row, place) => {
    const change = changes.find((each) => each.place === place);
    if (!change) return row;
    return change.into.map(
      ({ blank: isNew, ...changed }) => ({ ...(isNew ? blank : row), ...changed }) as Row,
    );
  });
}
