import { SvelteSet } from 'svelte/reactivity';
import type { NoteLeaf, Photograph, Where } from '../../../electron/api/types.ts';
import type { Sitting } from '../../campaign/sitting.svelte.ts';
import { call, messageOf, type Call } from '../../client.ts';
import { offerBack, Words, type Draft } from './draft.ts';
import { redrawn } from './photographs.ts';

/** A note, in the diary or in the log beside the chart. */
export interface OwnNote extends Pick<NoteLeaf, 'id' | 'markdown' | 'sitting'> {
  photographs: Photograph[];
  /** For a note that is part of something else, and so stays when it is emptied. */
  keeper?: { captionFor: (file: File) => string; saved: (note: NoteLeaf) => void };
}

type Captioned = Pick<Photograph, 'id' | 'caption'>;

export async function deleteNote(sitting: Sitting, note: OwnNote): Promise<boolean> {
  const base = { id: sitting.id, noteId: note.id };
  if (!(await sitting.scribe.keeps(note.id))) return false;
  const over = sitting.scribe.over(note.id, note.markdown);
  const where = await sitting.attempt(call('eraseNote', { ...base, over }));
  if (!where) {
    // Another window may have changed it.
    await sitting.rereadLog();
    return false;
  }
  await offerBack(sitting, 'The note is deleted.', () =>
    call('writeNote', { ...base, markdown: note.markdown, where }),
  );
  return true;
}

export function captionOf({ scribe }: Sitting, { id, caption }: Captioned): string {
  return scribe.waiting(id)?.words ?? caption;
}

export function writeCaption(sitting: Sitting, was: Captioned, caption: string): void {
  const request = { id: sitting.id, photographId: was.id, caption };
  sitting.scribe.write(was.id, caption, (send) => send('writeCaption', request), {
    label: 'Caption',
    seen: was.caption,
  });
}

/** A note that is being written, with its photographs. */
export class NoteDraft implements Draft {
  readonly #sitting: Sitting;
  readonly #note: OwnNote;
  readonly #words: Words;
  #adding = Promise.resolve();
  #albumChanged = false;
  readonly id: string;
  photographs: Photograph[];
  /** The photographs that will leave the file when the note is finished. */
  readonly struckOut = new SvelteSet<string>();
  waiting = $state.raw<File[]>([]);
  fullSize = $state(false);

  /** A new note goes `where` it is told, or else at the present. */
  constructor(sitting: Sitting, note: OwnNote | null, where?: Where) {
    this.#sitting = sitting;
    this.#note = note ?? { id: crypto.randomUUID(), markdown: '', sitting: null, photographs: [] };
    this.id = this.#note.id;
    this.photographs = $state(
      this.#note.photographs.map((each) => ({ ...each, caption: captionOf(sitting, each) })),
    );
    const base = { id: sitting.id, noteId: this.id };
    this.#words = new Words(sitting, {
      id: this.id,
      initial: this.#note.markdown,
      gone: 'The note’s words are deleted.',
      save: (markdown, send) =>
        !note && markdown === '' && this.photographs.length + this.waiting.length === 0
          ? send('eraseNote', base)
          : send('writeNote', { ...base, markdown, where }).then(note?.keeper?.saved),
    });
  }

  get text(): string {
    return this.#words.text;
  }

  type(text: string): void {
    this.#words.type(text);
  }

  /** One that is refused is named, and the rest are still added. */
  add(files: readonly File[]): void {
    this.waiting = [...this.waiting, ...files];
    this.#adding = this.#adding.then(async () => {
      const refusals: string[] = [];
      for (let file = this.waiting[0]; file; file = this.waiting[0]) {
        await this.#attach(file).catch((error: unknown) => {
          refusals.push(messageOf(error));
          this.#sitting.notice = { text: refusals.join(' ') };
        });
        this.waiting = this.waiting.slice(1);
      }
    });
  }

  leaveOutTheRest(): void {
    this.waiting = this.waiting.slice(0, 1);
  }

  caption(photograph: Photograph, caption: string): void {
    writeCaption(this.#sitting, photograph, caption);
    photograph.caption = caption;
    this.#albumChanged = true;
  }

  moveEarlier(index: number): void {
    this.photographs.splice(index - 1, 0, ...this.photographs.splice(index, 1));
    this.#albumChanged = true;
    const order = { noteId: this.id, photographIds: this.photographs.map(({ id }) => id) };
    this.#sitting.scribe.write(`order of ${this.id}`, '', (send) =>
      send('arrangePhotographs', { id: this.#sitting.id, ...order }),
    );
  }

  async finish(): Promise<boolean> {
    while (this.waiting.length > 0) await this.#adding;
    await this.#sitting.scribe.flush();
    const struckOut = this.photographs.filter(({ id }) => this.struckOut.has(id));
    const isEmpty = this.#words.blank && struckOut.length === this.photographs.length;
    const stays = this.#note.sitting ?? this.#note.keeper;
    if (isEmpty && !stays && (this.#note.markdown !== '' || struckOut.length > 0)) {
      return deleteNote(this.#sitting, this.#note);
    }
    // A note that was begun for a photograph which then failed has nothing to keep.
    if (isEmpty && this.#albumChanged) this.type('');
    if (!(await this.#words.finish())) return false;
    for (const photograph of struckOut) if (!(await this.#detach(photograph))) return false;
    if (this.#albumChanged) await this.#sitting.rereadLog();
    return true;
  }

  async #attach(file: File): Promise<void> {
    const base64 = await redrawn(file, this.fullSize);
    const { id, scribe } = this.#sitting;
    // A photograph needs its note to be in the file, with or without words.
    this.type(this.text);
    this.#albumChanged = true;
    await scribe.flush();
    const photograph = { noteId: this.id, photographId: crypto.randomUUID(), base64 };
    const added = await call('attachPhotograph', { id, ...photograph }).catch((error: unknown) => {
      throw new Error(`“${file.name}” was not added. ${messageOf(error)}`);
    });
    this.photographs.push(added);
    const [shown, caption] = [this.photographs.at(-1), this.#note.keeper?.captionFor(file)];
    if (shown && caption) this.caption(shown, caption);
  }

  async #detach(photograph: Photograph): Promise<boolean> {
    const sitting = this.#sitting;
    const request = call('detachPhotograph', { id: sitting.id, photographId: photograph.id });
    if (!(await sitting.attempt(request))) return false;
    await offerBack(sitting, 'The photograph is deleted.', () => this.#caption(photograph, call));
    return true;
  }

  #caption({ id: photographId, caption }: Photograph, send: Call): Promise<unknown> {
    return send('writeCaption', { id: this.#sitting.id, photographId, caption });
  }
}
