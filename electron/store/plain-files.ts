/** A folder from a stranger may hold links, pipes and devices under the names of files. */
import {
  closeSync,
  lstatSync,
  openSync,
  readFileSync,
  readSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { FileFault } from './faults.ts';
import { JOURNAL_SUFFIXES } from './new-file.ts';

export const JOURNAL_MAGIC = Buffer.from('d9d505f920a163d7', 'hex');

/** A pipe or a device may never come to an end. `checkSize` is told the length first. */
export function readPlainFile(path: string, checkSize: (bytes: number) => void): Buffer {
  const stats = statSync(path);
  // Reading a folder fails, with its own code.
  if (!stats.isFile() && !stats.isDirectory()) throw new FileFault('notPlain');
  checkSize(stats.size);
  return readFileSync(path);
}

const MOST_OWN_BYTES = 100e6;

/** For the hidden files that Dogger keeps beside the player's. */
export function readOwnText(path: string): string {
  return readPlainFile(path, (bytes) => {
    if (bytes > MOST_OWN_BYTES) throw new FileFault('tooLarge');
  }).toString();
}

/** A link in the file's place would lead the writing out of the library. It does not wait for the disk. */
export function writeAfresh(path: string, text: string): void {
  rmSync(path, { force: true });
  writeFileSync(path, text, { flag: 'wx' });
}

function lastBytes(path: string, size: number, count: number): Buffer {
  const bytes = Buffer.alloc(count);
  const descriptor = openSync(path, 'r');
  try {
    readSync(descriptor, bytes, 0, count, Math.max(0, size - count));
    return bytes;
  } finally {
    closeSync(descriptor);
  }
}

/**
 * Refuses a journal that is not a plain file, or that ends with the name of a super-journal. Dogger
 * never makes one, and SQLite would open and then delete the file of that name, wherever it is.
 */
export function checkJournals(path: string): void {
  for (const suffix of JOURNAL_SUFFIXES) {
    try {
      const stats = lstatSync(path + suffix);
      const { length } = JOURNAL_MAGIC;
      const isOwn =
        stats.isFile() &&
        (stats.size <= length ||
          !lastBytes(path + suffix, stats.size, length).equals(JOURNAL_MAGIC));
      if (!isOwn) throw new FileFault('strangeJournal');
    } catch (error) {
      // Another Dogger's journal comes and goes.
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    }
  }
}
