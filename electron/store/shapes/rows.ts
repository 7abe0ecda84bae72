/** The rows that hold the player's writing and papers, which have no checksum. */
import { faultOf, FileFault } from '../faults.ts';
import type { Database } from '../sqlite.ts';
import { WRITTEN_TURNS, WRITTEN_YEARS, type Bound } from './bounds.ts';

const TABLES = [
  'notes',
  'chapters',
  'amendments',
  'seams',
  'dispatches',
  'posted_marks',
  'sittings',
  'photographs',
  'pictures',
  'form_entries',
  'preferences',
  'own_fields',
  'own_values',
  'kept_lines',
];

const BOUNDS: Record<string, Bound | undefined> = {
  at: WRITTEN_YEARS,
  step_at: WRITTEN_YEARS,
  turn: WRITTEN_TURNS,
  from_turn: WRITTEN_TURNS,
  to_turn: WRITTEN_TURNS,
  place: [-Number.MAX_VALUE, Number.MAX_VALUE],
  width_px: [1, 65_535],
  height_px: [1, 65_535],
};
const ANY: Bound = [-1e15, 1e15];
const MOST_BYTES: Record<string, number | undefined> = { TEXT: 10e6, BLOB: 30e6 };

interface Column {
  name: string;
  type: string;
  notnull: number;
}

/** A file made by other means need not keep to its tables' types. Lengths are found without reading. */
function flawIn({ name, type, notnull }: Column): string {
  const mostBytes = MOST_BYTES[type];
  const [least, most] = BOUNDS[name] ?? ANY;
  const types = `'${type.toLowerCase()}'${notnull ? '' : ", 'null'"}`;
  const tooLarge = mostBytes
    ? `octet_length(${name}) > ${mostBytes}`
    : `${name} NOT BETWEEN ${least} AND ${most}`;
  return `WHEN typeof(${name}) NOT IN (${types}) OR ${tooLarge} THEN '${name}'`;
}

function flawedColumnOf(db: Database, table: string): string | undefined {
  try {
    if (!db.prepare(`SELECT 1 FROM ${table}`).get()) return undefined;
    const flaws = (db.pragma(`table_info(${table})`) as Column[]).map(flawIn).join(' ');
    const sql = `SELECT CASE ${flaws} END AS flaw FROM ${table} WHERE flaw IS NOT NULL`;
    return db.prepare<[], string>(sql).pluck().get();
  } catch (error) {
    // A bad page is refused when it is read, and does not keep the player from the rest.
    if (faultOf(error) === 'damaged') return undefined;
    throw error;
  }
}

/** Call it once the file's layout is known to be Dogger's. */
export function checkRows(db: Database): void {
  for (const table of TABLES) {
    const column = flawedColumnOf(db, table);
    if (column === undefined) continue;
    const detail = `in its table of ${table.replace('_', ' ')}, a row’s “${column}” is out of bounds`;
    throw new FileFault('damaged', { detail });
  }
}
