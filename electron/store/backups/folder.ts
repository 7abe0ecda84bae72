import { existsSync, mkdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { z } from 'zod';
import { faultBehind } from '../faults.ts';
import { EXTENSION, hasExtension } from '../file-names.ts';
import { freePath, namesIn } from '../folders.ts';
import { replaceFile } from '../new-file.ts';
import { readOwnText, writeAfresh } from '../plain-files.ts';
import { lineageOf, type Lineage } from './lineage.ts';
import { BACKUP_NAME, canonical, shortName } from './names.ts';
import { standingSchema } from './standing.ts';

const REGISTER = '.register.json';
const SIGHTING = '.last-seen.json';

const OCCASIONS = ['opening', 'play', 'leaving', 'asked'] as const;
export type Occasion = (typeof OCCASIONS)[number];

const timeSchema = z.number().min(0).max(8e15);

const entrySchema = z.object({
  name: z.string(),
  madeAt: timeSchema,
  occasion: z.enum(OCCASIONS),
  /** Of the campaign that was copied. */
  stamp: z.string(),
  standing: standingSchema.nullable(),
  proof: z.object({ stepId: z.int(), digest: z.string() }).nullable(),
  /** It has been spoilt since it was made. */
  damaged: z.boolean(),
});
export type Entry = z.infer<typeof entrySchema>;

const registerSchema = z.object({
  /** A bare name for a file in the library, so that the whole library can be moved. */
  campaign: z.string(),
  /** Another campaign has taken that name. */
  displaced: z.boolean(),
  origin: z.string(),
  tip: z.object({ id: z.int(), checksum: z.string() }),
  /** The last made comes first, whatever the clock said. */
  backups: z.array(entrySchema),
});
type Register = z.infer<typeof registerSchema>;

const sightingSchema = z.object({ at: timeSchema, stamp: z.string(), standing: standingSchema });
/** How the campaign stood when it was last seen to change. A damaged file cannot say. */
export type Sighting = z.infer<typeof sightingSchema>;

function readJson<Value>(path: string, schema: z.ZodType<Value>): Value | null {
  try {
    return schema.parse(JSON.parse(readOwnText(path)));
  } catch {
    return null;
  }
}

function campaignFilesIn(dir: string): string[] {
  return namesIn(dir).filter((name) => hasExtension(name) && !name.startsWith('.'));
}

/** A register that is lost is made again from the backups themselves. */
function rebuiltRegister(dir: string): Register | null {
  const backups = campaignFilesIn(dir)
    .filter((name) => BACKUP_NAME.test(name))
    .map((name): Entry => {
      const madeAt = statSync(join(dir, name)).mtimeMs;
      return {
        name,
        madeAt,
        occasion: 'play',
        stamp: name,
        standing: null,
        proof: null,
        damaged: false,
      };
    })
    .sort((one, other) => other.madeAt - one.madeAt);
  for (const { name } of backups) {
    const lineage = lineageOf(join(dir, name));
    const campaign = name.replace(BACKUP_NAME, EXTENSION);
    if (lineage) return { campaign, displaced: false, ...lineage, backups };
  }
  return null;
}

/** For what can wait until the folder can be written. */
function ifPossible(write: () => void): void {
  try {
    write();
  } catch (error) {
    if (!faultBehind(error)) throw error;
  }
}

/** The folder of one campaign's backups, with a register of whose they are. Read it afresh after any wait. */
export class BackupFolder {
  readonly #libraryDir: string;
  #dir: string;
  #register: Register;

  private constructor(libraryDir: string, dir: string, register: Register) {
    this.#libraryDir = libraryDir;
    this.#dir = dir;
    this.#register = register;
  }

  /** Null for anything that is no such folder. */
  static read(libraryDir: string, dir: string): BackupFolder | null {
    try {
      const register = readJson(join(dir, REGISTER), registerSchema) ?? rebuiltRegister(dir);
      return register && new BackupFolder(libraryDir, dir, register);
    } catch (error) {
      if (faultBehind(error)) return null;
      throw error;
    }
  }

  static create(libraryDir: string, within: string, path: string, lineage: Lineage): BackupFolder {
    const dir = freePath(within, shortName(path), '');
    mkdirSync(dir);
    const register = { campaign: '', displaced: false, ...lineage, backups: [] };
    const folder = new BackupFolder(libraryDir, dir, register);
    folder.#write({ campaign: folder.#spelling(path) });
    return folder;
  }

  get dir(): string {
    return this.#dir;
  }

  /** Where the campaign was last known to be. */
  get campaign(): string {
    return canonical(resolve(this.#libraryDir, this.#register.campaign));
  }

  get displaced(): boolean {
    return this.#register.displaced;
  }

  get lineage(): Lineage {
    return this.#register;
  }

  get sighting(): Sighting | null {
    return readJson(join(this.#dir, SIGHTING), sightingSchema);
  }

  /** The backups that Dogger made, and may remove. */
  entries(): Entry[] {
    const present = campaignFilesIn(this.#dir);
    return this.#register.backups.filter(({ name }) => present.includes(name));
  }

  /** Campaign files that the player has renamed or put here. */
  othersFiles(): string[] {
    const own = this.#register.backups.map(({ name }) => name);
    return campaignFilesIn(this.#dir).filter((name) => !own.includes(name));
  }

  /** It is registered first, so that no backup is ever left out of the count. */
  add(draft: string, entry: Entry, lineage: Lineage): void {
    this.#write({ ...lineage, backups: [entry, ...this.entries()] });
    replaceFile(join(this.#dir, entry.name), (unnamed) => renameSync(draft, unnamed));
  }

  /** One that cannot be removed stays in the register, and goes the next time. */
  async keepOnly(kept: readonly Pick<Entry, 'name'>[]): Promise<void> {
    for (const { name } of this.entries()) {
      if (kept.some((each) => each.name === name)) continue;
      await rm(join(this.#dir, name), { force: true }).catch(() => undefined);
    }
  }

  mark(name: string, damaged: boolean): void {
    const { backups } = this.#register;
    if (!backups.some((entry) => entry.name === name && entry.damaged !== damaged)) return;
    const marked = backups.map((entry) => (entry.name === name ? { ...entry, damaged } : entry));
    ifPossible(() => this.#write({ backups: marked }));
  }

  setDisplaced(displaced: boolean): void {
    if (displaced !== this.displaced) ifPossible(() => this.#write({ displaced }));
  }

  /** The campaign is now at this path, and the folder takes its name. */
  follow(path: string, lineage: Lineage): void {
    const renamed = shortName(path) !== shortName(this.campaign);
    ifPossible(() => {
      this.#write({ campaign: this.#spelling(path), displaced: false, ...lineage });
      if (!renamed) return;
      const dir = freePath(dirname(this.#dir), shortName(path), '');
      renameSync(this.#dir, dir);
      this.#dir = dir;
    });
  }

  /** It is written during play, and so does not wait for the disk. */
  sight(sighting: Sighting): void {
    ifPossible(() => writeAfresh(join(this.#dir, SIGHTING), JSON.stringify(sighting)));
  }

  /** Whether its campaign's file has gone, or given way to another. A damaged file has not. */
  isVacant(): boolean {
    if (this.displaced || !existsSync(this.campaign)) return true;
    const origin = lineageOf(this.campaign)?.origin;
    return origin !== undefined && origin !== this.lineage.origin;
  }

  #spelling(path: string): string {
    return dirname(path) === this.#libraryDir ? basename(path) : path;
  }

  #write(changes: Partial<Register>): void {
    this.#register = { ...this.#register, ...changes };
    const text = JSON.stringify(this.#register);
    replaceFile(join(this.#dir, REGISTER), (draft) => writeFileSync(draft, text));
  }
}
