import { existsSync, rmSync } from 'node:fs';
import { faultOf, FileFault, type Fault } from './faults.ts';
import { APPLICATION_ID, readHeader } from './header.ts';
import { checkLayout } from './layout.ts';
import { formatOf, migrate, MIGRATIONS, upgrade } from './migrations.ts';
import { makeNewFile } from './new-file.ts';
import { connect, type Database } from './sqlite.ts';

/** Opening must not slow with age. In a larger file, a bad page is found when it is read. */
const MOST_BYTES_CHECKED_ON_OPENING = 4 * 1024 * 1024;

const UNWRITABLE: (Fault | undefined)[] = ['readOnly', 'forbidden', 'full'];

export interface Opening {
  readonly?: boolean;
  migrations?: readonly string[];
}

/** Makes a file in the newest format, which appears only once `fill` has finished. */
export function createDatabase(path: string, fill: (db: Database) => void): void {
  checkName(path);
  makeNewFile(path, (draft) => {
    const db = connect(draft);
    try {
      db.pragma(`application_id = ${APPLICATION_ID}`);
      migrate(db, MIGRATIONS);
      db.transaction(fill)(db);
    } finally {
      db.close();
    }
  });
}

/** Opens a campaign file, recovers it if a commit was cut off, and upgrades it if it is old. */
export function openDatabase(path: string, opening: Opening = {}): Database {
  const { readonly = false, migrations = MIGRATIONS } = opening;
  checkName(path);
  const { bytes } = readHeader(path, migrations.length);
  const db = connect(path, { readonly, fileMustExist: true });
  try {
    checkLayout(db, migrations);
    if (!readonly) clearSpentJournal(db);
    const old = formatOf(db) < migrations.length;
    if (old || bytes <= MOST_BYTES_CHECKED_ON_OPENING) checkPages(db);
    return old ? upgraded(db, migrations) : db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** An old file that cannot be written is read from an upgraded copy in memory, which takes no writes. */
function upgraded(db: Database, migrations: readonly string[]): Database {
  try {
    if (!db.readonly) {
      upgrade(db, migrations);
      return db;
    }
  } catch (error) {
    if (!UNWRITABLE.includes(faultOf(error))) throw error;
  }
  const copy = connect(db.serialize());
  db.close();
  migrate(copy, migrations);
  copy.pragma('query_only = ON');
  return copy;
}

/** A commit that was cut off before it touched the file leaves a journal that SQLite passes over. */
function clearSpentJournal(db: Database): void {
  const journal = `${db.name}-journal`;
  if (!existsSync(journal)) return;
  try {
    // Taking the lock plays back a journal that matters, and waits for one that is in use.
    db.transaction(() => rmSync(journal, { force: true })).immediate();
  } catch (error) {
    if (!faultOf(error)) throw error;
  }
}

/** The driver trims a path, and so would open some other file. */
function checkName(path: string): void {
  if (path !== path.trim()) throw new FileFault('badName');
}

function checkPages(db: Database): void {
  if (db.pragma('quick_check(1)', { simple: true }) !== 'ok') throw new FileFault('damaged');
}
