import type { Signal, Tray } from '../../electron/api/types.ts';
import type { Sitting } from '../campaign/sitting.svelte.ts';
import { call } from '../client.ts';

export const TRAYS: Record<Tray, string> = {
  ships: 'Our ships',
  wireless: 'Wireless',
  shore: 'The shore',
  hearsay: 'Hearsay',
  sent: 'Sent by us',
};

const SIGNALS_AT_A_TIME = 40;

/** The pages of the signal log that have been read, under the filters that are set. */
export class SignalLog {
  /** Null for every report. Our own signals would swamp them. */
  tray = $state<Tray | null>(null);
  words = $state('');
  /** Null until the first page has come. */
  signals = $state.raw<Signal[] | null>(null);
  nextTurn = $state<number | null>(null);
  /** It is reading further back, for a search that has found little so far. */
  searching = $state(false);
  readonly #sitting: Sitting;
  /** An answer to any but the latest request is dropped. */
  #requests = 0;

  constructor(sitting: Sitting) {
    this.#sitting = sitting;
  }

  async read(fromTurn: number | null): Promise<void> {
    const request = ++this.#requests;
    const trays = this.tray
      ? [this.tray]
      : (Object.keys(TRAYS) as Tray[]).filter((tray) => tray !== 'sent');
    const query = { id: this.#sitting.id, trays, words: this.words };
    const earlier = fromTurn === null ? [] : (this.signals ?? []);
    const found: Signal[] = [];
    let nextTurn = fromTurn;
    do {
      const page = await this.#sitting.attempt(call('signals', { fromTurn: nextTurn, ...query }));
      if (request !== this.#requests) return;
      if (!page) break;
      found.push(...page.signals);
      this.signals = [...earlier, ...found];
      this.nextTurn = nextTurn = page.nextTurn;
      this.searching = true;
    } while (nextTurn !== null && found.length < SIGNALS_AT_A_TIME);
    this.searching = false;
  }
}

/** A report is known by its ID. Our own signals have none, and go by their place in the list. */
export function keyOf(signal: Signal, index: number): string {
  return signal.kind === 'received' ? signal.report.id : `sent ${index}`;
}
