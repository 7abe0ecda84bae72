import type { OwnRow, OwnTable, Trigger } from '../../../electron/api/types.ts';

export type Edit = (table: OwnTable) => OwnTable;

const MORNING_HOUR = 8;

export function withRow(place: number, change: Partial<OwnRow>): Edit {
  return (table) => ({
    ...table,
    rows: table.rows.map((row, index) => (index === place ? { ...row, ...change } : row)),
  });
}

export function withoutRow(place: number): Edit {
  return (table) => ({ ...table, rows: table.rows.filter((_, index) => index !== place) });
}

export const withNewRow: Edit = (table) => {
  const total = Math.max(0, ...table.rows.map(({ from, to }) => to ?? from ?? 0)) + 1;
  return { ...table, rows: [...table.rows, { from: total, to: total, text: '' }] };
};

export function withoutCallsTo(tableId: string): Edit {
  return (table) => ({
    ...table,
    rows: table.rows.map((row) => (row.calls === tableId ? { ...row, calls: undefined } : row)),
  });
}

export function newTrigger(kind: string, stops: boolean): Trigger | undefined {
  if (kind === 'day') return { kind, hour: MORNING_HOUR, stops };
  if (kind === 'battle') return { kind, forces: 'any', modifiers: {}, stops };
  if (kind !== 'square') return undefined;
  return { kind, squares: 'any', forces: 'on operations', modifiers: {}, stops };
}

/** "e8, F7 f8". Anything that is not on the chart is refused. */
export function squaresIn(text: string, chart: readonly string[]): string[] {
  const names = text.toUpperCase().split(/[\s,;]+/);
  const squares = [...new Set(names)].filter((name) => name !== '' && name !== 'AND');
  const unknown = squares.find((square) => !chart.includes(square));
  if (unknown !== undefined) throw new Error(`There is no square “${unknown}” on the chart.`);
  return squares;
}

/** "3 5", or "35" if no die has more than ten sides. A 0 is the ten of a d10, and 00 a hundred. */
export function facesIn(text: string, sides: readonly number[]): number[] {
  const words = text.split(/[\s,;+]+/).filter((word) => word !== '');
  if (words.some((word) => !/^\d+$/.test(word))) {
    throw new Error('Type the face of each die, with a space between.');
  }
  const [first = ''] = words;
  const isRunOn =
    words.length === 1 && first.length === sides.length && sides.every((each) => each <= 10);
  return (isRunOn ? first.split('') : words).map((word, place) => {
    const highest = sides[place] ?? 0;
    return Number(word) === 0 && /^10+$/.test(String(highest)) ? highest : Number(word);
  });
}
