import type { Sitting } from '../../campaign/sitting.svelte.ts';
import type { Call } from '../../client.ts';

/** Words in a box. */
export interface Draft {
  readonly id: string;
  readonly text: string;
  type(text: string): void;
  /** Says whether all is in the file, so that the box may close. */
  finish(): Promise<boolean>;
}

/** How one kind of words is kept. */
export interface Keeping {
  id: string;
  initial: string;
  /** The empty text takes them out of the file. */
  save: (text: string, call: Call) => Promise<unknown>;
  /** What the player is told when they are taken out. Null if none of them were his. */
  gone: string | null;
}

/** Tells the player what has gone, and lets him have it back. */
export async function offerBack(
  sitting: Sitting,
  text: string,
  putBack: () => Promise<unknown>,
): Promise<void> {
  const act = (): void => void sitting.attempt(putBack()).then(() => sitting.rereadLog());
  sitting.notice = { text, remedy: { label: 'Put it back', act } };
  await sitting.rereadLog();
}

export class Words implements Draft {
  readonly #sitting: Sitting;
  readonly #keeping: Keeping;
  #touched: boolean;
  readonly id: string;
  text: string;

  constructor(sitting: Sitting, keeping: Keeping) {
    this.#sitting = sitting;
    this.#keeping = keeping;
    this.id = keeping.id;
    const waiting = sitting.scribe.waiting(keeping.id);
    this.text = waiting?.words ?? keeping.initial;
    this.#touched = waiting !== undefined;
  }

  get blank(): boolean {
    return this.text.trim() === '';
  }

  /** The old words stay in the file under an emptied box, until he can be offered them back. */
  type(text: string): void {
    this.text = text;
    this.#touched = true;
    this.#write(this.blank ? this.#keeping.initial : text);
  }

  async finish(): Promise<boolean> {
    if (!this.#touched) return true;
    if (this.blank && this.#keeping.initial !== '') return this.erase();
    if (!(await this.#sitting.scribe.keeps(this.id))) return false;
    this.#touched = false;
    await this.#sitting.rereadLog();
    return true;
  }

  async erase(): Promise<boolean> {
    const sitting = this.#sitting;
    const { initial, gone } = this.#keeping;
    if (!(await this.#keep(''))) return false;
    this.#touched = false;
    await (gone === null
      ? sitting.rereadLog()
      : offerBack(sitting, gone, () => this.#keep(initial)));
    return true;
  }

  #keep(text: string): Promise<boolean> {
    this.#write(text);
    return this.#sitting.scribe.keeps(this.id);
  }

  #write(text: string): void {
    const { save, initial: seen } = this.#keeping;
    this.#sitting.scribe.write(this.id, text, (call) => save(text, call), { seen });
  }
}
