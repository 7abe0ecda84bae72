import { dirname } from 'node:path';
import { z } from 'zod';
import { Refusal } from '../../engine/refusal.ts';
import {
  conditionOf,
  latestGood,
  lossOf,
  type Condition,
  type Loss,
} from '../../store/backups/examining.ts';
import { hasStep, lineageOf, summaryAt } from '../../store/backups/lineage.ts';
import { backupsOf, rollingIn, type Backup } from '../../store/backups/listing.ts';
import { campaignName, canonical } from '../../store/backups/names.ts';
import { restoreAsCopy, restoreInPlace } from '../../store/backups/restoring.ts';
import { standingOf, type Standing } from '../../store/backups/standing.ts';
import { bytesOf } from '../../store/backups/thinning.ts';
import type { Ward } from '../../store/backups/vault.ts';
import { campaignSchema, method } from '../method.ts';
import type { Shelf } from '../shelf.ts';
import { BETWEEN_BACKUPS_MS } from './keeper.ts';
import { everyKnown, known, type Known } from './known.ts';

export type ListedBackup = Omit<Backup, 'path'>;

/** A campaign as the screen of backups lists it. */
export interface BackedUp {
  /** The campaign's own, if the shelf knows its file. */
  id: string;
  name: string;
  /** `elsewhere` is a file outside the library that has not been opened since Dogger started. */
  place: 'here' | 'elsewhere' | 'gone';
  /** Where its file is or was, unless that is the library. */
  outside: string | null;
  count: number;
  bytes: number;
  latestAt: number | null;
}

export interface Examination extends Condition {
  /** For a campaign that is damaged or gone, the latest backup that passes its check. */
  offer: { backup: ListedBackup; loss: Loss } | null;
  laterCopy: { id: string; name: string; standing: Standing } | null;
}

function listed({ path, ...backup }: Backup): ListedBackup {
  return backup;
}

function backedUp(shelf: Shelf, { id, ward, shelved }: Known): BackedUp {
  const rolling = ward.folder ? rollingIn(ward.folder) : [];
  const dir = dirname(ward.path);
  return {
    id,
    name: campaignName(ward.path),
    place: ward.gone ? 'gone' : shelved === null ? 'elsewhere' : 'here',
    outside: dir === canonical(shelf.libraryDir) ? null : dir,
    count: rolling.length,
    bytes: bytesOf(rolling),
    latestAt: rolling[0]?.madeAt ?? null,
  };
}

/** A file that was renamed while it was open has two IDs. */
function isAlias(one: Known, all: Known[], chosen: Known | undefined): boolean {
  const same = all.filter(({ shelved }) => shelved !== null && shelved === one.shelved);
  return same.length > 1 && one !== (same.find((each) => each === chosen) ?? same[0]);
}

/** A copy in the library that has all of the latest backup and more, such as one that was rescued. */
function laterCopy(shelf: Shelf, { folder, path }: Ward, backup: Backup): Examination['laterCopy'] {
  if (!folder) return null;
  for (const { id, path: other } of shelf.paths()) {
    if (canonical(other) === path || lineageOf(other)?.origin !== folder.lineage.origin) continue;
    const summary = hasStep(other, folder.lineage.tip) && summaryAt(other);
    if (summary && summary.now > (backup.standing?.now ?? Infinity)) {
      return { id, name: campaignName(other), standing: standingOf(summary) };
    }
  }
  return null;
}

function refuseUnshelved({ ward, shelved }: Known): string {
  if (shelved !== null && !ward.gone) return shelved;
  const why = ward.gone ? 'has gone' : 'is outside the library, so open it first';
  throw new Refusal(`The file of “${campaignName(ward.path)}” ${why}.`);
}

export const BACKUP_METHODS = {
  /** Every campaign that has or could have backups, and those of the one chosen, or else of the first. */
  backups: method(campaignSchema.partial(), (shelf, { id }) => {
    const { vault } = shelf.keeper;
    const all = everyKnown(shelf);
    const chosen = all.find((each) => each.id === id) ?? all[0];
    return {
      folder: vault.dir,
      limits: vault.surroundings.limits,
      betweenMs: BETWEEN_BACKUPS_MS,
      campaigns: all
        .filter((each) => !isAlias(each, all, chosen))
        .map((each) => backedUp(shelf, each)),
      chosen: chosen
        ? {
            ...backedUp(shelf, chosen),
            folder: chosen.ward.folder?.dir ?? null,
            backups: backupsOf(chosen.ward).map(listed),
            trouble: chosen.shelved === null ? null : shelf.keeper.troubleWith(chosen.shelved),
          }
        : null,
    };
  }),

  /** It is cheap, and an open campaign asks now and then. */
  backupWatch: method(campaignSchema, (shelf, { id }) => {
    const path = shelf.pathOf(id);
    if (path === undefined) return { latestAt: null, trouble: null };
    const { keeper } = shelf;
    const [latest] = keeper.vault.wardAt(path).folder?.entries() ?? [];
    return { latestAt: latest?.madeAt ?? null, trouble: keeper.troubleWith(path) };
  }),

  examineCampaign: method(campaignSchema, (shelf, { id }) =>
    shelf.keeper.inTurn(async (): Promise<Examination> => {
      const { vault } = shelf.keeper;
      const { ward, shelved } = known(shelf, id);
      const condition = await conditionOf(vault, ward);
      // Letting go of a file that was spoilt while it was open may rescue a copy.
      if (condition.state === 'damaged' && shelved !== null) shelf.release(shelved);
      const wanted = condition.state === 'damaged' || condition.state === 'gone';
      const backup = wanted ? await latestGood(vault, ward) : null;
      return {
        ...condition,
        offer: backup && { backup: listed(backup), loss: lossOf(ward, backup) },
        laterCopy: backup && laterCopy(shelf, ward, backup),
      };
    }),
  ),

  backUp: method(campaignSchema, async (shelf, { id }) => {
    await shelf.keeper.backUp(refuseUnshelved(known(shelf, id)), 'asked');
    return {};
  }),

  restoreBackup: method(
    campaignSchema.extend({ name: z.string(), asCopy: z.boolean() }),
    (shelf, { id, name, asCopy }) =>
      shelf.keeper.inTurn(async () => {
        const { keeper } = shelf;
        const campaign = known(shelf, id);
        const { ward } = campaign;
        const backup = backupsOf(ward).find((each) => each.name === name);
        if (!backup) throw new Refusal('That backup is no longer there, so choose another.');
        const shelved = asCopy ? null : refuseUnshelved(campaign);
        const { path, ...restored } = await (shelved === null
          ? restoreAsCopy(keeper.vault, ward, backup)
          : restoreInPlace(keeper.vault, ward, backup, () => shelf.release(shelved)));
        if (shelved !== null) keeper.forget(shelved);
        const now = shelved === null ? shelf.idInLibrary(path) : id;
        return { id: now, name: campaignName(path), ...restored };
      }),
  ),
};
