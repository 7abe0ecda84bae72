import type BetterSqlite3 from 'better-sqlite3';
import { createRequire } from 'node:module';
import { Refusal } from '../engine/refusal.ts';

export type Database = BetterSqlite3.Database;
export type Statement<Values extends unknown[], Row = unknown> = BetterSqlite3.Statement<
  Values,
  Row
>;

/** better-sqlite3 13 crashes a Node with an older Node-API, so Node 20 gets version 12. */
const NODE_API_FOR_13 = 10;
const LOCK_WAIT_MS = 2000;
/** A look or a check reads most pages once, so the usual 16 MB would only take memory. */
const READER_CACHE_KIB = 1024;
const UNBUILT = `SQLite was not built for Node ${process.versions.node} when Dogger was installed: use Node 24, or install Dogger again with Python, a C++ compiler and npm’s install scripts allowed.`;

function driver(): typeof BetterSqlite3 {
  const load = createRequire(import.meta.url);
  if (Number(process.versions.napi) >= NODE_API_FOR_13) {
    return load('better-sqlite3') as typeof BetterSqlite3;
  }
  try {
    load('better-sqlite3-node20/build/Release/better_sqlite3.node');
  } catch (cause) {
    // It is optional, so npm reports success whether or not it could be built.
    throw new Refusal(UNBUILT, { cause });
  }
  return load('better-sqlite3-node20') as typeof BetterSqlite3;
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
    // SQLite's own 2 MB, for the driver's 16. The system caches the file anyway.
    db.pragma('cache_size = -2000');
    // Deleting the journal is what commits, and FULL does not wait for that to reach the disk.
    db.pragma('synchronous = EXTRA');
    // On macOS a plain fsync stops at the drive's cache.
    db.pragma('fullfsync = ON');
    if (db.readonly) db.pragma(`cache_size = -${READER_CACHE_KIB}`);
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
