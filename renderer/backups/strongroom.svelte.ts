import type { Examination, ListedBackup, Output } from '../../electron/api/types.ts';
import { call, messageOf } from '../client.ts';

export type Chosen = NonNullable<Output<'backups'>['chosen']>;

export interface Restoration extends Output<'restoreBackup'> {
  from: ListedBackup;
  asCopy: boolean;
  /** The file that was set aside was sound, and so is worth putting back. */
  canUndo: boolean;
}

/** What the screen of backups shows, and all that can be done there. */
export class Strongroom {
  found = $state.raw<Output<'backups'> | null>(null);
  /** Null while the chosen campaign is being checked. */
  examination = $state.raw<Examination | null>(null);
  restoration = $state.raw<Restoration | null>(null);
  busy = $state<string | null>(null);
  problem = $state<string | null>(null);
  /** Only the answers to the latest request are shown. */
  #request = 0;

  async choose(id: string | null): Promise<void> {
    this.restoration = null;
    this.problem = null;
    await this.#show(id ?? undefined);
  }

  backUp({ id }: Chosen): Promise<void> {
    return this.#attempt('Making a backup, and checking it…', id, async () => {
      await call('backUp', { id });
      return id;
    });
  }

  restore(chosen: Chosen, from: ListedBackup, asCopy: boolean): Promise<void> {
    const canUndo = this.examination?.state !== 'damaged';
    return this.#attempt('Checking the backup, and restoring it…', chosen.id, async () => {
      const done = await call('restoreBackup', { id: chosen.id, name: from.name, asCopy });
      this.restoration = { ...done, from, asCopy, canUndo };
      return chosen.place === 'gone' ? done.id : chosen.id;
    });
  }

  /** `work` gives the ID that the campaign has afterwards. */
  async #attempt(doing: string, id: string, work: () => Promise<string>): Promise<void> {
    if (this.busy) return;
    const request = this.#request;
    [this.busy, this.problem, this.restoration] = [doing, null, null];
    const now = await work().catch((error: unknown) => void (this.problem = messageOf(error)));
    this.busy = null;
    if (request === this.#request) await this.#show(now ?? id);
  }

  async #show(wanted: string | undefined): Promise<void> {
    const request = ++this.#request;
    const latest = (): boolean => request === this.#request;
    this.examination = null;
    try {
      const found = await call('backups', { id: wanted });
      if (!latest()) return;
      this.found = found;
      if (!found.chosen) return;
      const { id } = found.chosen;
      const examination = await call('examineCampaign', { id });
      // It has waited for any backup that was being made, and may have found others spoilt.
      const afterwards = await call('backups', { id });
      if (latest()) [this.examination, this.found] = [examination, afterwards];
    } catch (error) {
      if (!latest()) return;
      this.problem = messageOf(error);
      this.examination = { state: 'unknown', problem: null, offer: null, laterCopy: null };
    }
  }
}
