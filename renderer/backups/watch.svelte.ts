import { createContext } from 'svelte';
import type { BackupTrouble } from '../../electron/api/types.ts';
import { ago } from '../briefing/absence.ts';
import { call } from '../client.ts';

/** How the backups of the open campaign are going. */
export class BackupWatch {
  readonly id: string;
  trouble = $state.raw<BackupTrouble | null>(null);
  /** When the last was made. */
  inWords = $state('');

  constructor(id: string) {
    this.id = id;
  }

  async look(): Promise<void> {
    const found = await call('backupWatch', { id: this.id }).catch(() => null);
    if (!found) return;
    this.trouble = found.trouble;
    this.inWords = found.latestAt === null ? 'none yet' : `last made ${ago(found.latestAt)}`;
  }
}

export const [getBackupWatch, setBackupWatch] = createContext<BackupWatch>();
