import {
  accessSync,
  closeSync,
  constants,
  fstatSync,
  openSync,
  statSync,
  type BigIntStats,
} from 'node:fs';
import { Refusal } from '../engine/refusal.ts';
import type { CampaignFile } from './campaign-file.ts';
import { FileRefusal, refusalFor, refusing } from './faults.ts';
import { COMMITS_AT, commitsIn } from './header.ts';

const MOST_SPARE_BYTES = 25_000_000;
const SPARE_AFTER_MS = 500;
/** Past every step, so that a check reads the pages and is spared the history. */
const NO_STEP_REBUILT = Number.MAX_SAFE_INTEGER;

/** The first two leave the path empty. A file is replaced by a rename, and overwritten in place. */
export type Drift = 'moved' | 'deleted' | 'replaced' | 'overwritten' | 'damaged';

/** What a file must still hold, whatever any Dogger has added to it since. */
interface Bearing {
  commits: number;
  stepId: number;
  checksum: string | null;
  revision: string;
}

function isSameFile(one: BigIntStats, other: BigIntStats): boolean {
  return one.dev === other.dev && one.ino === other.ino;
}

function stampOf({ size, mtimeNs, ctimeNs }: BigIntStats): string {
  return `${size} ${mtimeNs} ${ctimeNs}`;
}

function statsAt(path: string): BigIntStats | undefined {
  try {
    return statSync(path, { bigint: true });
  } catch {
    return undefined;
  }
}

function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * Watches an open campaign for what other programs do to its file. SQLite does not notice a file
 * that is copied over it, and would mix pages of the two. Such a copy also destroys the old bytes,
 * so a spare of them is taken at each pause.
 */
export class Mooring {
  readonly file: CampaignFile;
  readonly #descriptor: number;
  readonly #wasWritable: boolean;
  #stamp = '';
  #bearing: Bearing | null = null;
  /** The open file no longer holds what it did. Damage may be a copy that is still arriving. */
  #spoilt: 'overwritten' | 'damaged' | null = null;
  /** When it was last looked into, so that a damaged file is not checked again at each request. */
  #examined = '';
  #spare: Buffer | null = null;
  #pause: NodeJS.Timeout | undefined;

  constructor(file: CampaignFile) {
    this.file = file;
    this.#descriptor = refusing(file.path, () => openSync(file.path, 'r'));
    this.#wasWritable = isWritable(file.path);
    this.settle();
  }

  /** A connection that was made to a read-only file stays so. */
  get hasBecomeWritable(): boolean {
    return !this.#wasWritable && isWritable(this.file.path);
  }

  /** Null while the file is where it was, and only Doggers have written to it. */
  drift(): Drift | null {
    if (this.#spoilt === 'overwritten') return this.#spoilt;
    const [held, there] = [this.#stats(), statsAt(this.file.path)];
    if (!there) return held.nlink > 0n ? 'moved' : 'deleted';
    if (!isSameFile(held, there)) return 'replaced';
    const stamp = stampOf(held);
    if (stamp === this.#stamp) return null;
    if (this.#spoilt && stamp === this.#examined) return this.#spoilt;
    this.file.forgetPages();
    this.#spoilt = this.#spoiling();
    this.#examined = stamp;
    this.settle();
    return this.#spoilt;
  }

  /** Call it after each write, so that the write is not taken for another program's. */
  settle(): void {
    const stamp = stampOf(this.#stats());
    if (stamp === this.#stamp || this.#spoilt) return;
    this.#unlessRefused(() => {
      this.#bearing = this.#takeBearing();
      this.#stamp = stamp;
      clearTimeout(this.#pause);
      this.#pause = setTimeout(() => this.#takeSpare(), SPARE_AFTER_MS).unref();
    });
  }

  /** Whether this is the open file, under whatever name. */
  liesAt(path: string): boolean {
    const there = statsAt(path);
    return !this.#spoilt && there !== undefined && isSameFile(there, this.#stats());
  }

  /** Whether letting go of the file would be the end of what it held. */
  get isLastHold(): boolean {
    return this.#spoilt ? this.#spare !== null : this.#stats().nlink === 0n;
  }

  get canBeCopied(): boolean {
    return !this.#spoilt || this.#spare !== null;
  }

  /** The campaign as this Dogger last had it. */
  bytes(): Buffer {
    if (!this.#spoilt) return this.file.bytes();
    if (!this.#spare) throw refusalFor(this.file.path, 'replaced');
    return this.#spare;
  }

  close(): void {
    clearTimeout(this.#pause);
    this.file.close();
    closeSync(this.#descriptor);
  }

  #stats(): BigIntStats {
    return fstatSync(this.#descriptor, { bigint: true });
  }

  /** Under SQLite's lock, so that no commit is half done. */
  #takeBearing(): Bearing {
    return this.file.consult(({ past }) => {
      const commits = commitsIn(this.#descriptor);
      const stepId = past.newestId;
      const checksum = past.checksumOf(stepId);
      return { commits, stepId, checksum, revision: past.revision };
    });
  }

  #spoiling(): 'overwritten' | 'damaged' | null {
    try {
      if (this.#goesOn()) return null;
      return this.file.verify(NO_STEP_REBUILT).ok ? 'overwritten' : 'damaged';
    } catch (error) {
      if (error instanceof FileRefusal && error.fault === 'damaged') return 'damaged';
      throw error;
    }
  }

  /** Doggers only add commits, and never take a step out. */
  #goesOn(): boolean {
    const was = this.#bearing;
    if (!was) return true;
    const now = this.#takeBearing();
    if (now.commits > was.commits) {
      return this.file.consult(({ past }) => past.checksumOf(was.stepId)) === was.checksum;
    }
    if (now.commits < was.commits || now.revision !== was.revision) return false;
    // It has only been touched, unless it is a twin that has had as many other notes.
    const spare = this.#spare;
    return spare?.readUInt32BE(COMMITS_AT) !== was.commits || spare.equals(this.file.bytes());
  }

  #takeSpare(): void {
    this.#unlessRefused(() => {
      if (this.drift() !== null) return;
      this.#spare = this.#stats().size <= MOST_SPARE_BYTES ? this.file.bytes() : null;
    });
  }

  /** The next request meets the same trouble, and tells the player. */
  #unlessRefused(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
}
