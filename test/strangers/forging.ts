// What anyone can do to a campaign with SQLite and a hash function.
import { checksumOf, pack, unpack } from '../../electron/store/packing.ts';
import { bodyChecksum, Positions } from '../../electron/store/positions.ts';
import { connect, type Database } from '../../electron/store/sqlite.ts';

export type Forged = 'state' | 'setup' | 'entries' | 'events' | 'move' | 'battle';
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- A forger keeps to no type.
export type Untyped = any;
/** It changes the value in place. */
export type Change = (value: Untyped) => unknown;

export function inDatabase<Result>(path: string, work: (db: Database) => Result): Result {
  const db = connect(path);
  try {
    db.pragma('foreign_keys = OFF');
    db.pragma('synchronous = OFF');
    return work(db);
  } finally {
    db.close();
  }
}

function headOf(db: Database) {
  const sql = `
    SELECT steps.id, setup_checksum AS setupChecksum
    FROM head JOIN line USING (depth) JOIN steps ON steps.id = step_id`;
  return db.prepare<[], { id: number; setupChecksum: string }>(sql).get()!;
}

function forgePosition(db: Database, part: 'state' | 'setup', change: Change): void {
  const head = headOf(db);
  const positions = new Positions(db);
  const forged = { state: positions.body(head.id), setup: positions.setup(head.setupChecksum) };
  change(forged[part]);
  const setupChecksum = checksumOf(JSON.stringify(forged.setup));
  db.prepare('REPLACE INTO setups VALUES (?, ?)').run(setupChecksum, pack(forged.setup));
  db.prepare('REPLACE INTO snapshots VALUES (?, ?)').run(head.id, pack(forged.state));
  db.prepare('UPDATE steps SET setup_checksum = ?, checksum = ?, patch = ? WHERE id = ?').run(
    setupChecksum,
    bodyChecksum(forged.state, setupChecksum),
    pack([{ op: 'replace', path: '', value: forged.state }]),
    head.id,
  );
}

/** Changes a part of the step at the head, or the longest of a part of the log, and mends its checksums. */
export function forge(path: string, part: Forged, change: Change): void {
  inDatabase(path, (db) => {
    if (part === 'state' || part === 'setup') return forgePosition(db, part, change);
    const [table, column] = part === 'battle' ? ['battles', 'record'] : ['steps', part];
    const sql = `SELECT rowid, ${column} FROM ${table} ORDER BY length(${column}) DESC`;
    const row = db.prepare<[], [number, Buffer]>(sql).raw().get();
    if (!row) return;
    const value = unpack(row[1]);
    change(value);
    db.prepare(`UPDATE ${table} SET ${column} = ? WHERE rowid = ?`).run(pack(value), row[0]);
  });
}
