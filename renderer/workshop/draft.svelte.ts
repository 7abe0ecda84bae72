import type { ContentsOf, DocumentNoun } from '../../electron/api/types.ts';
import { messageOf, type Call } from '../client.ts';
import { copyOf, sharing } from './copies.ts';
import { stash, stashed, unstash } from './stash.ts';

const PAUSE_MS = 400;
/** Someone who types without a pause is saved this often, and what was refused is tried again. */
const LONGEST_WAIT_MS = 2000;
const MOST_STEPS = 300;

export interface Filing {
  noun: DocumentNoun;
  name: string;
}

export type DraftOf<Noun extends DocumentNoun> = Draft<ContentsOf<Noun>>;

/** A document that lies open. Each change can be undone, and goes to its file by itself. */
export class Draft<Contents> {
  readonly filing: Filing;
  readonly #call: Call;
  #contents: Contents;
  #inFile: Contents;
  #revision: string;
  #past = $state.raw<Contents[]>([]);
  #future = $state.raw<Contents[]>([]);
  #gesture: string | undefined;
  #pause: ReturnType<typeof setTimeout> | undefined;
  #deadline: ReturnType<typeof setTimeout> | undefined;
  #last = Promise.resolve();
  /** Why the last attempt to save failed. */
  problem = $state<string | null>(null);

  /** Whatever was left unsaved when the page last closed comes back, as a step that can be undone. */
  constructor(call: Call, filing: Filing, filed: { contents: Contents; revision: string }) {
    this.#call = call;
    this.filing = filing;
    this.#contents = $state.raw(filed.contents);
    this.#inFile = $state.raw(filed.contents);
    this.#revision = filed.revision;
    const left = stashed(filing);
    if (left.contents) this.replace(left.contents as Contents);
    if (this.saved) unstash(filing);
    // Another window may have changed the file since, and must not be overwritten.
    else this.#revision = left.revision ?? filed.revision;
  }

  /** It is replaced, and never altered. Parts that a change leaves alone keep their identity. */
  get contents(): Contents {
    return this.#contents;
  }

  get saved(): boolean {
    return this.#contents === this.#inFile;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Changes in a row that name the same `gesture`, such as typing in one box, are one step to undo. */
  replace(contents: Contents, gesture?: string): void {
    const next = sharing(this.#contents, contents);
    if (next === this.#contents) return;
    if (gesture === undefined || gesture !== this.#gesture) {
      this.#past = [...this.#past.slice(1 - MOST_STEPS), this.#contents];
    }
    this.#future = [];
    this.#show(next, gesture);
  }

  /** The edit is made on a copy. */
  change(edit: (contents: Contents) => unknown, gesture?: string): void {
    const contents = copyOf(this.#contents);
    edit(contents);
    this.replace(contents, gesture);
  }

  undo(): void {
    const contents = this.#past.at(-1);
    if (contents === undefined) return;
    this.#past = this.#past.slice(0, -1);
    this.#future = [...this.#future, this.#contents];
    this.#show(contents);
  }

  redo(): void {
    const contents = this.#future.at(-1);
    if (contents === undefined) return;
    this.#future = this.#future.slice(0, -1);
    this.#past = [...this.#past, this.#contents];
    this.#show(contents);
  }

  /** Says whether all is now in the file. Requests go one at a time, so older never replaces newer. */
  async flush(): Promise<boolean> {
    clearTimeout(this.#pause);
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
    await (this.#last = this.#last.then(() => this.#save()));
    return this.saved;
  }

  /** For a page that is closing, and cannot wait for an answer. */
  part(callInParting: Call): void {
    if (this.saved) return;
    stash(this.filing, { contents: this.#contents, revision: this.#revision });
    const request = { ...this.filing, revision: this.#revision, contents: this.#contents };
    callInParting('saveDocument', request).catch(() => undefined);
  }

  /** Files what could not be saved as a document of its own, and gives that one's name. */
  async saveAsCopy(): Promise<string> {
    const { name } = await this.#call('copyDocument', { ...this.filing, contents: this.#contents });
    await this.giveUp();
    return name;
  }

  /** Drops whatever has not reached the file. */
  async giveUp(): Promise<void> {
    this.#contents = this.#inFile;
    await this.flush();
  }

  #show(contents: Contents, gesture?: string): void {
    this.#contents = contents;
    this.#gesture = gesture;
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => void this.flush(), PAUSE_MS);
    this.#flushInTime();
  }

  #flushInTime(): void {
    this.#deadline ??= setTimeout(() => void this.flush(), LONGEST_WAIT_MS);
  }

  async #save(): Promise<void> {
    const contents = this.#contents;
    try {
      if (!this.saved) {
        const request = { ...this.filing, revision: this.#revision, contents };
        this.#revision = (await this.#call('saveDocument', request)).revision;
        this.#inFile = contents;
      }
      this.problem = null;
      if (this.saved) unstash(this.filing);
    } catch (error) {
      this.problem = messageOf(error);
      stash(this.filing, { contents: this.#contents, revision: this.#revision });
      this.#flushInTime();
    }
  }
}
