import { formatISO } from 'date-fns';
import type { Desk, KeptNote, Output, Photograph } from '../../../electron/api/types.ts';
import type { Sitting } from '../../campaign/sitting.svelte.ts';
import { call } from '../../client.ts';
import { captionOf, writeCaption } from '../../diary/writing/note-draft.svelte.ts';
import { redrawn } from '../../diary/writing/photographs.ts';

export interface Written {
  playedOn: string;
  text: string;
}

/** HND-4: one battle's sittings at the table, saved as they are typed. */
export class SittingBook {
  readonly #sitting: Sitting;
  readonly #battleId: string;
  saved = $state.raw<Output<'sittings'> | null>(null);
  #changed = false;

  constructor(sitting: Sitting, battleId: string) {
    this.#sitting = sitting;
    this.#battleId = battleId;
  }

  /** With whatever has been typed, and is still waiting for the file. */
  textOf({ id, text }: KeptNote): string {
    return this.#sitting.scribe.waiting(id)?.words ?? text;
  }

  captionOf(photograph: Photograph): string {
    return captionOf(this.#sitting, photograph);
  }

  write({ id: noteId, text: seen }: KeptNote, written: Written): void {
    const request = { id: this.#sitting.id, battleId: this.#battleId, noteId, ...written };
    this.#changed = true;
    this.#sitting.scribe.write(noteId, written.text, (send) => send('saveSitting', request), {
      seen,
    });
  }

  writeCaption(photograph: Photograph, caption: string): void {
    this.#changed = true;
    writeCaption(this.#sitting, photograph, caption);
  }

  async load(): Promise<void> {
    const sitting = this.#sitting;
    const request = call('sittings', { id: sitting.id, battleId: this.#battleId });
    this.saved = (await sitting.attempt(request)) ?? this.saved;
  }

  /** Begins one with today's date, and gives its ID. */
  async begin(): Promise<string | null> {
    const noteId = crypto.randomUUID();
    const playedOn = formatISO(Date.now(), { representation: 'date' });
    const saved = await this.#save(noteId, { playedOn, text: '' });
    await this.load();
    return saved ? noteId : null;
  }

  async remove({ id }: KeptNote, written: Written): Promise<void> {
    await this.flush();
    if (!(await this.#sitting.eraseNote(id))) return;
    await this.#offer('The sitting is deleted.', () => this.#save(id, written));
  }

  async addPhotograph(noteId: string, file: File): Promise<void> {
    const sitting = this.#sitting;
    const base64 = await sitting.attempt(redrawn(file));
    if (base64 === null) return;
    const photograph = { noteId, photographId: crypto.randomUUID(), base64 };
    await sitting.send(() => call('addPhotograph', { id: sitting.id, ...photograph }));
    await this.load();
  }

  async removePhotograph(photograph: Photograph): Promise<void> {
    const { id } = this.#sitting;
    await this.flush();
    const request = (): Promise<Desk> =>
      call('deletePhotograph', { id, photographId: photograph.id });
    if (!(await this.#sitting.send(request))) return;
    await this.#offer('The photograph is deleted.', () => this.#caption(photograph));
  }

  async flush(): Promise<void> {
    await this.#sitting.scribe.flush();
    if (!this.#changed) return;
    this.#changed = false;
    await this.#sitting.rereadLog();
  }

  async #offer(text: string, putBack: () => Promise<boolean>): Promise<void> {
    const act = (): void => void putBack().then(() => this.load());
    this.#sitting.notice = { text, remedy: { label: 'Put it back', act } };
    await this.load();
  }

  #save(noteId: string, written: Written): Promise<boolean> {
    const base = { id: this.#sitting.id, battleId: this.#battleId };
    return this.#sitting.send(() => call('saveSitting', { ...base, noteId, ...written }));
  }

  #caption({ id: photographId, caption }: Photograph): Promise<boolean> {
    const { id } = this.#sitting;
    return this.#sitting.send(() => call('captionPhotograph', { id, photographId, caption }));
  }
}
