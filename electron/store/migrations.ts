import { existsSync, readFileSync, rmSync } from 'node:fs';
import campaign from '../../migrations/001-campaign.sql?raw';
import tabletop from '../../migrations/002-tabletop.sql?raw';
import lines from '../../migrations/003-lines.sql?raw';
import diary from '../../migrations/004-diary.sql?raw';
import { lendFunctions } from './backfill.ts';
import { faultOf, FileFault } from './faults.ts';
import { giveName, throughDraft } from './new-file.ts';
import { Overdue } from './patience.ts';
import type { Database } from './sqlite.ts';

/** A file's format, its `user_version`, is the number of these that it has been through. */
export const MIGRATIONS: readonly string[] = [campaign, tabletop, lines, diary];

export function formatOf(db: Database): number {
  return db.pragma('user_version', { simple: true }) as number;
}

/** Commits all the migrations that the file lacks, and its version, or none of them. */
export function migrate(db: Database, migrations: readonly string[]): void {
  const apply = db.transaction(() => {
    for (const [index, sql] of migrations.entries()) {
      // Asked under the lock, in case another Dogger is upgrading the same file.
      if (formatOf(db) > index) continue;
      db.exec(sql);
      if (db.prepare('PRAGMA foreign_key_check').get()) throw new FileFault('upgrade');
      db.pragma(`user_version = ${index + 1}`);
    }
  });

  lendFunctions(db, formatOf(db));
  // A migration may have to rebuild a table that others refer to.
  db.pragma('foreign_keys = OFF');
  try {
    apply.immediate();
  } finally {
    db.pragma('foreign_keys = ON');
  }
}

/** Migrates a file that holds a campaign, after making a backup beside it. */
export function upgrade(db: Database, migrations: readonly string[]): void {
  const backup = backUp(db);
  try {
    migrate(db, migrations);
  } catch (cause) {
    // Otherwise each attempt to open the file would leave one more copy of it.
    if (backup) rmSync(backup);
    if (cause instanceof Overdue) throw cause;
    const fault = faultOf(cause) ?? 'damaged';
    throw new FileFault(fault === 'damaged' ? 'upgrade' : fault, { cause });
  }
}

/** Gives its path, or null if an upgrade that was cut off has left the same backup already. */
function backUp(db: Database): string | null {
  const earlier: string[] = [];
  const pathFor = (number: number): string =>
    `${db.name}.format-${formatOf(db)}${number > 1 ? `-${number}` : ''}.bak`;
  while (existsSync(pathFor(earlier.length + 1))) earlier.push(pathFor(earlier.length + 1));
  const backup = pathFor(earlier.length + 1);
  const last = earlier.at(-1);
  let isNew = true as boolean;
  throughDraft(
    backup,
    (draft) => db.prepare('VACUUM INTO ?').run(draft),
    (draft) => {
      isNew = last === undefined || !readFileSync(last).equals(readFileSync(draft));
      if (isNew) giveName(draft, backup);
    },
  );
  return isNew ? backup : null;
}
