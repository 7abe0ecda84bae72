import type { Call } from '../client.ts';
import type { Particulars, Scribe } from '../diary/writing/scribe.svelte.ts';

/** The boxes of one paper, which the campaign's scribe takes to the file as they are typed in. */
export class Unsaved {
  readonly #scribe: Scribe;
  readonly #prefix: string;

  constructor(scribe: Scribe, paper: string) {
    this.#scribe = scribe;
    this.#prefix = `${paper}: `;
  }

  /** By box, what an earlier visit typed and could not save. */
  get waiting(): Record<string, string> {
    const ids = this.#scribe.ids.filter((id) => id.startsWith(this.#prefix));
    return Object.fromEntries(
      ids.map((id) => [id.slice(this.#prefix.length), this.#scribe.waiting(id)?.words ?? '']),
    );
  }

  set(
    key: string,
    words: string,
    send: (call: Call) => Promise<unknown>,
    particulars: Particulars,
  ): void {
    this.#scribe.write(this.#prefix + key, words, send, particulars);
  }

  /** Says whether all is now in the file. */
  async flush(): Promise<boolean> {
    await this.#scribe.flush();
    return Object.keys(this.waiting).length === 0;
  }
}
