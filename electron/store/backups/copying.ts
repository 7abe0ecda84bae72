/**
 * Copies a campaign that may be in play, with no lock, so no commit ever waits. SQLite's online
 * backup would either flush the whole copy on the player's thread, or hold a lock while it did so.
 */
import { closeSync, fstatSync, openSync, read } from 'node:fs';
import { open, rm } from 'node:fs/promises';
import { promisify } from 'node:util';
import { commitsIn } from '../header.ts';
import { draftIn, JOURNAL_SUFFIXES } from '../new-file.ts';

const CHUNK_BYTES = 1024 * 1024;

const readChunk = promisify(read);

/** Any write changes it, a note or a photograph as much as a turn. */
export function stampOf(path: string): string {
  const descriptor = openSync(path, 'r');
  try {
    const { size, mtimeMs } = fstatSync(descriptor);
    return [commitsIn(descriptor), size, mtimeMs].join();
  } finally {
    closeSync(descriptor);
  }
}

/**
 * On POSIX, closing any descriptor drops all of the process's locks on a file. So the source is
 * closed on this thread, between transactions, and not by `copyFile` at a moment of its own.
 */
export async function copyInBackground(source: string, draft: string): Promise<void> {
  const from = openSync(source, 'r');
  try {
    const to = await open(draft, 'w');
    try {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      for (;;) {
        const { bytesRead } = await readChunk(from, chunk, 0, chunk.length, null);
        if (bytesRead === 0) break;
        await to.writeFile(chunk.subarray(0, bytesRead));
      }
    } finally {
      await to.close();
    }
  } finally {
    closeSync(from);
  }
}

/** Naming a file flushes it on this thread, which is quick only if this has been done first. */
export async function flushInBackground(draft: string): Promise<void> {
  const file = await open(draft, 'r+');
  await file.sync().finally(() => file.close());
}

/** Lends a hidden name in a folder. Whatever has it at the end is removed. */
export async function withDraft<Result>(
  dir: string,
  work: (draft: string) => Promise<Result>,
): Promise<Result> {
  const draft = draftIn(dir);
  try {
    return await work(draft);
  } finally {
    for (const suffix of ['', ...JOURNAL_SUFFIXES]) await rm(draft + suffix, { force: true });
  }
}
