import type { DiaryFilters, DiaryHits, DiaryKind } from '../../../electron/api/types.ts';
import { messageOf, type Call } from '../../client.ts';

const PAUSE_MS = 120;

interface Sought {
  text: string;
  ship?: string;
  force?: string;
  square?: string;
  kind?: DiaryKind;
  order: 'newest' | 'oldest';
}

/** What is being looked for in the diary, and what has been found so far. */
export class Search {
  readonly #id: string;
  readonly #call: Call;
  #pause: ReturnType<typeof setTimeout> | undefined;
  /** An answer is wanted only if nothing has been asked since. */
  #asked = 0;
  sought = $state.raw<Sought>({ text: '', order: 'newest' });
  found = $state.raw<DiaryHits | null>(null);
  filters = $state.raw<DiaryFilters | null>(null);
  busy = $state(false);
  problem = $state<string | null>(null);

  constructor(id: string, call: Call) {
    this.#id = id;
    this.#call = call;
  }

  get filterCount(): number {
    const { ship, force, square, kind } = this.sought;
    return [ship, force, square, kind].filter(Boolean).length;
  }

  get active(): boolean {
    return this.sought.text.trim() !== '' || this.filterCount > 0;
  }

  change(change: Partial<Sought>): void {
    this.sought = { ...this.sought, ...change };
    clearTimeout(this.#pause);
    this.#asked++;
    this.problem = null;
    this.busy = this.active;
    if (this.active) this.#pause = setTimeout(() => void this.#ask(null), PAUSE_MS);
    else this.found = null;
  }

  clear(): void {
    this.sought = { text: '', order: this.sought.order };
    this.change({});
  }

  async more(): Promise<void> {
    if (!this.busy && this.found && this.found.next !== null) await this.#ask(this.found);
  }

  /** The diary has changed. The old results stand until as many are read again, so he keeps his place. */
  async refresh(): Promise<void> {
    clearTimeout(this.#pause);
    if (this.active) await this.#ask(null, this.found?.hits.length);
  }

  async listFilters(): Promise<void> {
    try {
      this.filters = await this.#call('diaryFilters', { id: this.#id });
    } catch (error) {
      this.problem = messageOf(error);
    }
  }

  async #ask(soFar: DiaryHits | null, leastHits = 0): Promise<void> {
    const asked = ++this.#asked;
    this.busy = true;
    const request = { id: this.#id, ...this.sought, from: soFar?.next ?? undefined };
    const page = await this.#call('searchDiary', request).catch(messageOf);
    if (asked !== this.#asked) return;
    this.busy = false;
    if (typeof page === 'string') {
      this.problem = page;
      return;
    }
    const found = { ...page, hits: [...(soFar?.hits ?? []), ...page.hits] };
    if (found.next !== null && found.hits.length < leastHits) await this.#ask(found, leastHits);
    else this.found = found;
  }
}
