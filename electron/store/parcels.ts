import { createHash } from 'node:crypto';
import {
  appendFileSync,
  closeSync,
  copyFileSync,
  mkdtempSync,
  openSync,
  readSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Refusal } from '../engine/refusal.ts';
import { refusing } from './faults.ts';

const MOST_PARCEL_MB = 2000;
const BYTES_AT_A_TIME = 2 ** 20;

/** The contents of a file that is being brought in: at hand, or in a parcel on the disk. */
export type Contents = Uint8Array | { path: string; length: number };

export function writeContents(path: string, contents: Contents): void {
  if ('path' in contents) copyFileSync(contents.path, path);
  else writeFileSync(path, contents);
}

export function digestOf(contents: Contents): string {
  const hash = createHash('sha256');
  if (!('path' in contents)) return hash.update(contents).digest('hex');
  const [descriptor, bytes] = [openSync(contents.path, 'r'), Buffer.alloc(BYTES_AT_A_TIME)];
  try {
    for (let read; (read = readSync(descriptor, bytes)) > 0;) hash.update(bytes.subarray(0, read));
  } finally {
    closeSync(descriptor);
  }
  return hash.digest('hex');
}

/** A large file, as it arrives in parts. One that is begun takes the place of any left unfinished. */
export class Parcels {
  #open: { id: string; folder: string; path: string } | null = null;

  add(id: string, at: number, bytes: Uint8Array): void {
    if (at + bytes.length > MOST_PARCEL_MB * 1e6) {
      this.discard();
      throw new Refusal(
        `That file is over ${MOST_PARCEL_MB} MB. If it is a campaign, move it into the Dogger folder yourself.`,
      );
    }
    refusing('The file', () => {
      if (at === 0) this.#begin(id);
      const { path, length } = this.#contentsOf(id);
      if (length !== at) throw cutShort();
      appendFileSync(path, bytes);
    });
  }

  /** It is gone afterwards, whatever comes of `use`. */
  unpack<Result>(id: string, use: (contents: Contents) => Result): Result {
    const contents = this.#contentsOf(id);
    try {
      return use(contents);
    } finally {
      this.discard();
    }
  }

  discard(): void {
    if (this.#open) rmSync(this.#open.folder, { recursive: true, force: true });
    this.#open = null;
  }

  #begin(id: string): void {
    this.discard();
    const folder = mkdtempSync(join(tmpdir(), 'dogger-'));
    this.#open = { id, folder, path: join(folder, 'parcel') };
    writeFileSync(this.#open.path, '');
  }

  #contentsOf(id: string): { path: string; length: number } {
    if (this.#open?.id !== id) throw cutShort();
    const { path } = this.#open;
    return { path, length: statSync(path).size };
  }
}

function cutShort(): Refusal {
  return new Refusal('Part of that file did not arrive, so bring it in again.');
}
