import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { hasExtension } from '../file-names.ts';
import { namesIn } from '../folders.ts';
import type { Proof } from './checking.ts';
import type { BackupFolder, Occasion } from './folder.ts';
import { lineageOf, summaryAt } from './lineage.ts';
import { SET_ASIDE } from './names.ts';
import { standingOf, type Standing } from './standing.ts';
import type { Ward } from './vault.ts';

const BEFORE_UPGRADE = /\.format-\d+(-\d+)?\.bak$/;

export interface Backup {
  path: string;
  /** Of the file, with its extension. */
  name: string;
  /** In milliseconds since 1970. */
  madeAt: number;
  bytes: number;
  /** The last three are never removed, and do not count towards the limits. */
  kind: Occasion | 'upgrade' | 'set aside' | 'kept';
  /** Null if it cannot be read. */
  standing: Standing | null;
  /** It has failed a check. */
  damaged: boolean;
}

function standingAt(path: string): Standing | null {
  const summary = summaryAt(path);
  return summary && standingOf(summary);
}

function unregistered(path: string, kind: Backup['kind']): Backup[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) return [];
  const { mtimeMs: madeAt, size: bytes } = stats;
  const standing = standingAt(path);
  return [{ path, name: basename(path), madeAt, bytes, kind, standing, damaged: false }];
}

/** Those that come and go, the last made first. */
export function rollingIn(folder: BackupFolder): (Backup & { stamp: string })[] {
  return folder.entries().map(({ name, madeAt, occasion, standing, damaged, stamp }) => {
    const path = join(folder.dir, name);
    const bytes = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
    return { path, name, madeAt, bytes, kind: occasion, standing, damaged, stamp };
  });
}

/** They lie beside the campaign, under the name that it had then. */
function beforeUpgrades({ path, folder }: Ward): string[] {
  const dir = dirname(path);
  const origin = (folder?.lineage ?? lineageOf(path))?.origin;
  return namesIn(dir)
    .filter((name) => BEFORE_UPGRADE.test(name))
    .map((name) => join(dir, name))
    .filter((backup) => {
      const former = backup.replace(BEFORE_UPGRADE, '');
      if (former !== path && existsSync(former)) return false;
      const its = lineageOf(backup)?.origin;
      return its === undefined || origin === undefined ? former === path : its === origin;
    });
}

export function setAsideIn(folder: BackupFolder): string[] {
  const dir = join(folder.dir, SET_ASIDE);
  return namesIn(dir)
    .filter((name) => hasExtension(name) && !name.startsWith('.'))
    .map((name) => join(dir, name));
}

function filesIn(folder: BackupFolder): Backup[] {
  return [
    ...folder.othersFiles().flatMap((name) => unregistered(join(folder.dir, name), 'kept')),
    ...setAsideIn(folder).flatMap((path) => unregistered(path, 'set aside')),
  ];
}

/** Every file that the campaign could go back to, the latest first. */
export function backupsOf(ward: Ward): Backup[] {
  const { folder } = ward;
  const listed: Backup[] = (folder ? rollingIn(folder) : []).map(({ stamp, ...backup }) => ({
    ...backup,
    standing: backup.standing ?? standingAt(backup.path),
  }));
  const others = [
    ...(folder ? filesIn(folder) : []),
    ...beforeUpgrades(ward).flatMap((path) => unregistered(path, 'upgrade')),
  ];
  // Those that are registered keep their order, even if the clock has been put back.
  for (const other of others) {
    const place = listed.findIndex(({ madeAt }) => madeAt <= other.madeAt);
    listed.splice(place < 0 ? listed.length : place, 0, other);
  }
  return listed;
}

/** What was proved of this backup when it was made, or else of the latest that a restore has not undone. */
export function proofFor({ folder }: Ward, name?: string): Proof | null {
  if (!folder) return null;
  const entries = folder.entries();
  const entry =
    entries.find((each) => each.name === name) ??
    entries.find(({ proof }) => proof && proof.stepId <= folder.lineage.tip.id);
  return entry?.proof ?? null;
}
