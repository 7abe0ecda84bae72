import type { RolledTable, TableValue } from '../../../electron/api/types.ts';

type Row = RolledTable['rows'][number];

/** A field with no name is the whole result. */
export function resultField({ result }: Row, key: string): TableValue {
  return (key === '' ? result : (result as Record<string, unknown>)[key]) as TableValue;
}

export function setResultField(row: Row, key: string, value: TableValue): void {
  row.result = key === '' ? value : { ...(row.result as object), [key]: value };
}

/** It takes the next total, and does what the last row does. */
export function rowAfter(last: Row): Row {
  return { from: last.to + 1, to: last.to + 1, text: 'A new result', result: last.result };
}
