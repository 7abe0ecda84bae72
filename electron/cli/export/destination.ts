import {
  appendFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { stemOf } from '../../diary/document.ts';
import type { Sheet } from '../../diary/press.ts';
import { Refusal } from '../../engine/refusal.ts';
import { refusing } from '../../store/faults.ts';
import { folded, hasExtension } from '../../store/file-names.ts';
import { isCampaign } from '../../store/header.ts';

const FAULTS: Record<string, string | undefined> = {
  EACCES: 'you do not have permission',
  EFBIG: 'it is larger than a file may be there',
  ENAMETOOLONG: 'its name is too long',
  ENOENT: 'its folder does not exist',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'a file stands where a folder should be',
  EROFS: 'its disk is read-only',
};
const INTERRUPTIONS = ['SIGINT', 'SIGTERM'] as const;

/** Where `--out` leads. Its file and pictures are put in place together, or not at all. */
export class Destination {
  readonly #typed: string;
  readonly #path: string;
  readonly #folder: string;

  /** It refuses what it can foresee, before any work is done. */
  constructor(typed: string) {
    this.#typed = typed;
    this.#path = this.#writing(() => (existsSync(typed) ? realpathSync(typed) : typed));
    this.#folder = dirname(this.#path);
    this.#writing(() => readdirSync(this.#folder));
    if (!existsSync(this.#path)) return;
    const found = statSync(this.#path);
    if (found.isDirectory()) throw this.#refusal('it is a folder');
    if (!found.isFile()) throw this.#refusal('it is not an ordinary file');
    if (hasExtension(this.#path) || refusing(typed, () => isCampaign(this.#path))) {
      throw new Refusal(`“${basename(typed)}” is a campaign, and the log would overwrite it.`);
    }
  }

  /** The beginning of its pictures' names. They replace only those of the file that it replaces. */
  freeStem(): string {
    const replaced = this.#writing(() =>
      existsSync(this.#path) ? readFileSync(this.#path, 'utf8') : '',
    );
    const its = new Set(replaced.match(/[a-z\d-]+\.(?:svg|png|jpg)/g));
    const taken = new Set(
      readdirSync(this.#folder)
        .map(folded)
        .filter((name) => !its.has(name))
        .map((name) => /^(.+)-\d+\.(?:svg|png|jpg)$/.exec(name)?.[1]),
    );
    const wanted = stemOf({ name: parse(this.#path).name, turns: null });
    let stem = wanted;
    for (let set = 2; taken.has(stem); set++) stem = `${wanted}-set-${set}`;
    return stem;
  }

  /** Gives the paths of the pictures. */
  async write(
    bytes: Uint8Array | AsyncIterable<Uint8Array>,
    pictures: AsyncIterable<Sheet>,
  ): Promise<string[]> {
    const drafts = this.#writing(() => mkdtempSync(join(this.#folder, '.dogger-')));
    const discard = (): void => rmSync(drafts, { recursive: true, force: true });
    const interrupted = (signal: NodeJS.Signals): void => {
      discard();
      process.kill(process.pid, signal);
    };
    const draft = (sheet: Sheet, flush = false): string => {
      this.#writing(() => appendFileSync(join(drafts, sheet.name), sheet.bytes, { flush }));
      return sheet.name;
    };
    for (const signal of INTERRUPTIONS) process.once(signal, interrupted);
    try {
      const names: string[] = [];
      for await (const picture of pictures) names.push(draft(picture));
      const name = basename(this.#path);
      for await (const chunk of bytes instanceof Uint8Array ? [bytes] : bytes)
        draft({ name, bytes: chunk });
      const own = draft({ name, bytes: new Uint8Array() }, true);
      this.#writing(() => this.#putInPlace(drafts, names, own));
      return names.map((name) => join(this.#folder, name));
    } finally {
      for (const signal of INTERRUPTIONS) process.off(signal, interrupted);
      discard();
    }
  }

  /** The file itself goes last, in one rename. Until then every move can be taken back. */
  #putInPlace(drafts: string, pictures: string[], own: string): void {
    const aside = join(drafts, '.replaced');
    mkdirSync(aside);
    const moves: [string, string][] = [];
    const move = (name: string, from: string, to: string): void => {
      renameSync(join(from, name), join(to, name));
      moves.push([join(from, name), join(to, name)]);
    };
    try {
      for (const name of pictures) {
        if (existsSync(join(this.#folder, name))) move(name, this.#folder, aside);
        move(name, drafts, this.#folder);
      }
      move(own, drafts, this.#folder);
    } catch (error) {
      for (const [from, to] of moves.reverse()) renameSync(to, from);
      throw error;
    }
  }

  #writing<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      throw this.#refusal(FAULTS[code ?? ''] ?? message);
    }
  }

  #refusal(cause: string): Refusal {
    return new Refusal(`The log cannot be written to “${this.#typed}”: ${cause}.`);
  }
}
