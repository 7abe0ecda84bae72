import { SvelteMap } from 'svelte/reactivity';
import type { Input, Letter } from '../../../../electron/api/types.ts';
import { call, messageOf } from '../../../client.ts';
import type { Conduct } from '../../conduct.svelte.ts';

/** The unsealed letter of each captain. Every pause in the typing puts it in the file. */
export class Drafts {
  problem = $state<string | null>(null);
  readonly #conduct: Conduct;
  readonly #drafts = new SvelteMap<number, Letter>();

  constructor(conduct: Conduct) {
    this.#conduct = conduct;
  }

  /** One that could not be saved before a reload is newer than the file's. */
  of(ship: number): Letter | undefined {
    const waiting = this.#conduct.sitting.scribe.waiting(this.#idOf(ship))?.request?.input;
    return (waiting as Input<'keepLetterDraft'> | undefined)?.draft ?? this.#drafts.get(ship);
  }

  /** Fetches those of whoever has the screen. What has been typed here is newer. */
  async load(): Promise<void> {
    const { sitting, battleId, seat } = this.#conduct;
    try {
      for (const draft of await call('letterDrafts', { id: sitting.id, battleId, seat })) {
        if (!this.#drafts.has(draft.from)) this.#drafts.set(draft.from, draft);
      }
      this.problem = null;
    } catch (error) {
      this.problem = messageOf(error);
    }
  }

  keep(draft: Letter): void {
    const { sitting, battleId } = this.#conduct;
    const seen = this.#drafts.get(draft.from)?.text ?? '';
    this.#drafts.set(draft.from, draft);
    sitting.scribe.write(
      this.#idOf(draft.from),
      draft.text,
      (send) => send('keepLetterDraft', { id: sitting.id, battleId, draft }),
      { label: 'Your letter', seen },
    );
  }

  flush(): void {
    void this.#conduct.sitting.scribe.flush();
  }

  #idOf(ship: number): string {
    return `letter of ${ship} in ${this.#conduct.battleId}`;
  }
}
