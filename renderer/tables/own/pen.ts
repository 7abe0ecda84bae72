import type { OwnSheet, Revision } from '../../../electron/api/types.ts';
import type { Sitting } from '../../campaign/sitting.svelte.ts';
import { call, messageOf } from '../../client.ts';
import { isOnACard } from '../../mishaps/mishaps.svelte.ts';
import type { Edit } from './edits.ts';

/** Wherever a table lies while it is being changed: in the campaign, or in a preview. */
export interface Holder {
  readonly sheet: OwnSheet | null;
  keep(sheet: OwnSheet): Promise<boolean> | boolean;
}

/** Makes changes one at a time, so that a field left for a button is kept before the button acts. */
export class Pen {
  readonly #sitting: Sitting;
  readonly #holder: Holder;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(sitting: Sitting, holder: Holder) {
    this.#sitting = sitting;
    this.#holder = holder;
  }

  /** Gives false, and tells the player why, if the work fails. */
  inTurn(work: () => Promise<boolean> | boolean): Promise<boolean> {
    const done = this.#queue.then(work).catch((error: unknown) => {
      if (!isOnACard(error)) this.#sitting.tell(messageOf(error));
      return false;
    });
    this.#queue = done;
    return done;
  }

  edit(edit: Edit, revision: Revision | null = null): Promise<boolean> {
    const tableId = this.#holder.sheet?.table.id;
    return this.inTurn(async () => {
      const before = this.#holder.sheet?.table;
      if (!before || before.id !== tableId) return false;
      const sheet = await call('reviseOwnTable', { table: edit(before), revision });
      this.#sitting.notice = null;
      return JSON.stringify(sheet.table) === JSON.stringify(before) || this.#holder.keep(sheet);
    });
  }

  revise(revision: Revision): Promise<boolean> {
    return this.edit((table) => table, revision);
  }

  /** Afterwards the field shows what was kept: Dogger's spelling, or the old value if refused. */
  async settle(
    field: HTMLInputElement | HTMLSelectElement,
    change: (typed: string) => Promise<boolean>,
    kept: () => string,
  ): Promise<void> {
    const typed = field.value;
    await change(typed);
    if (field.value === typed && field.isConnected) field.value = kept();
  }
}
