import { backupsOf } from '../../store/backups/listing.ts';
import { campaignName } from '../../store/backups/names.ts';
import { faultBehind, isDamage } from '../../store/faults.ts';
import type { Shelf } from '../shelf.ts';
import { everyKnown } from './known.ts';

/** Play in a backup would be rolled away with it, so it is shown among its fellows instead. */
function addressOfBackup(shelf: Shelf, path: string): string | null {
  const dir = shelf.keeper.vault.wardOfBackup(path)?.folder?.dir;
  const owner = dir && everyKnown(shelf).find(({ ward }) => ward.folder?.dir === dir);
  if (!owner) return null;
  return `#/backups/${owner.id}?${new URLSearchParams({ opened: campaignName(path) }).toString()}`;
}

/** The page's address for a file that a host has been given. A damaged one leads to its backups. */
export function admit(shelf: Shelf, path: string): string {
  try {
    return addressOfBackup(shelf, path) ?? `#/campaign/${shelf.admit(path)}`;
  } catch (error) {
    if (!isDamage(faultBehind(error))) throw error;
    if (backupsOf(shelf.keeper.vault.wardAt(path)).length === 0) throw error;
    return `#/backups/${shelf.note(path)}`;
  }
}
