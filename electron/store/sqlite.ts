import type BetterSqlite3 from 'better-sqlite3';
import { createRequire } from 'node:module';

export type Database = BetterSqlite3.Database;
export type Statement<Values extends unknown[], Row = unknown> = BetterSqlite3.Statement<
  Values,
  Row
>;

/** better-sqlite3 13 crashes a Node with an older Node-API, so Node 20 gets version 12. */
const NODE_API_FOR_13 = 10;
const LOCK_WAIT_MS = 2000;

function driver(): typeof BetterSqlite3 {
  const modern = Number(process.versions.napi) >= NODE_API_FOR_13;
  const name = modern ? 'better-sqlite3' : 'better-sqlite3-node20';
  return createRequire(import.meta.url)(name) as typeof BetterSqlite3;
}

/** Opens any SQLite file, or the bytes of one, with no checks of Dogger's own. */
export function connect(source: string | Buffer, options: BetterSqlite3.Options = {}): Database {
  const Driver = driver();
  const db = new Driver(source, { timeout: LOCK_WAIT_MS, ...options });
  try {
    db.pragma('foreign_keys = ON');
    // SQLite's advice for a file from a stranger. The driver sets defensive mode itself.
    db.pragma('trusted_schema = OFF');
    db.pragma('cell_size_check = ON');
    db.pragma('mmap_size = 0');
    // Deleting the journal is what commits, and FULL does not wait for that to reach the disk.
    db.pragma('synchronous = EXTRA');
    // On macOS a plain fsync stops at the drive's cache.
    db.pragma('fullfsync = ON');
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** After some errors, SQLite has rolled back already. */
export function rollBack(db: Database): void {
  if (db.inTransaction) db.exec('ROLLBACK');
}
