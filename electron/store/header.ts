// The first look at a file is taken without SQLite, which would recover another program's journal,
// or make side files for it. The offsets are those of SQLite's file format.
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { faultOf, FileFault } from './faults.ts';
import { checkJournals, JOURNAL_MAGIC } from './plain-files.ts';

/** "Dogr" in ASCII. */
export const APPLICATION_ID = 0x446f6772;

const MAGIC = Buffer.from('SQLite format 3\0');
const HEADER_BYTES = 100;
const AT = {
  pageSize: 16,
  journalMode: 18,
  pages: 28,
  userVersion: 60,
  applicationId: 68,
};
export const COMMITS_AT = 24;
const WAL_MODE = 2;
/** It does not fit its two bytes, and is written as 1. */
const LARGEST_PAGE_BYTES = 65536;

const JOURNAL_PAGES_AT = 16;

export interface Header {
  format: number;
  bytes: number;
  /** SQLite cannot read it without writing: a commit was cut off, or a tool has set WAL mode. */
  unsettled: boolean;
}

/**
 * Refuses what is not a whole campaign file in a known format. Never call it during a transaction
 * on the same file: on POSIX, closing any descriptor drops all of the process's locks.
 */
export function readHeader(path: string, newestFormat: number): Header {
  const stats = statSync(path);
  if (stats.isDirectory()) throw new FileFault('folder');
  if (!stats.isFile()) throw new FileFault('foreign');

  const header = firstBytes(path);
  if (header.length === 0) throw new FileFault('empty');
  // A crash or a failing disk leaves zeros.
  if (header.every((byte) => byte === 0)) {
    throw new FileFault('damaged', { detail: 'its beginning has been wiped' });
  }
  if (!header.subarray(0, MAGIC.length).equals(MAGIC.subarray(0, header.length))) {
    throw new FileFault('foreign');
  }
  if (header.length < HEADER_BYTES) throw new FileFault('truncated');
  if (header.readUInt32BE(AT.applicationId) !== APPLICATION_ID) throw new FileFault('otherProgram');

  const format = header.readInt32BE(AT.userVersion);
  if (format > newestFormat) throw new FileFault('newer');
  if (format < 1) throw new FileFault('damaged');

  checkJournals(path);
  // A commit that was cut off may have counted pages that it never wrote.
  const pagesBefore = pagesBeforeCommit(path);
  const pages = pagesBefore ?? header.readUInt32BE(AT.pages);
  // Measured again, since another Dogger may have finished a commit meanwhile.
  const bytes = statSync(path).size;
  if (bytes < pages * pageBytes(header)) throw new FileFault('truncated');

  return { format, bytes, unsettled: pagesBefore !== null || header[AT.journalMode] === WAL_MODE };
}

/** Whether a file is marked as a campaign, whatever its name, format or condition. */
export function isCampaign(path: string): boolean {
  if (!statSync(path).isFile()) return false;
  const header = firstBytes(path);
  return header.length === HEADER_BYTES && header.readUInt32BE(AT.applicationId) === APPLICATION_ID;
}

/** How many commits an open file has had. */
export function commitsIn(descriptor: number): number {
  const count = Buffer.alloc(4);
  readSync(descriptor, count, 0, count.length, COMMITS_AT);
  return count.readUInt32BE();
}

function pageBytes(header: Buffer): number {
  const written = header.readUInt16BE(AT.pageSize);
  return written === 1 ? LARGEST_PAGE_BYTES : written;
}

/** Null unless there is a journal to roll back. */
function pagesBeforeCommit(path: string): number | null {
  try {
    const journal = firstBytes(`${path}-journal`);
    const hot =
      journal.length === HEADER_BYTES &&
      journal.subarray(0, JOURNAL_MAGIC.length).equals(JOURNAL_MAGIC);
    return hot ? journal.readUInt32BE(JOURNAL_PAGES_AT) : null;
  } catch (error) {
    if (faultOf(error) === 'missing') return null;
    throw error;
  }
}

function firstBytes(path: string): Buffer {
  const descriptor = openSync(path, 'r');
  try {
    const bytes = Buffer.alloc(HEADER_BYTES);
    return bytes.subarray(0, readSync(descriptor, bytes));
  } finally {
    closeSync(descriptor);
  }
}
