import { randomUUID } from 'node:crypto';
import {
  closeSync,
  constants,
  copyFileSync,
  existsSync,
  fsyncSync,
  linkSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { FileFault } from './faults.ts';

/** What SQLite adds to a file's name for the side files that it would play into that file. */
export const JOURNAL_SUFFIXES = ['-journal', '-wal'];

/** A draft is named for the process that writes it. SQLite may put a journal beside it. */
const DRAFT = /^\.dogger-(\d+)-[\da-f-]{36}\.tmp(-journal)?$/;

/** Has `write` make a draft, and names it only once it is whole. It never overwrites. */
export function makeNewFile(path: string, write: (draft: string) => void): void {
  if (!existsSync(dirname(path))) throw new FileFault('noFolder');
  if (existsSync(path)) throw new FileFault('exists');
  if (JOURNAL_SUFFIXES.some((suffix) => existsSync(path + suffix))) throw new FileFault('leftover');

  throughDraft(path, write, giveName);
}

/** The same, in place of a file that is there. */
export function replaceFile(path: string, write: (draft: string) => void): void {
  throughDraft(path, write, renameSync);
}

/** Clears away the drafts of Doggers that were killed as they wrote. */
export function sweepDrafts(folder: string): void {
  try {
    for (const name of readdirSync(folder)) {
      const writer = DRAFT.exec(name)?.[1];
      if (writer && !isRunning(Number(writer))) rmSync(join(folder, name), { force: true });
    }
  } catch {
    // They are in nobody's way, so a folder that cannot be changed keeps them.
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** A hidden name, under which whatever a killed Dogger leaves is cleared away. */
export function draftIn(folder: string): string {
  sweepDrafts(folder);
  return join(folder, `.dogger-${process.pid}-${randomUUID()}.tmp`);
}

/** `name` is given the draft once it is whole and on the disk. */
export function throughDraft(
  path: string,
  write: (draft: string) => void,
  name: (draft: string, path: string) => void,
): void {
  const folder = dirname(path);
  const draft = draftIn(folder);
  closeSync(openSync(draft, 'wx'));
  try {
    write(draft);
    flush(draft, 'r+');
    name(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
  flushFolder(folder);
}

/** Unlike a rename, a link fails if the name has been taken meanwhile. */
export function giveName(draft: string, path: string): void {
  try {
    linkSync(draft, path);
  } catch {
    // Memory sticks and some synced folders have no links. A name that is taken fails here too.
    copyFileSync(draft, path, constants.COPYFILE_EXCL);
    flush(path, 'r+');
  }
}

function flush(path: string, flags: string): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function flushFolder(folder: string): void {
  try {
    flush(folder, 'r');
  } catch {
    // Windows and some network drives cannot flush a folder, and the file itself is whole.
  }
}
