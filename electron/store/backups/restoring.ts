import {
  closeSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  utimesSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { faultOf, FileFault, isDamage, refusalFor } from '../faults.ts';
import { freePath } from '../folders.ts';
import { commitsIn, readHeader } from '../header.ts';
import { MIGRATIONS } from '../migrations.ts';
import { JOURNAL_SUFFIXES, makeNewFile, replaceFile } from '../new-file.ts';
import { connect, type Database } from '../sqlite.ts';
import { copyInBackground, flushInBackground, stampOf, withDraft } from './copying.ts';
import type { Lineage } from './lineage.ts';
import { proofFor, type Backup } from './listing.ts';
import { passed } from './making.ts';
import { asideName, campaignName, SET_ASIDE } from './names.ts';
import type { Standing } from './standing.ts';
import type { Vault, Ward } from './vault.ts';

export interface Restored {
  path: string;
  standing: Standing;
  /** Where the file that was there now is. */
  setAside: string | null;
}

/** Keeps other Doggers from committing. Null for a file so damaged that none could. */
function locked(path: string): Database | null {
  let db: Database | undefined;
  try {
    readHeader(path, Infinity);
    db = connect(path, { fileMustExist: true });
    return db.exec('BEGIN IMMEDIATE');
  } catch (error) {
    db?.close();
    if (isDamage(faultOf(error))) return null;
    throw error;
  }
}

/** Has `use` name a copy of the backup, made in `dir`, once that copy has passed its check. */
async function throughCheckedCopy(
  vault: Vault,
  { ward, backup, dir }: { ward: Ward; backup: Backup; dir: string },
  use: (draft: string, lineage: Lineage) => Omit<Restored, 'standing'>,
): Promise<Restored> {
  let blamed = dir;
  try {
    mkdirSync(dir, { recursive: true });
    return await withDraft(dir, async (draft) => {
      blamed = backup.path;
      const { unsettled } = readHeader(backup.path, MIGRATIONS.length);
      blamed = ward.path;
      for (const suffix of ['', ...JOURNAL_SUFFIXES]) {
        const part = backup.path + suffix;
        if (existsSync(part)) await copyInBackground(part, draft + suffix);
      }
      await flushInBackground(draft);
      blamed = backup.path;
      // A file that was set aside may have a step in its journal to take back.
      if (unsettled) locked(draft)?.exec('ROLLBACK; PRAGMA journal_mode = DELETE').close();
      const proof = proofFor(ward, backup.name);
      const { standing, lineage } = await passed(vault, { path: draft, proof });
      blamed = ward.path;
      return { ...use(draft, lineage), standing };
    });
  } catch (error) {
    const fault = faultOf(error);
    if (blamed === backup.path && isDamage(fault)) ward.folder?.mark(backup.name, true);
    throw fault ? refusalFor(blamed, fault, error) : error;
  }
}

/** Byte for byte, before SQLite can touch either. Gives the files that it has made. */
function copyAside(path: string, aside: string, at: Date): string[] {
  const made: string[] = [];
  try {
    for (const suffix of ['', ...JOURNAL_SUFFIXES].filter((each) => existsSync(path + each))) {
      makeNewFile(aside + suffix, (draft) => {
        copyFileSync(path + suffix, draft);
        utimesSync(draft, at, at);
      });
      made.push(aside + suffix);
    }
    return made;
  } catch (error) {
    for (const file of made) rmSync(file);
    throw error;
  }
}

/**
 * Until the last rename the campaign is as it was, and after it, it is the backup. Another Dogger
 * that has it open then finds it replaced, and refuses to write to the old one.
 */
function swap(path: string, draft: string, aside: string, at: Date): void {
  // Windows replaces no file that is open, here or in another Dogger, which does as well as a lock.
  const underLock = process.platform !== 'win32';
  const present = openSync(path, 'r');
  let lock: Database | null = null;
  try {
    const commits = commitsIn(present);
    const made = copyAside(path, aside, at);
    try {
      lock = locked(path);
      if (commitsIn(present) > commits) throw new FileFault('stale');
    } catch (error) {
      for (const file of made) rmSync(file);
      throw error;
    }
    if (underLock) putInPlace(draft, path);
  } finally {
    lock?.close();
    closeSync(present);
  }
  if (!underLock) putInPlace(draft, path);
}

/** A journal left here would be played into the backup. */
function putInPlace(draft: string, path: string): void {
  for (const suffix of JOURNAL_SUFFIXES) rmSync(path + suffix, { force: true });
  replaceFile(path, (unnamed) => renameSync(draft, unnamed));
}

/** `release` must close the file, if this Dogger has it open. It is called at the last moment. */
export function restoreInPlace(
  vault: Vault,
  ward: Ward,
  backup: Backup,
  release?: () => void,
): Promise<Restored> {
  const { path } = ward;
  return throughCheckedCopy(vault, { ward, backup, dir: dirname(path) }, (draft, lineage) => {
    release?.();
    const folder = vault.wardAt(path).folder ?? vault.folderFor(path, lineage);
    const at = vault.surroundings.now();
    const setAside = (): string => freePath(join(folder.dir, SET_ASIDE), asideName(path, at));
    const aside = existsSync(path) ? setAside() : null;
    if (aside) swap(path, draft, aside, new Date(at));
    else {
      if (JOURNAL_SUFFIXES.some((suffix) => existsSync(path + suffix))) {
        copyAside(path, setAside(), new Date(at));
      }
      putInPlace(draft, path);
    }
    folder.follow(path, lineage);
    if (backup.standing) folder.sight({ at, stamp: stampOf(path), standing: backup.standing });
    return { path, setAside: aside };
  });
}

/** Into the library. A campaign whose file has gone gets its name back, and its backups with it. */
export function restoreAsCopy(vault: Vault, ward: Ward, backup: Backup): Promise<Restored> {
  const dir = vault.libraryDir;
  return throughCheckedCopy(vault, { ward, backup, dir }, (draft, lineage) => {
    const name = campaignName(ward.path);
    const path = freePath(dir, ward.gone ? name : `${name}, restored`);
    makeNewFile(path, (unnamed) => renameSync(draft, unnamed));
    if (ward.gone) ward.folder?.follow(path, lineage);
    return { path, setAside: null };
  });
}
