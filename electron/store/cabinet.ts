/** The player's own scenarios, fleets and the like: one JSON file each, in a folder of the library. */
import { createHash } from 'node:crypto';
import { renameSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { Refusal } from '../engine/refusal.ts';
import { Digests } from './digests.ts';
import { bytesOf, checkSize, documentIn, type DocumentKind } from './documents.ts';
import { refusing } from './faults.ts';
import { freePath, namesIn } from './folders.ts';
import { makeNewFile, replaceFile } from './new-file.ts';
import { readPlainFile } from './plain-files.ts';

const DISCARDED = 'Discarded';

export type Filed<Contents> = { name: string } & (
  { contents: Contents; problem: null } | { contents: null; problem: string }
);

function filed<Contents>(name: string, read: () => Contents): Filed<Contents> {
  try {
    return { name, contents: read(), problem: null };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { name, contents: null, problem: error.message };
  }
}

/** The documents of one kind. Each is known by its file's name, without the extension. */
export class Cabinet<Contents> {
  readonly #kind: DocumentKind<Contents>;
  readonly #folder: string;

  constructor(libraryDir: string, kind: DocumentKind<Contents>) {
    this.#kind = kind;
    this.#folder = join(libraryDir, kind.folder);
  }

  /** In order of name. One that cannot be read is listed with the reason. */
  list(): Filed<Contents>[] {
    return this.#names().map((name) => filed(name, () => this.#listed(name)));
  }

  /** The same, with what `digest` makes of each, which is remembered under the name `list`. */
  digests<Digest>(list: string, digest: (contents: Contents) => Digest): Filed<Digest>[] {
    const digests = new Digests<Digest>(this.#folder, list);
    const all = this.#names().map((name) => this.#digested(name, digests, digest));
    digests.keep();
    return all;
  }

  /** The same, for digests that are slow to make: other requests are answered between the files. */
  async digestsAtLeisure<Digest>(
    list: string,
    digest: (contents: Contents) => Digest,
  ): Promise<Filed<Digest>[]> {
    const digests = new Digests<Digest>(this.#folder, list);
    const all: Filed<Digest>[] = [];
    for (const name of this.#names()) {
      await setImmediate();
      all.push(this.#digested(name, digests, digest));
    }
    digests.keep();
    return all;
  }

  read(name: string): Contents {
    return documentIn(this.#kind, name, this.#bytes(name, this.#pathOf(name)));
  }

  /** It changes whenever the file does. */
  revisionOf(name: string): string {
    return createHash('sha256')
      .update(this.#bytes(name, this.#pathOf(name)))
      .digest('base64url');
  }

  /** It never overwrites. Gives the name that it is filed under, which is numbered if need be. */
  add(wanted: string, contents: Contents): string {
    const { extension } = this.#kind;
    const bytes = bytesOf(this.#kind, contents);
    const path = freePath(this.#folder, wanted, extension);
    refusing(path, () => makeNewFile(path, (draft) => writeFileSync(draft, bytes)));
    return path.slice(this.#folder.length + 1, -extension.length);
  }

  /** The file holds either all of the old or all of the new, whatever happens meanwhile. */
  replace(name: string, contents: Contents): void {
    const path = this.#pathOf(name);
    const bytes = bytesOf(this.#kind, contents);
    refusing(path, () => replaceFile(path, (draft) => writeFileSync(draft, bytes)));
  }

  /** The file is moved to a folder beside the others, from which the player can have it back. */
  discard(name: string): string {
    return this.#move(name, join(this.#folder, DISCARDED));
  }

  /** Takes the name that `discard` gave, and gives the one that it is filed under again. */
  restore(discarded: string): string {
    const bin = new Cabinet(this.#folder, { ...this.#kind, folder: DISCARDED });
    return bin.#move(discarded, this.#folder);
  }

  #move(name: string, folder: string): string {
    const { extension } = this.#kind;
    const path = this.#pathOf(name);
    const moved = freePath(folder, name, extension);
    refusing(path, () => renameSync(path, moved));
    return basename(moved, extension);
  }

  #digested<Digest>(
    name: string,
    digests: Digests<Digest>,
    digest: (contents: Contents) => Digest,
  ): Filed<Digest> {
    const fileName = name + this.#kind.extension;
    return filed(name, () => digests.of(fileName, () => digest(this.#listed(name))));
  }

  /** For a name that has just been found in the folder, which need not be searched again. */
  #listed(name: string): Contents {
    const path = join(this.#folder, name + this.#kind.extension);
    return documentIn(this.#kind, name, this.#bytes(name, path));
  }

  #bytes(name: string, path: string): Buffer {
    return refusing(path, () => readPlainFile(path, (bytes) => checkSize(this.#kind, name, bytes)));
  }

  #names(): string[] {
    const { extension } = this.#kind;
    return namesIn(this.#folder)
      .filter((name) => name.endsWith(extension) && !name.startsWith('.'))
      .map((name) => name.slice(0, -extension.length))
      .sort((one, other) => one.localeCompare(other));
  }

  /** Only a name that is in the folder makes a path, so the page cannot reach outside it. */
  #pathOf(name: string): string {
    if (this.#names().includes(name)) return join(this.#folder, name + this.#kind.extension);
    throw new Refusal(`“${name}” is missing: its file has been moved, renamed or deleted.`);
  }
}
