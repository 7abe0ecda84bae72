import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Refusal } from '../engine/refusal.ts';
import { setAsideIn } from '../store/backups/listing.ts';
import { Vault } from '../store/backups/vault.ts';
import { blamed } from '../store/blame.ts';
import { CampaignFile, type PlayedStep } from '../store/campaign-file.ts';
import { FileRefusal, refusalFor, type Fault } from '../store/faults.ts';
import { withoutExtension } from '../store/file-names.ts';
import { freePath, importFile, listLibrary, type LibraryFile } from '../store/library.ts';
import { Mooring, type Drift } from '../store/mooring.ts';
import { Parcels, type Contents } from '../store/parcels.ts';
import { TooLong } from '../store/patience.ts';
import { copyInto, foundIn, hasTwin, rescue } from '../store/rescue.ts';
import { Keeper } from './backups/keeper.ts';
import type { Jobs } from './jobs.ts';
import { Incidents } from './mishaps/incidents.ts';

const ID_LENGTH = 16;

export type Listing = Omit<LibraryFile, 'path'> & { id: string };

const FAULT_OF_DRIFT: Record<Drift, Fault> = {
  moved: 'moved',
  deleted: 'moved',
  replaced: 'replaced',
  overwritten: 'replaced',
  damaged: 'damaged',
};

/** What has become of an open file. */
export interface Whereabouts {
  name: string;
  drift: Drift | null;
  /** Its new name, if it is still in the library. */
  foundAs: string | null;
  /** Dogger still has the campaign as it stood. */
  held: boolean;
}

export function nameOf({ path }: Pick<CampaignFile, 'path'>): string {
  return withoutExtension(basename(path));
}

/** The campaigns that the page may name. It knows each by an ID that outlasts a restart. */
export class Shelf {
  readonly libraryDir: string;
  readonly jobs: Jobs;
  readonly keeper: Keeper;
  /** The map of the sea that the scenario editor has open, which may be in no file yet. */
  lentPicture: { id: string; jpeg: Buffer } | null = null;
  readonly parcels = new Parcels();
  readonly incidents = new Incidents();
  readonly #paths = new Map<string, string>();
  readonly #open = new Map<string, Mooring>();
  /** Those that have been handed out, and so may have been written to. */
  readonly #used = new Set<Mooring>();
  /** By ID, the copy that was made when the file was last let go of, until the player is told. */
  readonly #rescued = new Map<string, string>();

  constructor(libraryDir: string, jobs: Jobs, keeper = new Keeper(new Vault(libraryDir))) {
    this.keeper = keeper;
    this.jobs = jobs;
    this.libraryDir = libraryDir;
  }

