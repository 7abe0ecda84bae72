import { existsSync, statfsSync, statSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { namesIn } from '../folders.ts';
import { checkFile, type Check } from './checking.ts';
import { BackupFolder } from './folder.ts';
import { hasStep, lineageOf, type Lineage } from './lineage.ts';
import { BACKUPS, canonical } from './names.ts';
import { LIMITS, type Limits } from './thinning.ts';

export interface Surroundings {
  now: () => number;
  check: Check;
  freeBytes: (dir: string) => number;
  limits: Limits;
}

const USUAL: Surroundings = {
  now: () => Date.now(),
  check: checkFile,
  freeBytes(dir) {
    const { bavail, bsize } = statfsSync(dir);
    return bavail * bsize;
  },
  limits: LIMITS,
};

/** A campaign, present or not, and the folder of its backups if it has one yet. */
export interface Ward {
  path: string;
  folder: BackupFolder | null;
  /** Its file is not at that path: nothing is, or another campaign. */
  gone: boolean;
}

/** A library's folder of backups. It knows whose each is, however campaigns are renamed and moved. */
export class Vault {
  readonly surroundings: Surroundings;
  readonly #libraryDir: string;

  constructor(libraryDir: string, surroundings: Partial<Surroundings> = {}) {
    this.#libraryDir = libraryDir;
    this.surroundings = { ...USUAL, ...surroundings };
  }

  get libraryDir(): string {
    return canonical(this.#libraryDir);
  }

  get dir(): string {
    return join(this.libraryDir, BACKUPS);
  }

  folders(): BackupFolder[] {
    const { libraryDir, dir } = this;
    if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory()) return [];
    return namesIn(dir)
      .filter((name) => !name.startsWith('.'))
      .flatMap((name) => BackupFolder.read(libraryDir, join(dir, name)) ?? []);
  }

  wardAt(given: string, folders = this.folders()): Ward {
    const path = canonical(given);
    const lineage = lineageOf(path);
    // A file that cannot be read is taken for the last campaign that was seen under its name.
    const folder = lineage
      ? this.#claim(path, lineage, folders)
      : folders.find(({ campaign, displaced }) => campaign === path && !displaced);
    return { path, folder: folder ?? null, gone: !existsSync(path) };
  }

  /** The campaigns at these paths, in the same order, and then every other that has backups. */
  wards(paths: readonly string[]): Ward[] {
    const folders = this.folders();
    // A file that has been renamed must claim its backups before its old name does.
    const present = new Map(
      paths.filter((path) => existsSync(path)).map((path) => [path, this.wardAt(path, folders)]),
    );
    const named = paths.map((path) => present.get(path) ?? this.wardAt(path, folders));
    const others = folders
      .filter((folder) => !named.some((ward) => ward.folder === folder))
      .map((folder) => ({ path: folder.campaign, folder, gone: folder.isVacant() }));
    return [...named, ...others];
  }

  /** The campaign that a file among the backups belongs to. Null for any other file. */
  wardOfBackup(given: string): Ward | null {
    const within = dirname(canonical(given)) + sep;
    const folder = this.folders().find(({ dir }) => within.startsWith(canonical(dir) + sep));
    return folder ? { path: folder.campaign, folder, gone: folder.isVacant() } : null;
  }

  /** It makes the folder if there is none. */
  folderFor(path: string, lineage: Lineage): BackupFolder {
    return (
      this.#claim(path, lineage, this.folders()) ??
      BackupFolder.create(this.libraryDir, this.dir, path, lineage)
    );
  }

  /** A copy of a campaign begins backups of its own. Only the campaign itself, moved, takes them along. */
  #claim(path: string, lineage: Lineage, folders: BackupFolder[]): BackupFolder | undefined {
    const kin = folders.filter((folder) => folder.lineage.origin === lineage.origin);
    const stayed = kin.find(({ campaign }) => campaign === path);
    const own =
      stayed ?? kin.find((folder) => folder.isVacant() && hasStep(path, folder.lineage.tip));
    if (!stayed) own?.follow(path, lineage);
    for (const folder of folders) {
      if (folder.campaign === path) folder.setDisplaced(folder !== own);
    }
    return own;
  }
}
