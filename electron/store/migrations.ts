import { existsSync, rmSync } from 'node:fs';
import campaign from '../../migrations/001-campaign.sql?raw';
import tabletop from '../../migrations/002-tabletop.sql?raw';
import lines from '../../migrations/003-lines.sql?raw';
import diary from '../../migrations/004-diary.sql?raw';
import { lendFunctions } from './backfill.ts';
import { faultOf, FileFault } from './faults.ts';
import { makeNewFile } from './new-file.ts';
import type { Database } from './sqlite.ts';

/** A file's format, its `user_version`, is the number of these that it has been through. */
export const MIGRATIONS: readonly string[] = [campaign, tabletop, lines, diary];

export function formatOf(db: Database): number {
  return db.pragma('user_version', { simple: true }) as number;
}

/** Commits each migration that the file lacks together with its version. */
export function migrate(db: Database, migrations: readonly string[]): void {
  const apply = db.transaction((sql: string, format: number) => {
    // Asked under the lock, in case another Dogger is upgrading the same file.
    if (formatOf(db) >= format) return;
    db.exec(sql);
    if (db.prepare('PRAGMA foreign_key_check').get()) throw new FileFault('upgrade');
    db.pragma(`user_version = ${format}`);
  });

  lendFunctions(db, formatOf(db));
  // A migration may have to rebuild a table that others refer to.
  db.pragma('foreign_keys = OFF');
  try {
    for (const [index, sql] of migrations.entries()) apply.immediate(sql, index + 1);
  } finally {
    db.pragma('foreign_keys = ON');
  }
}

/** Migrates a file that holds a campaign, after making a backup beside it. */
export function upgrade(db: Database, migrations: readonly string[]): void {
  const format = formatOf(db);
  const backup = freeBackupPath(db.name, format);
  makeNewFile(backup, (draft) => db.prepare('VACUUM INTO ?').run(draft));
  try {
    migrate(db, migrations);
  } catch (cause) {
    // Otherwise each attempt to open the file would leave one more copy of it.
    if (formatOf(db) === format) rmSync(backup);
    const fault = faultOf(cause) ?? 'damaged';
    throw new FileFault(fault === 'damaged' ? 'upgrade' : fault, { cause });
  }
}

function freeBackupPath(path: string, format: number): string {
  for (let number = 1; ; number++) {
    const backup = `${path}.format-${format}${number > 1 ? `-${number}` : ''}.bak`;
    if (!existsSync(backup)) return backup;
  }
}
