import type { DocumentNoun, Output } from '../../electron/api/types.ts';
import { call, messageOf } from '../client.ts';
import { base64Of } from '../start/campaign-files.ts';
import { forgetDraft, giveAway, saveDrafts } from './documents.ts';

export type Listed = Output<'listDocuments'>['documents'][number];

/** The documents of one kind, and what can be done to them without opening one. */
export class Listing {
  readonly #noun: DocumentNoun;
  drawer = $state.raw<Output<'listDocuments'> | null>(null);
  /** The names of those with changes that are not in their files. */
  unsaved = $state.raw<string[]>([]);
  problem = $state<string | null>(null);
  news = $state.raw<{ text: string; undo?: () => Promise<void> } | null>(null);

  constructor(noun: DocumentNoun) {
    this.#noun = noun;
  }

  /** Does it, says why if it cannot, and reads the list again. */
  async attempt(act: () => Promise<unknown> = () => Promise.resolve()): Promise<void> {
    const noun = this.#noun;
    const complain = (error: unknown): null => {
      this.problem = messageOf(error);
      return null;
    };
    this.problem = null;
    this.news = null;
    const filings = (await saveDrafts()).map(({ filing }) => filing);
    this.unsaved = filings.filter((each) => each.noun === noun).map(({ name }) => name);
    await act().catch(complain);
    this.drawer = (await call('listDocuments', { noun }).catch(complain)) ?? this.drawer;
  }

  copy({ name, title }: Listed): Promise<void> {
    return this.attempt(async () => {
      await call('copyDocument', { noun: this.#noun, name });
      this.news = { text: `“${title}” is copied.` };
    });
  }

  give({ name }: Listed): Promise<void> {
    return this.attempt(() => giveAway({ noun: this.#noun, name }));
  }

  discard({ name, title }: Listed): Promise<void> {
    const noun = this.#noun;
    return this.attempt(async () => {
      const discarded = await call('discardDocument', { noun, name });
      await forgetDraft({ noun, name });
      this.news = {
        text: `“${title}” is discarded.`,
        undo: () => this.attempt(() => call('restoreDocument', { noun, ...discarded })),
      };
    });
  }

  take(file: File): Promise<void> {
    const noun = this.#noun;
    const mostMb = this.drawer?.mostMb ?? Infinity;
    return this.attempt(async () => {
      if (file.size > mostMb * 1e6) {
        throw new Error(`“${file.name}” is over ${mostMb} MB, which is the most for such a file.`);
      }
      await call('takeDocument', { noun, name: file.name, base64: await base64Of(file) });
      this.news = { text: `A copy of “${file.name}” has joined the list.` };
    });
  }
}
