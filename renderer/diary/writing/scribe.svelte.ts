import { untrack } from 'svelte';
import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import type { MethodName } from '../../../electron/api/types.ts';
import { Failure, messageOf, type Call } from '../../client.ts';
import type { Pigeonhole } from '../../mishaps/storage.ts';

const PAUSE_MS = 400;
/** Someone who types without a pause is saved this often, and what was refused is tried again. */
const LONGEST_WAIT_MS = 2000;

export interface Particulars {
  /** What they are, for words that do not speak for themselves. */
  label?: string;
  /** What the box began with. With it, another window's words are never overwritten. */
  seen?: string;
}

interface Words extends Particulars {
  words: string;
  /** The call that was last made for them, from which it can be made again after a reload. */
  request?: { name: MethodName; input: object };
}

interface Errand extends Words {
  send: (call: Call) => Promise<unknown>;
}

/** Wordings that the file may have, and that the player has seen or written here. */
interface Known {
  saved?: string;
  unanswered?: string;
  overruled?: string;
}

export type Stash = (Words & { id: string; known: Known })[];

export interface Clash {
  id: string;
  theirs: string;
}

/** Takes what is typed to a campaign's file. It outlasts every box and screen, and a reload. */
export class Scribe {
  readonly #call: Call;
  readonly #stash: Pigeonhole<Stash> | undefined;
  readonly #waiting = new SvelteMap<string, Errand>();
  readonly #known: Record<string, Known> = {};
  #pause: ReturnType<typeof setTimeout> | undefined;
  #deadline: ReturnType<typeof setTimeout> | undefined;
  #last = Promise.resolve();
  /** Why the last attempt failed. */
  problem = $state<string | null>(null);
  /** The first of the words that another window has changed meanwhile. */
  clash = $state.raw<Clash | null>(null);
  /** What is new and still in its box, and so is not shown a second time among the leaves. */
  readonly inHand = new SvelteSet<string>();

  constructor(call: Call, stash?: Pigeonhole<Stash>) {
    this.#call = call;
    this.#stash = stash;
    for (const { id, known, ...words } of stash?.read() ?? []) {
      const { request } = words;
      if (!request) continue;
      this.#known[id] = known;
      this.#waiting.set(id, { ...words, send: (send) => send(request.name, request.input) });
    }
  }

  get unsaved(): string[] {
    return [...this.#waiting.values()].flatMap(({ label, words }) =>
      label ? `${label}: ${words}` : words || [],
    );
  }

  get busy(): boolean {
    return this.#waiting.size > 0;
  }

  get ids(): string[] {
    return untrack(() => [...this.#waiting.keys()]);
  }

  /** A box that is opened again must begin with these, and not with what the file has. */
  waiting(id: string): Words | undefined {
    return untrack(() => this.#waiting.get(id));
  }

  /** It takes the place of anything that is still waiting under that ID. */
  write(id: string, words: string, send: Errand['send'], particulars: Particulars = {}): void {
    // Words that carry on from unsaved ones were begun on whatever those were.
    const seen = this.waiting(id)?.seen ?? particulars.seen;
    this.#waiting.set(id, { ...particulars, ...(seen !== undefined && { seen }), words, send });
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => void this.flush(), PAUSE_MS);
    this.#flushInTime();
  }

  /** Every wording that a request under this ID may replace. */
  over(id: string, seen: string): string[] {
    const wordings = [seen, ...Object.values<string>({ ...this.#known[id] })];
    return wordings.filter((each, place) => wordings.indexOf(each) === place);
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
    if (!this.busy) return;
    for (const [id, errand] of this.#waiting) this.#send(id, errand, call).catch(() => undefined);
    this.#keepStash();
  }

  /** It gives the way to let go. */
  hold(id: string): () => void {
    untrack(() => this.inHand.add(id));
    return () => this.inHand.delete(id);
  }

  /** Ends a clash in favour of this window's words, or of the other's. */
  settle({ id, theirs }: Clash, winner: 'mine' | 'theirs'): Promise<void> {
    if (winner === 'mine') this.#known[id] = { ...this.#known[id], overruled: theirs };
    else this.#waiting.delete(id);
    return this.flush();
  }

  /** For a campaign that goes on in a copy, which has another ID and another scribe. */
  handOver(heir: Scribe, campaignId: string): Promise<void> {
    for (const [id, { request, words, send, ...particulars }] of [...this.#waiting]) {
      if (!request) continue;
      const input = { ...request.input, id: campaignId };
      heir.#known[id] = { ...this.#known[id] };
      heir.write(id, words, (call) => call(request.name, input), particulars);
      this.#waiting.delete(id);
    }
    void this.flush();
    this.#keepStash();
    return heir.flush();
  }

  giveUp(): void {
    this.#waiting.clear();
    [this.problem, this.clash] = [null, null];
    this.#keepStash();
  }

  #flushInTime(): void {
    this.#deadline ??= setTimeout(() => void this.flush(), LONGEST_WAIT_MS);
  }

  #send(id: string, errand: Errand, call: Call): Promise<unknown> {
    const guard = errand.seen === undefined ? {} : { over: this.over(id, errand.seen) };
    return errand.send((name, input) => {
      errand.request = { name, input: input as object };
      return call(name, Object.assign({}, input, guard));
    });
  }

  async #sendAll(): Promise<void> {
    const wasStashed = this.busy || this.problem !== null;
    let problem: string | null = null;
    let clash: Clash | null = null;
    for (const [id, errand] of [...this.#waiting]) {
      try {
        await this.#send(id, errand, this.#call);
        this.#known[id] = { saved: errand.words };
        if (this.#waiting.get(id) === errand) this.#waiting.delete(id);
      } catch (error) {
        problem = messageOf(error);
        if (!(error instanceof Failure)) continue;
        if (error.theirs !== undefined) clash ??= { id, theirs: error.theirs };
        if (error.fault === 'unanswered') {
          this.#known[id] = { ...this.#known[id], unanswered: errand.words };
        }
      }
    }
    this.problem = this.busy ? problem : null;
    this.clash = this.busy ? clash : null;
    if (wasStashed) this.#keepStash();
    if (this.problem !== null) this.#flushInTime();
  }

  #keepStash(): void {
    const stash = [...this.#waiting].flatMap(([id, { send, ...words }]) =>
      words.request ? { id, known: this.#known[id] ?? {}, ...words } : [],
    );
    this.#stash?.keep(stash.length > 0 ? stash : null);
  }
}