  /** It lets go of every file, so that one can be moved or deleted from the start screen. */
  list(): Listing[] {
    void this.keeper.leave();
    for (const id of [...this.#open.keys()]) this.#releaseIfSafe(id);
    return this.#scan();
  }

  /** Of the library's files, the latest first, and then of any others that it has known. */
  paths(): { id: string; path: string }[] {
    const listed = this.#scan().map(({ id }) => id);
    const ids = new Set([...listed, ...this.#paths.keys()]);
    return [...ids].map((id) => ({ id, path: this.#paths.get(id) ?? '' }));
  }

  pathOf(id: string): string | undefined {
    return this.#paths.get(id);
  }

  idInLibrary(path: string): string {
    return this.#idOf(join(this.libraryDir, basename(path)));
  }

  /** Knows of a file without opening it. Only a host may name a path. */
  note(path: string): string {
    return this.#idOf(path);
  }

  /** Closes a file, so that another can take its place. */
  release(path: string): void {
    for (const [id, { file }] of [...this.#open]) if (file.path === path) this.#release(id);
  }

  create(name: string, beginning: PlayedStep, seaPicture?: Buffer): string {
    return this.#keep(CampaignFile.create(freePath(this.libraryDir, name), beginning, seaPicture));
  }

  /** Copies a campaign into the library. */
  take(name: string, bytes: Contents): string {
    return this.#idOf(importFile(this.libraryDir, name, bytes, (file) => file.survey()));
  }

  /** Opens a file where it lies. Only a host may name a path. */
  admit(path: string): string {
    return this.#keep(CampaignFile.open(path));
  }

  /** It is refused once the file is no longer the one that was opened, or no longer there. */
  file(id: string): CampaignFile {
    const mooring = this.#open.get(id);
    if (!mooring) return this.reopen(id);
    const { path } = mooring.file;
    const drift = mooring.drift();
    // A program that syncs files may put down the very file that it took up.
    if (drift === 'replaced' && mooring.canBeCopied && hasTwin(mooring, [path]))
      return this.reopen(id);
    if (drift) throw refusalFor(path, FAULT_OF_DRIFT[drift]);
    if (mooring.hasBecomeWritable) return this.reopen(id);
    this.#used.add(mooring);
    return mooring.file;
  }

  /** Finds the file again by its name, in case it has been replaced since it was opened. */
  reopen(id: string): CampaignFile {
    if (!this.#paths.has(id)) this.#scan();
    const path = this.#paths.get(id);
    if (path === undefined) {
      throw new FileRefusal(
        'That campaign is missing: its file has been moved, renamed or deleted.',
        'missing',
      );
    }
    // With nothing to open in its place, it is held until the player has said what to do.
    if (this.#open.has(id) && !existsSync(path)) throw refusalFor(path, 'moved');
    this.#release(id);
    const file = CampaignFile.open(path);
    this.#keep(file, id);
    return file;
  }

  /** For a request that has failed: what to tell the player, if a file that it used is to blame. */
  blame(error: unknown): unknown {
    const files = [...this.#used].map(({ file }) => file);
    if (error instanceof TooLong) for (const file of files) file.abandonWork();
    const found = files.reduce((cause, file) => blamed(file, cause), error);
    // It may have been Dogger that spoilt the file, so a report still tells of it.
    if (found !== error) this.incidents.record('Using a file that proved to be damaged', error);
    return found;
  }

  /** After each request. */
  settle(): void {
    for (const mooring of this.#used) mooring.settle();
    this.#used.clear();
  }

  whereabouts(id: string): Whereabouts {
    const mooring = this.#open.get(id);
    const drift = mooring?.drift() ?? null;
    const path = mooring && drift ? foundIn(this.libraryDir, mooring) : undefined;
    const name = nameOf({ path: this.#paths.get(id) ?? 'Campaign' });
    return {
      name,
      drift,
      foundAs: path ? nameOf({ path }) : null,
      held: mooring?.canBeCopied ?? false,
    };
  }

  /**
   * Goes on with the campaign that was open: under its new name, or else in a copy in the library.
   * The old ID serves for words that are waiting, but goes back to any file that has the old name.
   */
  recover(id: string): { id: string; name: string } {
    const mooring = this.#open.get(id);
    if (!mooring?.drift()) return { id, name: nameOf(this.file(id)) };
    const rescued = existsSync(mooring.file.path);
    const path =
      foundIn(this.libraryDir, mooring) ?? copyInto(this.libraryDir, mooring, { rescued });
    this.#drop(id);
    this.keeper.forget(mooring.file.path);
    this.#paths.set(id, path);
    return { id: this.#idOf(path), name: nameOf(this.reopen(id)) };
  }

  /** The name of the copy that was rescued when this campaign was last let go of. It tells only once. */
  takeRescued(id: string): string | null {
    const path = this.#rescued.get(id);
    this.#rescued.delete(id);
    return path === undefined ? null : nameOf({ path });
  }

  /** The whole campaign, for the player to put somewhere else. */
  copyOf(id: string): Buffer {
    return this.#open.get(id)?.bytes() ?? this.file(id).bytes();
  }

  close(): void {
    this.parcels.discard();
    for (const id of [...this.#open.keys()]) {
      this.#releaseIfSafe(id);
      this.#drop(id);
    }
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

  #keep(file: CampaignFile, id = this.#idOf(file.path)): string {
    try {
      this.#release(id);
      // After `recover` it has two IDs, and the one left behind would rescue a stale copy.
      this.release(file.path);
      const mooring = new Mooring(file);
      this.#open.set(id, mooring);
      this.keeper.attend(file.path, () =>
        this.#open.get(id) === mooring && !mooring.drift() ? file.state : null,
      );
      this.#used.add(mooring);
      return id;
    } catch (error) {
      file.close();
      throw error;
    }
  }

  #release(id: string): void {
    const mooring = this.#open.get(id);
    if (!mooring) return;
    const copy = rescue(this.libraryDir, mooring, () =>
      this.keeper.vault.folders().flatMap(setAsideIn),
    );
    if (!existsSync(mooring.file.path)) {
      // Words that are still waiting follow the campaign to where it now is.
      const path = copy ?? foundIn(this.libraryDir, mooring);
      if (path) this.#paths.set(id, path);
    } else if (copy) this.#rescued.set(id, copy);
    this.#drop(id);
  }

  /** One that needs rescuing, and cannot be rescued just now, is held on to. */
  #releaseIfSafe(id: string): void {
    try {
      this.#release(id);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }

  #drop(id: string): void {
    const mooring = this.#open.get(id);
    if (!mooring) return;
    mooring.close();
    this.#used.delete(mooring);
    this.#open.delete(id);
  }
}
