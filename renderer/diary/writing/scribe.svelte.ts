import { untrack } from 'svelte';
import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import { messageOf, type Call } from '../../client.ts';

const PAUSE_MS = 400;
/** Someone who types without a pause is saved this often, and what was refused is tried again. */
const LONGEST_WAIT_MS = 2000;

interface Errand {
  words: string;
  send: (call: Call) => Promise<unknown>;
}

/** Takes what is typed in the diary to the file. It outlasts every box and screen. */
export class Scribe {
  readonly #call: Call;
  readonly #waiting = new SvelteMap<string, Errand>();
  #pause: ReturnType<typeof setTimeout> | undefined;
  #deadline: ReturnType<typeof setTimeout> | undefined;
  #last = Promise.resolve();
  /** Why the last attempt failed. */
  problem = $state<string | null>(null);
  /** What is new and still in its box, and so is not shown a second time among the leaves. */
  readonly inHand = new SvelteSet<string>();

  constructor(call: Call) {
    this.#call = call;
  }

  get unsaved(): string[] {
    return [...this.#waiting.values()].map(({ words }) => words);
  }

  get busy(): boolean {
    return this.#waiting.size > 0;
  }

  /** It takes the place of anything that is still waiting under that ID. */
  write(id: string, words: string, send: Errand['send']): void {
    this.#waiting.set(id, { words, send });
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => void this.flush(), PAUSE_MS);
    this.#flushInTime();
  }

  /** Requests go one at a time, so that older words never replace newer. */
  flush(): Promise<void> {
    clearTimeout(this.#pause);
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
    this.#last = this.#last.then(() => this.#sendAll());
    return this.#last;
  }

  /** Flushes, and says whether what was written under this ID is now in the file. */
  async keeps(id: string): Promise<boolean> {
    await this.flush();
    return !this.#waiting.has(id);
  }

  /** For a page that is closing, and cannot wait for one answer before the next request. */
  sendAtOnce(call: Call): void {
    for (const { send } of this.#waiting.values()) send(call).catch(() => undefined);
  }

  /** It gives the way to let go. */
  hold(id: string): () => void {
    untrack(() => this.inHand.add(id));
    return () => this.inHand.delete(id);
  }

  giveUp(): void {
    this.#waiting.clear();
    this.problem = null;
  }

  #flushInTime(): void {
    this.#deadline ??= setTimeout(() => void this.flush(), LONGEST_WAIT_MS);
  }

  async #sendAll(): Promise<void> {
    let problem: string | null = null;
    for (const [id, errand] of [...this.#waiting]) {
      try {
        await errand.send(this.#call);
        if (this.#waiting.get(id) === errand) this.#waiting.delete(id);
      } catch (error) {
        problem = messageOf(error);
      }
    }
    this.problem = this.busy ? problem : null;
    if (this.problem !== null) this.#flushInTime();
  }
}
