import { copyFileSync, existsSync, mkdtempSync, rmSync, statSync, type Stats } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { isFinished, turnsPlayed } from '../engine/campaign/calendar.ts';
import { roleNameOf } from '../engine/campaign/role/roles.ts';
import type { Campaign } from '../engine/campaign/state.ts';
import type { Minute } from '../engine/clock.ts';
import { Refusal } from '../engine/refusal.ts';
import { roomStandingOf, type RoomStanding } from '../engine/room/standing.ts';
import { CampaignFile } from './campaign-file.ts';
import { Digests } from './digests.ts';
import { askForDocuments } from './documents-folder.ts';
import { FileFault, refusalFor, refusing } from './faults.ts';
import { EXTENSION, hasExtension, safeName, withoutExtension } from './file-names.ts';
import { freePath, namesIn } from './folders.ts';
import { readHeader } from './header.ts';
import { MIGRATIONS } from './migrations.ts';
import { JOURNAL_SUFFIXES, makeNewFile } from './new-file.ts';
import { digestOf, writeContents, type Contents } from './parcels.ts';
import { patiently } from './patience.ts';

export { freePath };

/** So few campaigns are read in no time. */
const MOST_UNINDEXED = 5;
/** One file must not hold up the list. */
const MOST_PEEK_S = 20;

export interface Summary {
  title: string;
  sideName: string;
  now: Minute;
  turnsPlayed: number;
  finished: boolean;
  /** Null for a campaign. */
  room: RoomStanding | null;
}

export interface LibraryFile {
  path: string;
  /** Without the extension. */
  name: string;
  /** In milliseconds since 1970. */
  modified: number;
  summary: Summary | null;
  /** Why it has no summary. */
  problem: string | null;
}

export function defaultLibraryDir(documentsDir?: string): string {
  const chosen = process.env.DOGGER_LIBRARY;
  if (chosen) return resolve(chosen);
  const plain = join(homedir(), 'Documents', 'Dogger');
  const documents = documentsDir ?? askForDocuments();
  // A Linux with no folder for documents names the home folder.
  if (documents === '' || resolve(documents) === resolve(homedir())) return plain;
  const proper = join(documents, 'Dogger');
  return existsSync(plain) && !existsSync(proper) ? plain : proper;
}

/** Newest first. It changes no campaign. */
export function listLibrary(dir: string): LibraryFile[] {
  const paths = campaignPaths(dir);
  const digests = new Digests<Summary>(dir, 'campaigns');
  const files = paths.map((path) => describe(path, digests));
  if (paths.length > MOST_UNINDEXED) digests.keep();
  return files.sort(
    (one, other) => other.modified - one.modified || one.name.localeCompare(other.name),
  );
}

/** Takes a campaign into the library, unless the same bytes are there already. Gives its path. */
export function importFile(
  dir: string,
  name: string,
  bytes: Contents,
  inspect?: (file: CampaignFile) => void,
): string {
  refusing(name, () => checkCampaign(name, bytes, inspect));
  const twin = campaignPaths(dir).find((path) => holds(path, bytes));
  if (twin) return twin;

  const path = freePath(dir, name);
  refusing(path, () => makeNewFile(path, (draft) => writeContents(draft, bytes)));
  return path;
}

/** macOS leaves a hidden `._NAME.dogger` beside each campaign on some drives. */
export function campaignPaths(dir: string): string[] {
  return namesIn(dir)
    .filter((name) => hasExtension(name) && !name.startsWith('.'))
    .map((name) => join(dir, name));
}

/** Null for a broken link, or anything else that cannot be reached. */
function statsOf(path: string): Stats | null {
  try {
    return statSync(path);
  } catch {
    return null;
  }
}

function holds(path: string, bytes: Contents): boolean {
  if (statsOf(path)?.size !== bytes.length) return false;
  try {
    return digestOf({ path, length: bytes.length }) === digestOf(bytes);
  } catch {
    return false;
  }
}

function describe(path: string, digests: Digests<Summary>): LibraryFile {
  const name = withoutExtension(basename(path));
  const file = { path, name, modified: statsOf(path)?.mtimeMs ?? 0 };
  try {
    const summary = digests.of(basename(path), () =>
      refusing(path, () => peeking(path, ({ state }) => summaryOf(state), MOST_PEEK_S)),
    );
    return { ...file, summary, problem: null };
  } catch (error) {
    const refusal = error instanceof Refusal ? error : refusalFor(path, 'damaged');
    return { ...file, summary: null, problem: refusal.message };
  }
}

/** A file that has to be recovered or upgraded before it can be read is read from a copy. */
export function peeking<Result>(
  path: string,
  read: (file: CampaignFile) => Result,
  mostSeconds?: number,
): Result {
  const peek = (at: string, readonly: boolean): Result => {
    const work = (): Result => closing(CampaignFile.open(at, { readonly }), read);
    return mostSeconds === undefined ? work() : patiently(work, mostSeconds);
  };
  const { format, unsettled } = readHeader(path, MIGRATIONS.length);
  if (format === MIGRATIONS.length && !unsettled) {
    return peek(path, true);
  }
  return withScratchPath(basename(path), (copy) => {
    for (const suffix of ['', ...JOURNAL_SUFFIXES]) {
      if (existsSync(path + suffix)) copyFileSync(path + suffix, copy + suffix);
    }
    return peek(copy, false);
  });
}

function checkCampaign(
  name: string,
  bytes: Contents,
  inspect?: (file: CampaignFile) => void,
): void {
  // A refusal names the file, so the copy keeps the extension that it came with, or the lack of one.
  withScratchPath(safeName(name) + (hasExtension(name) ? EXTENSION : ''), (copy) => {
    writeContents(copy, bytes);
    closing(CampaignFile.open(copy), (file) => {
      const { ok } = file.verify();
      // It can name the field or the limit that is to blame.
      inspect?.(file);
      if (!ok) throw new FileFault('damaged');
      summaryOf(file.state);
    });
  });
}

export function summaryOf(state: Campaign): Summary {
  try {
    const { title } = state.setup.scenario;
    return {
      title,
      sideName: roleNameOf(state),
      now: state.now,
      turnsPlayed: turnsPlayed(state),
      finished: isFinished(state),
      room: roomStandingOf(state),
    };
  } catch (cause) {
    throw new FileFault('damaged', { cause });
  }
}

function closing<Result>(file: CampaignFile, work: (file: CampaignFile) => Result): Result {
  try {
    return work(file);
  } finally {
    file.close();
  }
}

function withScratchPath<Result>(fileName: string, work: (path: string) => Result): Result {
  const folder = mkdtempSync(join(tmpdir(), 'dogger-'));
  try {
    return work(join(folder, fileName));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
