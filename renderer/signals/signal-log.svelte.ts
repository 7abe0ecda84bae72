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

/** The pages of the signal log that have been read, under the filters that are set. */
export class SignalLog {
  /** Null for every report. Our own signals would swamp them. */
  tray = $state<Tray | null>(null);
  words = $state('');
  /** Null until the first page has come. */
  signals = $state.raw<Signal[] | null>(null);
  nextTurn = $state<number | null>(null);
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
    const query = { id: this.#sitting.id, fromTurn, trays, words: this.words };
    const page = await this.#sitting.attempt(call('signals', query));
    if (!page || request !== this.#requests) return;
    this.signals = [...(fromTurn === null ? [] : (this.signals ?? [])), ...page.signals];
    this.nextTurn = page.nextTurn;
  }
}

/** A report is known by its ID. Our own signals have none, and go by their place in the list. */
export function keyOf(signal: Signal, index: number): string {
  return signal.kind === 'received' ? signal.report.id : `sent ${index}`;
}
