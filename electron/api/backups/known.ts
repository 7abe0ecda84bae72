import { createHash } from 'node:crypto';
import { Refusal } from '../../engine/refusal.ts';
import type { Ward } from '../../store/backups/vault.ts';
import type { Shelf } from '../shelf.ts';

/** A campaign that has backups or could have, by the ID that the page knows it by. */
export interface Known {
  id: string;
  ward: Ward;
  /** The path by which the shelf has it. Only such a file may be written over. */
  shelved: string | null;
}

/** A campaign that the shelf does not have goes by its folder. */
function idOfFolder(dir: string): string {
  return `of-${createHash('sha256').update(dir).digest('hex').slice(0, 16)}`;
}

export function everyKnown(shelf: Shelf): Known[] {
  const shelved = shelf.paths();
  return shelf.keeper.vault
    .wards(shelved.map(({ path }) => path))
    .flatMap((ward, place): Known[] => {
      const file = shelved[place];
      if (file) return ward.gone && !ward.folder ? [] : [{ id: file.id, ward, shelved: file.path }];
      return [{ id: idOfFolder(ward.folder?.dir ?? ''), ward, shelved: null }];
    });
}

export function known(shelf: Shelf, id: string): Known {
  const found = everyKnown(shelf).find((each) => each.id === id);
  if (!found) throw new Refusal('Dogger has no such campaign, and no backup of it.');
  return found;
}
