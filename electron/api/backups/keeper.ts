import { millisecondsInMinute } from 'date-fns/constants';
import type { Campaign } from '../../engine/campaign/state.ts';
import { stampOf } from '../../store/backups/copying.ts';
import type { BackupFolder, Occasion } from '../../store/backups/folder.ts';
import { backUp, failedBackup } from '../../store/backups/making.ts';
import { standingOf } from '../../store/backups/standing.ts';
import type { Vault } from '../../store/backups/vault.ts';
import { faultBehind, isDamage } from '../../store/faults.ts';
import { summaryOf } from '../../store/library.ts';
import { sweepDrafts } from '../../store/new-file.ts';

export const BETWEEN_BACKUPS_MS = 10 * millisecondsInMinute;
/** The first of a sitting waits until the chart has been drawn. */
export const AFTER_OPENING_MS = 3000;
const BETWEEN_ROUNDS_MS = 1000;
/** After a copy that play has outrun. */
const RETRY_MS = 15_000;

/** Why the last backup was not made. */
export interface BackupTrouble {
  text: string;
  /** The campaign itself has failed its check. */
  damaged: boolean;
}

interface Attended {
  path: string;
  /** Null once the open file is no longer the one at the path. */
  look: () => Campaign | null;
  next: { at: number; occasion: Occasion };
  /** Until the next backup, which may make the folder or move it. */
  sighted: { folder: BackupFolder | null; stamp: string | undefined } | null;
}

/** Decides when backups are made, and makes them one at a time. Nothing that it meets stops play. */
export class Keeper {
  readonly vault: Vault;
  readonly #isBusy: () => boolean;
  readonly #attended = new Map<string, Attended>();
  readonly #troubles = new Map<string, BackupTrouble>();
  #timer: NodeJS.Timeout | null = null;
  #queue: Promise<unknown> = Promise.resolve();

  /** While `isBusy`, a backup is put off for a time, so that the two do not both take memory. */
  constructor(vault: Vault, isBusy = (): boolean => false) {
    this.#isBusy = isBusy;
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

  attend(path: string, look: Attended['look']): void {
    const known = this.#attended.get(path);
    if (known) {
      known.look = look;
      return;
    }
    this.#troubles.delete(path);
    const next = { at: this.#now + AFTER_OPENING_MS, occasion: 'opening' as const };
    this.#attended.set(path, { path, look, next, sighted: null });
  }

  /** Call it while the files are still open. It settles when every backup under way has been made. */
  async leave(): Promise<void> {
    for (const attended of this.#timer ? this.#attended.values() : []) {
      this.#sight(attended);
      void this.#attempt(attended.path, 'leaving');
    }
    this.#attended.clear();
    await this.#queue;
  }

  async round(): Promise<void> {
    for (const attended of this.#attended.values()) {
      const { path, next } = attended;
      this.#sight(attended);
      const dueIn = next.at - this.#now;
      // A longer wait means that the clock has been put back.
      if (dueIn > 0 && dueIn <= BETWEEN_BACKUPS_MS) continue;
      if (this.#isBusy() && Math.abs(dueIn) < BETWEEN_BACKUPS_MS) continue;
      attended.next = { at: this.#now + BETWEEN_BACKUPS_MS, occasion: 'play' };
      if (!(await this.#attempt(path, next.occasion))) {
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
      } finally {
        const attended = this.#attended.get(path);
        if (attended) attended.sighted = null;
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
      (error: unknown) => faultBehind((error as Error).cause) !== 'stale',
    );
  }

  /** Notes how far play has got, so that the loss can be told if the file is ever unreadable. */
  #sight(attended: Attended): void {
    try {
      if (!attended.sighted) {
        const { folder } = this.vault.wardAt(attended.path);
        attended.sighted = { folder, stamp: folder?.sighting?.stamp };
      }
      const { sighted } = attended;
      const stamp = stampOf(attended.path);
      const state = stamp === sighted.stamp ? null : attended.look();
      if (!state) return;
      sighted.stamp = stamp;
      sighted.folder?.sight({ at: this.#now, stamp, standing: standingOf(summaryOf(state)) });
    } catch {
      // Whatever is wrong with the file, the next backup will say so.
    }
  }
}
