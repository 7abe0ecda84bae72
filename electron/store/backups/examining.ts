import { tmpdir } from 'node:os';
import { basename } from 'node:path';
import { faultBehind, isDamage, refusalFor } from '../faults.ts';
import { peeking, summaryOf } from '../library.ts';
import { withDraft } from './copying.ts';
import { summaryAt } from './lineage.ts';
import { backupsOf, proofFor, type Backup } from './listing.ts';
import { copyBetweenCommits, passed } from './making.ts';
import { standingOf, type Standing } from './standing.ts';
import type { Vault, Ward } from './vault.ts';

export interface Condition {
  /** `unknown` is for a file that is locked, in play elsewhere, or from a newer Dogger. */
  state: 'sound' | 'damaged' | 'gone' | 'unknown';
  problem: string | null;
}

/** What going back to a backup would cost. */
export interface Loss {
  /** How far play is known to have got. Null if the file cannot say, and Dogger did not see. */
  reached: Standing | null;
  /** When that was. */
  seenAt: number | null;
  /** Whether anything at all, if only a note, is known to have changed since the backup. */
  changed: boolean;
}

/** It reads the whole of a copy, and so holds up no commit. */
export async function conditionOf(vault: Vault, ward: Ward): Promise<Condition> {
  if (ward.gone) return { state: 'gone', problem: null };
  let opens = false;
  try {
    peeking(ward.path, ({ state }) => summaryOf(state));
    opens = true;
    await withDraft(tmpdir(), async (draft) => {
      await copyBetweenCommits(ward.path, draft);
      await passed(vault, { path: draft, proof: proofFor(ward) });
    });
    return { state: 'sound', problem: null };
  } catch (error) {
    const fault = faultBehind(error);
    if (!fault) throw error;
    if (!isDamage(fault)) {
      return {
        state: 'unknown',
        problem: fault === 'newer' ? refusalFor(ward.path, fault).message : null,
      };
    }
    const problem = opens
      ? `“${basename(ward.path)}” is damaged: it opens, but part of it cannot be read.`
      : refusalFor(ward.path, fault).message;
    return { state: 'damaged', problem };
  }
}

/** The register remembers the finding, so that a spoilt backup never takes a good one's place. */
export async function isGood(vault: Vault, ward: Ward, { path, name }: Backup): Promise<boolean> {
  const finding = await vault.surroundings.check({ path, proof: proofFor(ward, name) });
  const fault = 'fault' in finding ? finding.fault : undefined;
  if (!fault || isDamage(fault)) ward.folder?.mark(name, fault !== undefined);
  return !fault;
}

/** The latest that passes a check now. What was set aside is never offered: the player left it. */
export async function latestGood(vault: Vault, ward: Ward): Promise<Backup | null> {
  for (const backup of backupsOf(ward)) {
    if (backup.kind !== 'set aside' && (await isGood(vault, ward, backup))) return backup;
  }
  return null;
}

export function lossOf({ path, folder, gone }: Ward, backup: Backup): Loss {
  const summary = gone ? null : summaryAt(path);
  const sighting = folder?.sighting ?? null;
  const stamp = folder?.entries().find(({ name }) => name === backup.name)?.stamp;
  const reached = summary ? standingOf(summary) : (sighting?.standing ?? null);
  const seen = sighting?.standing.now === reached?.now ? sighting : null;
  return { reached, seenAt: seen?.at ?? null, changed: !seen || seen.stamp !== stamp };
}
