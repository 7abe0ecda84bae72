import { basename, dirname, resolve } from 'node:path';
import { Refusal } from '../../engine/refusal.ts';
import { stampOf } from '../../store/backups/copying.ts';
import { backupsOf } from '../../store/backups/listing.ts';
import { standingOf } from '../../store/backups/standing.ts';
import { Vault, type Ward } from '../../store/backups/vault.ts';
import type { CampaignFile } from '../../store/campaign-file.ts';
import { isDamage, type FileRefusal } from '../../store/faults.ts';
import { defaultLibraryDir, summaryOf } from '../../store/library.ts';

export interface Options {
  library?: string;
  json?: boolean;
}

export const LIBRARY = [
  '--library <dir>',
  'the library that keeps the backups (default: the file’s own folder if it is one, or else as for serve)',
] as const;

export function vaultFor(path: string | undefined, { library }: Options = {}): Vault {
  if (library !== undefined) return new Vault(resolve(library));
  const usual = new Vault(defaultLibraryDir());
  if (path === undefined) return usual;
  const beside = new Vault(dirname(resolve(path)));
  if (beside.folders().length > 0) return beside;
  // It may be a backup, or a file that was set aside, in some other library.
  const above = ['../../..', '../../../..'].map((up) => new Vault(resolve(path, up)));
  return above.find((vault) => vault.wardOfBackup(resolve(path))) ?? usual;
}

/** What to add to the refusal of a file that is damaged or missing. */
export function wayBack({ fault, path }: FileRefusal): string | null {
  if (path === undefined || !(isDamage(fault) || fault === 'missing')) return null;
  try {
    const vault = vaultFor(path);
    if (backupsOf(vault.wardAt(resolve(path))).length > 0) {
      return `\`dogger restore "${path}"\` goes back to its latest good backup`;
    }
  } catch {
    // The file's own fault is what matters.
  }
  const wasCampaign = fault === 'damaged' || fault === 'truncated' || fault === 'empty';
  return wasCampaign
    ? 'no backup bears its name, but `dogger backups` lists all that there are'
    : null;
}

export function wardOf(vault: Vault, path: string): Ward {
  const ward = vault.wardOfBackup(resolve(path)) ?? vault.wardAt(resolve(path));
  if (ward.gone && backupsOf(ward).length === 0) {
    throw new Refusal(`“${basename(path)}” does not exist, and has no backups in ${vault.dir}.`);
  }
  return ward;
}

/** So that a restore can tell how much would be lost. */
export function noteProgress({ path, state }: CampaignFile): void {
  try {
    const { folder } = vaultFor(path).wardAt(resolve(path));
    folder?.sight({ at: Date.now(), stamp: stampOf(path), standing: standingOf(summaryOf(state)) });
  } catch {
    // The turns have been played, whatever is wrong with the library.
  }
}
