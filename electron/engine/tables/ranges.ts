/** The totals that give a row. A null end is open: "8 or more". */
export interface Range {
  from: number | null;
  to: number | null;
}

export function lowOf({ from }: Range): number {
  return from ?? -Infinity;
}

export function highOf({ to }: Range): number {
  return to ?? Infinity;
}

export function holds(range: Range, total: number): boolean {
  return lowOf(range) <= total && total <= highOf(range);
}

export function rangeBetween(low: number, high: number): Range {
  return { from: low === -Infinity ? null : low, to: high === Infinity ? null : high };
}

function figure(total: number | null): string {
  return String(total).replace('-', '−');
}

export function rangeInWords({ from, to }: Range): string {
  if (from === null) return to === null ? 'any' : `${figure(to)} or less`;
  if (to === null) return `${figure(from)} or more`;
  if (from === to) return figure(from);
  return `${figure(from)}${from < 0 ? ' to ' : '–'}${figure(to)}`;
}
