import { backupsAddressOf } from '../address.ts';
import { call, faultOf } from '../client.ts';

const MENDED_BY_A_BACKUP = [
  'empty',
  'truncated',
  'damaged',
  'foreign',
  'otherProgram',
  'upgrade',
  'missing',
];

export function callsForBackup(fault: string): boolean {
  return MENDED_BY_A_BACKUP.includes(fault);
}

/** A campaign that will not open goes straight to the offer of a backup, if it has any. */
export async function leadToBackups(id: string, error: unknown): Promise<void> {
  if (!callsForBackup(faultOf(error))) return;
  const { hash } = location;
  const chosen = (await call('backups', { id }).catch(() => null))?.chosen;
  if (chosen?.id === id && chosen.backups.length > 0 && location.hash === hash) {
    location.replace(backupsAddressOf(id));
  }
}
