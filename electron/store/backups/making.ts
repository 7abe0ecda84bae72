import { mkdirSync, utimesSync } from 'node:fs';
import { basename } from 'node:path';
import { Refusal } from '../../engine/refusal.ts';
import { faultBehind, FileFault, isDamage, refusalFor, type Fault } from '../faults.ts';
import { freePath } from '../folders.ts';
import { readHeader } from '../header.ts';
import { MIGRATIONS } from '../migrations.ts';
import type { CheckOrder, Finding } from './checking.ts';
import { copyInBackground, flushInBackground, stampOf, withDraft } from './copying.ts';
import type { BackupFolder, Occasion } from './folder.ts';
import { lineageOf, type Lineage } from './lineage.ts';
import { proofFor, rollingIn } from './listing.ts';
import { backupName } from './names.ts';
import { sharedOut, thinned } from './thinning.ts';
import type { Vault } from './vault.ts';

/** A backup leaves this free, and as much again as the campaign takes, which an upgrade needs. */
export const RESERVE_BYTES = 100e6;
const MOST_ATTEMPTS = 3;

/** Null while a commit is being written, or one that was cut off has yet to be taken back. */
function settledStamp(path: string): string | null {
  const stamp = stampOf(path);
  return readHeader(path, MIGRATIONS.length).unsettled ? null : stamp;
}

/** A copy is whole if no commit was under way at either end of it, and none was made between. */
export async function copyBetweenCommits(path: string, draft: string): Promise<string> {
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const stamp = settledStamp(path);
    await copyInBackground(path, draft);
    if (stamp !== null && settledStamp(path) === stamp && stampOf(path) === stamp) return stamp;
  }
  throw new FileFault('stale');
}

/** Throws whatever fault is found. */
export async function passed(
  vault: Vault,
  order: CheckOrder,
): Promise<Extract<Finding, { proof: unknown }> & { lineage: Lineage }> {
  const finding = await vault.surroundings.check(order);
  if ('fault' in finding) throw new FileFault(finding.fault);
  const lineage = lineageOf(order.path);
  if (!lineage) throw new FileFault('damaged');
  return { ...finding, lineage };
}

/** Only a backup that has just passed its check sets this off. */
async function thin(vault: Vault, folder: BackupFolder): Promise<void> {
  const { campaignBytes, libraryBytes } = vault.surroundings.limits;
  const own = rollingIn(folder).filter(
    ({ damaged, stamp }, place, all) =>
      !damaged && all.findIndex((other) => other.stamp === stamp) === place,
  );
  await folder.keepOnly(thinned(own, campaignBytes));

  const folders = vault.folders();
  const good = folders.map((each) => rollingIn(each).filter(({ damaged }) => !damaged));
  for (const [place, kept] of sharedOut(good, libraryBytes).entries()) {
    if (kept.length !== good[place]?.length) await folders[place]?.keepOnly(kept);
  }
}

/**
 * Backs a campaign up, and gives the new file's path. Unless it is asked for, none is made of a
 * campaign that has not changed. It throws the bare fault: of the campaign, or of the disk.
 */
export async function backUp(
  vault: Vault,
  given: string,
  occasion: Occasion,
): Promise<string | null> {
  const { now, freeBytes } = vault.surroundings;
  const ward = vault.wardAt(given);
  const { path } = ward;
  const { bytes } = readHeader(path, MIGRATIONS.length);
  const [latest] = ward.folder?.entries() ?? [];
  if (occasion !== 'asked' && latest?.stamp === stampOf(path) && !latest.damaged) return null;

  mkdirSync(vault.dir, { recursive: true });
  return withDraft(vault.dir, async (draft) => {
    if (freeBytes(vault.dir) < 2 * bytes + RESERVE_BYTES) throw new FileFault('full');
    const stamp = await copyBetweenCommits(path, draft);
    const madeAt = now();
    await flushInBackground(draft);
    const { standing, proof, lineage } = await passed(vault, {
      path: draft,
      proof: proofFor(ward),
    });
    // Had the file been renamed or replaced meanwhile, the copy might be filed as another's.
    if ((lineageOf(path)?.origin ?? ward.folder?.lineage.origin) !== lineage.origin) {
      throw new FileFault('stale');
    }

    const folder = vault.folderFor(path, lineage);
    const backup = freePath(folder.dir, backupName(path, madeAt, standing));
    utimesSync(draft, new Date(madeAt), new Date(madeAt));
    const name = basename(backup);
    folder.add(draft, { name, madeAt, occasion, stamp, standing, proof, damaged: false }, lineage);
    // Play may have gone on during the check.
    if ((folder.sighting?.at ?? 0) <= madeAt || stampOf(path) === stamp) {
      folder.sight({ at: madeAt, stamp, standing });
    }
    await thin(vault, folder);
    return backup;
  });
}

const UNWRITABLE = 'the folder of backups cannot be written';
const CAUSES: Partial<Record<Fault, string>> = {
  full: 'the disk has too little room to spare',
  missing: 'its file has been moved or deleted',
  stale: 'it kept changing as it was copied',
  tooLarge: 'it is too large to be checked',
  newer: 'it was saved by a newer version of Dogger',
  disk: 'the disk reported an error',
  locked: 'another program has it locked',
};

/** Puts what `backUp` threw into words. */
export function failedBackup(path: string, cause: unknown): Refusal {
  const fault = faultBehind(cause);
  if (fault && isDamage(fault)) {
    const damage =
      fault === 'damaged' ? `“${basename(path)}” is damaged.` : refusalFor(path, fault).message;
    return new Refusal(
      damage.replace(/\.$/, ', so no backup was made, and the earlier ones are kept.'),
      { cause },
    );
  }
  const why = fault ? (CAUSES[fault] ?? UNWRITABLE) : 'Dogger has run into a fault of its own';
  return new Refusal(`“${basename(path)}” could not be backed up, because ${why}.`, { cause });
}
