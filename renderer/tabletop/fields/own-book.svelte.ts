import type { OwnEntry, OwnField, OwnFields } from '../../../electron/api/types.ts';
import type { Sitting } from '../../campaign/sitting.svelte.ts';
import { call, type Call } from '../../client.ts';
import { particulars } from '../../words.ts';
import { Unsaved } from '../unsaved.ts';

export const KINDS: Record<OwnField['kind'], { label: string; example: string }> = {
  number: { label: 'A number', example: '12' },
  track: { label: 'A track of boxes', example: '12, or 3 of 12' },
  text: { label: 'A text', example: '' },
};

/** HND-4: the player's own fields, and each ship's values, saved as he types. */
export class OwnBook {
  readonly #sitting: Sitting;
  /** As the file has them. */
  saved: OwnFields;
  /** What he has typed on this visit. A slow answer must never overwrite it. */
  readonly #typed: Record<string, string>;
  readonly #edited = $state<Record<string, OwnField>>({});
  readonly #values: Unsaved;
  readonly #fields: Unsaved;

  constructor(sitting: Sitting, saved: OwnFields) {
    this.#sitting = sitting;
    this.saved = $state.raw(saved);
    this.#values = new Unsaved(sitting.scribe, 'own values');
    this.#fields = new Unsaved(sitting.scribe, 'own fields');
    this.#typed = $state(this.#values.waiting);
  }

  get fields(): OwnFields['fields'] {
    return this.saved.fields.map((field) => ({ ...field, ...this.#edited[field.id] }));
  }

  typed(fieldId: string, holderId: string): string {
    const saved = this.saved.values[holderId]?.find((value) => value.fieldId === fieldId);
    return this.#typed[`${fieldId}/${holderId}`] ?? saved?.typed ?? '';
  }

  write(entry: OwnEntry): void {
    const key = `${entry.fieldId}/${entry.holderId}`;
    this.#typed[key] = entry.typed;
    const label = this.fields.find(({ id }) => id === entry.fieldId)?.name ?? 'A value';
    const save = async (send: Call): Promise<void> => {
      this.saved = await send('saveOwnValues', { id: this.#sitting.id, values: [entry] });
    };
    this.#values.set(key, entry.typed, save, { label });
  }

  add(field: OwnField): Promise<boolean> {
    return this.#take(call('saveOwnField', { id: this.#sitting.id, field }));
  }

  /** A field keeps its old name while the box is empty. */
  change({ id, name, kind, usual }: OwnField): void {
    this.#edited[id] = { id, name, kind, usual };
    const before = this.saved.fields.find((field) => field.id === id)?.name ?? name;
    const field = { id, kind, usual, name: name.trim() || before };
    const save = async (send: Call): Promise<void> => {
      this.saved = await send('saveOwnField', { id: this.#sitting.id, field });
    };
    this.#fields.set(id, particulars(field.name, usual), save, { label: 'Your field' });
  }

  async remove(fieldId: string): Promise<void> {
    const sitting = this.#sitting;
    await this.flush();
    const field = this.saved.fields.find(({ id }) => id === fieldId);
    if (!field || !(await this.#take(call('deleteOwnField', { id: sitting.id, fieldId })))) return;
    const remedy = { label: 'Put it back', act: () => void this.add(field) };
    sitting.notice = { text: `“${field.name}” is deleted, with its values.`, remedy };
  }

  async flush(): Promise<boolean> {
    return (await this.#fields.flush()) && this.#values.flush();
  }

  async #take(request: Promise<OwnFields>): Promise<boolean> {
    const saved = await this.#sitting.attempt(request);
    if (saved) this.saved = saved;
    return saved !== null;
  }
}
