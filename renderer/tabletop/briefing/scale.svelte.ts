import type { GroundScale, ScaleSheet, TypedScale } from '../../../electron/api/types.ts';
import type { Sitting } from '../../campaign/sitting.svelte.ts';
import { call, type Call } from '../../client.ts';
import { Unsaved } from '../unsaved.ts';

/** HND-4: the player's ground scale and table, as he types them. */
export class Scale {
  readonly #campaignId: string;
  typed: TypedScale;
  read: GroundScale;
  readonly unsaved: Unsaved;

  constructor(sitting: Sitting, sheet: ScaleSheet) {
    this.#campaignId = sitting.id;
    this.unsaved = new Unsaved(sitting.scribe, 'ground scale');
    this.typed = $state({ ...sheet.typed, ...this.unsaved.waiting });
    this.read = $state.raw(sheet.read);
    // It is his from another file, and can be borrowed again if this one will not take it.
    if (sheet.borrowed) this.#save(call).catch(() => undefined);
  }

  set(part: keyof TypedScale, typed: string): void {
    this.typed[part] = typed;
    const label = part === 'scale' ? 'Ground scale' : 'Table';
    this.unsaved.set(part, typed, (send) => this.#save(send), { label });
  }

  async #save(send: Call): Promise<void> {
    this.read = (await send('saveGroundScale', { id: this.#campaignId, ...this.typed })).read;
  }
}
