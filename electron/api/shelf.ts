import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { CampaignFile, type PlayedStep } from '../store/campaign-file.ts';
import { FileRefusal } from '../store/faults.ts';
import { withoutExtension } from '../store/file-names.ts';
import { freePath, importFile, listLibrary, type LibraryFile } from '../store/library.ts';
import type { Jobs } from './jobs.ts';

const ID_LENGTH = 16;

export type Listing = Omit<LibraryFile, 'path'> & { id: string };

export function nameOf({ path }: CampaignFile): string {
  return withoutExtension(basename(path));
}

/** The campaigns that the page may name. It knows each by an ID that outlasts a restart. */
export class Shelf {
  readonly libraryDir: string;
  readonly jobs: Jobs;
  /** The map of the sea that the scenario editor has open, which may be in no file yet. */
  lentPicture: { id: string; jpeg: Buffer } | null = null;
  readonly #paths = new Map<string, string>();
  readonly #open = new Map<string, CampaignFile>();

  constructor(libraryDir: string, jobs: Jobs) {
    this.jobs = jobs;
    this.libraryDir = libraryDir;
  }

  /** It lets go of every file, so that one can be moved or deleted from the start screen. */
  list(): Listing[] {
    this.close();
    return this.#scan();
  }

  create(name: string, beginning: PlayedStep, seaPicture?: Buffer): string {
    return this.#keep(CampaignFile.create(freePath(this.libraryDir, name), beginning, seaPicture));
  }

  /** Copies a campaign into the library. */
  take(name: string, bytes: Uint8Array): string {
    return this.#idOf(importFile(this.libraryDir, name, bytes));
  }

  /** Opens a file where it lies. Only a host may name a path. */
  admit(path: string): string {
    return this.#keep(CampaignFile.open(path));
  }

  file(id: string): CampaignFile {
    return this.#open.get(id) ?? this.reopen(id);
  }

  /** Finds the file again by its name, in case it has been replaced since it was opened. */
  reopen(id: string): CampaignFile {
    this.#release(id);
    if (!this.#paths.has(id)) this.#scan();
    const path = this.#paths.get(id);
    if (path === undefined) {
      throw new FileRefusal(
        'That campaign is missing: its file has been moved, renamed or deleted.',
        'missing',
      );
    }
    const file = CampaignFile.open(path);
    this.#keep(file);
    return file;
  }

  close(): void {
    for (const id of [...this.#open.keys()]) this.#release(id);
  }

  #scan(): Listing[] {
    return listLibrary(this.libraryDir).map(({ path, ...listed }) => ({
      id: this.#idOf(path),
      ...listed,
    }));
  }

  #idOf(path: string): string {
    const id = createHash('sha256').update(path).digest('hex').slice(0, ID_LENGTH);
    this.#paths.set(id, path);
    return id;
  }

  #keep(file: CampaignFile): string {
    const id = this.#idOf(file.path);
    this.#release(id);
    this.#open.set(id, file);
    return id;
  }

  #release(id: string): void {
    this.#open.get(id)?.close();
    this.#open.delete(id);
  }
}
