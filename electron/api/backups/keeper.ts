import { millisecondsInMinute } from 'date-fns/constants';
import { stampOf } from '../../store/backups/copying.ts';
import type { Occasion } from '../../store/backups/folder.ts';
import { backUp, failedBackup } from '../../store/backups/making.ts';
import { standingOf } from '../../store/backups/standing.ts';
import type { Vault } from '../../store/backups/vault.ts';
import type { CampaignFile } from '../../store/campaign-file.ts';
import { faultBehind, isDamage } from '../../store/faults.ts';
import { summaryOf } from '../../store/library.ts';
import { sweepDrafts } from '../../store/new-file.ts';

export const BETWEEN_BACKUPS_MS = 10 * millisecondsInMinute;
/** The first of a sitting waits until the chart has been drawn. */
export const AFTER_OPENING_MS = 3000;
const BETWEEN_ROUNDS_MS = 2000;
/** After a copy that play has outrun. */
const RETRY_MS = 15_000;
const BETWEEN_SIGHTINGS_MS = 20_000;

/** Why the last backup was not made. */
export interface BackupTrouble {
  text: string;
  /** The campaign itself has failed its check. */
  damaged: boolean;
}

interface Attended {
  file: CampaignFile;
  next: { at: number; occasion: Occasion };
  sighted: { at: number; stamp: string } | null;
}

/** Decides when backups are made, and makes them one at a time. Nothing that it meets stops play. */
export class Keeper {
  readonly vault: Vault;
  readonly #attended = new Map<string, Attended>();
  readonly #troubles = new Map<string, BackupTrouble>();
  #timer: NodeJS.Timeout | null = null;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(vault: Vault) {
    this.vault = vault;
  }

  /** Until this is called, backups are made only when asked for. */
  start(): void {
    this.#timer ??= setInterval(() => void this.round(), BETWEEN_ROUNDS_MS).unref();
    sweepDrafts(this.vault.dir);
  }

  stop(): void {
    clearInterval(this.#timer ?? undefined);
    this.#timer = null;
    this.#attended.clear();
  }

  attend(file: CampaignFile): void {
    if (!this.#attended.has(file.path)) this.#troubles.delete(file.path);
    const next = { at: this.#now + AFTER_OPENING_MS, occasion: 'opening' as const };
    this.#attended.set(file.path, { next, sighted: null, ...this.#attended.get(file.path), file });
  }

  /** Call it while the files are still open. It settles when every backup under way has been made. */
  async leave(): Promise<void> {
    for (const attended of this.#timer ? this.#attended.values() : []) {
      this.#sight(attended);
      void this.#attempt(attended.file.path, 'leaving');
    }
    this.#attended.clear();
    await this.#queue;
  }

  async round(): Promise<void> {
    for (const attended of this.#attended.values()) {
      const { file, next, sighted } = attended;
      if (sighted && Math.abs(this.#now - sighted.at) >= BETWEEN_SIGHTINGS_MS)
        this.#sight(attended);
      // The second test is for a clock that has been put back.
      if (this.#now < next.at && next.at - this.#now <= BETWEEN_BACKUPS_MS) continue;
      attended.sighted ??= { at: this.#now, stamp: '' };
      attended.next = { at: this.#now + BETWEEN_BACKUPS_MS, occasion: 'play' };
      if (!(await this.#attempt(file.path, next.occasion))) {
        attended.next = { ...next, at: this.#now + RETRY_MS };
      }
    }
  }

  troubleWith(path: string): BackupTrouble | null {
    return this.#troubles.get(path) ?? null;
  }

  /** For a file that has been replaced. Opening it begins a new sitting. */
  forget(path: string): void {
    this.#attended.delete(path);
    this.#troubles.delete(path);
  }

  /** Throws a refusal that says why it could not. */
  backUp(path: string, occasion: Occasion): Promise<string | null> {
    return this.inTurn(async () => {
      try {
        const made = await backUp(this.vault, path, occasion);
        this.#troubles.delete(path);
        return made;
      } catch (error) {
        const fault = faultBehind(error);
        if (!fault) console.error(error);
        const refusal = failedBackup(path, error);
        const damaged = isDamage(fault);
        if (fault !== 'stale') this.#troubles.set(path, { text: refusal.message, damaged });
        throw refusal;
      }
    });
  }

  inTurn<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  get #now(): number {
    return this.vault.surroundings.now();
  }

  /** False if it is worth trying again soon. */
  #attempt(path: string, occasion: Occasion): Promise<boolean> {
    return this.backUp(path, occasion).then(
      () => true,
      (error: Error) => faultBehind(error.cause) !== 'stale',
    );
  }

  /** Notes how far play has got, so that the loss can be told if the file is ever unreadable. */
  #sight(attended: Attended): void {
    const { file, sighted } = attended;
    const at = this.#now;
    try {
      const stamp = stampOf(file.path);
      attended.sighted = { at, stamp };
      if (stamp === sighted?.stamp) return;
      const { folder } = this.vault.wardAt(file.path);
      if (folder?.sighting?.stamp === stamp) return;
      folder?.sight({ at, stamp, standing: standingOf(summaryOf(file.state)) });
    } catch {
      // Whatever is wrong with the file, the next backup will say so.
    }
  }
}
