/**
 * What a list shows of each file in a folder, kept so that only new and changed files are read. It
 * is only ever a copy: if it is missing, spoilt or cannot be written, the files are read instead.
 */
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { checksumOf } from './packing.ts';
import { readOwnText, writeAfresh } from './plain-files.ts';

/** Some drives time a change only to two seconds, so a file this young may change again unnoticed. */
const SETTLING_MS = 2000;

type Entry<Digest> = [fileName: string, { stamp: string; digest: Digest }];

let edition: string | undefined;

/** The built program's parts are named by their contents, so another build trusts none of this one's. */
function sealOf(text: string): string {
  edition ??= readdirSync(import.meta.dirname).join();
  return checksumOf(edition + text);
}

function stampOf(path: string): string | null {
  try {
    const { size, mtimeMs, ctimeMs } = statSync(path);
    return Math.abs(Date.now() - mtimeMs) < SETTLING_MS ? null : [size, mtimeMs, ctimeMs].join();
  } catch {
    return null;
  }
}

function entriesIn<Digest>(path: string): Map<string, Entry<Digest>[1]> {
  try {
    const [seal, text = ''] = readOwnText(path).split('\n');
    return new Map(seal === sealOf(text) ? (JSON.parse(text) as Entry<Digest>[]) : []);
  } catch {
    return new Map();
  }
}

/** For one pass over a folder. A digest is plain JSON. */
export class Digests<Digest> {
  readonly #folder: string;
  readonly #path: string;
  readonly #known: Map<string, Entry<Digest>[1]>;
  readonly #met: Entry<Digest>[] = [];
  #hasLearnt = false;

  /** `list` names the hidden file that they are kept in. */
  constructor(folder: string, list: string) {
    this.#folder = folder;
    this.#path = join(folder, `.${list}.index`);
    this.#known = entriesIn<Digest>(this.#path);
  }

  /** A file that `digest` throws at is tried again the next time. */
  of(fileName: string, digest: () => Digest): Digest {
    const stamp = stampOf(join(this.#folder, fileName));
    if (stamp === null) return digest();
    const known = this.#known.get(fileName);
    const entry = known?.stamp === stamp ? known : { stamp, digest: digest() };
    this.#hasLearnt ||= entry !== known;
    this.#met.push([fileName, entry]);
    return entry.digest;
  }

  /** Those of files that were not asked about are forgotten. */
  keep(): void {
    if (!this.#hasLearnt && this.#met.length === this.#known.size) return;
    const text = JSON.stringify(this.#met);
    try {
      writeAfresh(this.#path, `${sealOf(text)}\n${text}`);
    } catch {
      // A folder that is read-only is listed all the same.
    }
  }
}
