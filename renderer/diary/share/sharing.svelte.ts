import type {
  DiaryContents,
  FormatOffer,
  Habit,
  Input,
  Output,
  Preview,
  Stretch,
} from '../../../electron/api/types.ts';
import { call, messageOf } from '../../client.ts';
import { copy, download, print, type Printed, type Progress } from './hand-over.ts';

type Choices = Habit & { viewer: string; stretch: Stretch };

/** One opening of the share dialog. */
export class Sharing {
  readonly id: string;
  readonly offer: Output<'sharing'>;
  contents: DiaryContents;
  choices: Choices;
  preview = $state.raw<Preview | null>(null);
  /** The preview is of earlier choices. */
  stale = $state(true);
  /** Every part of the text, once it is known. A long stretch's preview has only the first. */
  parts = $state.raw<string[] | null>(null);
  /** The parts that have been copied. */
  copied = $state.raw<number[]>([]);
  progress = $state.raw<Progress | null>(null);
  said = $state('');
  problem = $state('');
  saved = $state(false);
  /** Where the posted mark stood before it was moved from here. */
  markWas = $state.raw<{ leafId: string | null } | null>(null);
  #job: AbortController | null = null;

  private constructor(
    id: string,
    offer: Output<'sharing'>,
    contents: DiaryContents,
    stretch: Stretch,
  ) {
    this.id = id;
    this.offer = offer;
    this.contents = $state.raw(contents);
    this.choices = $state.raw({ ...offer.habit, viewer: offer.own, stretch });
  }

  static async open(id: string, stretch: Stretch): Promise<Sharing> {
    const found = await Promise.all([call('sharing', { id }), call('diaryContents', { id })]);
    const sharing = new Sharing(id, ...found, stretch);
    void sharing.choose({});
    return sharing;
  }

  get format(): FormatOffer {
    const { formats } = this.offer;
    return formats.find(({ id }) => id === this.choices.format) as FormatOffer;
  }

  get ready(): boolean {
    return !this.stale && !this.progress && (this.preview?.proofs.length ?? 0) > 0;
  }

  /** A post is copied, its pictures are saved, and then it is marked. */
  get next(): 'copy' | 'save' | 'mark' {
    const { part } = this.format;
    const isPasted = part !== null && part !== 'file';
    const copiedAll = this.copied.length === this.parts?.length;
    if (isPasted && !copiedAll) return 'copy';
    return this.saved || (copiedAll && !this.preview?.pictureCount) ? 'mark' : 'save';
  }

  /** The first that has not been copied or, when all have, the first. */
  get nextPart(): number {
    return Math.max(0, this.parts?.findIndex((_, index) => !this.copied.includes(index)) ?? 0);
  }

  async choose(change: Partial<Choices>): Promise<void> {
    this.stop();
    const choices = (this.choices = { ...this.choices, ...change });
    Object.assign(this, { stale: true, parts: null, copied: [], saved: false, markWas: null });
    await this.#attempt(async () => {
      const [preview, contents] = await Promise.all([
        call('preview', this.#order),
        change.viewer ? call('diaryContents', { id: this.id, viewer: change.viewer }) : null,
      ]);
      if (contents?.viewer === this.choices.viewer) this.contents = contents;
      if (choices !== this.choices) return;
      const parts = preview.days.shown === preview.days.all ? preview.parts : null;
      Object.assign(this, { preview, parts, stale: false });
    });
  }

  moveEnd(end: Partial<Stretch>): void {
    void this.choose({ stretch: { ...this.choices.stretch, ...end } });
  }

  copy(index = this.nextPart): Promise<void> {
    return this.#attempt(async () => {
      this.parts ??= await this.#partsPrinted();
      const text = this.parts?.[index];
      if (!this.parts || text === undefined) return;
      await copy(text, this.format.mediaType);
      this.copied = [...this.copied.filter((each) => each !== index), index];
      const { length } = this.parts;
      const what = length > 1 ? ` ${this.format.part ?? 'part'} ${index + 1} of ${length}` : '';
      const pictures = this.next === 'save' ? ' Now save its pictures.' : '';
      this.said = `Copied${what}, and ready to paste.${pictures}`;
      if (this.copied.length === length) await call('shared', this.#order);
    });
  }

  save(): Promise<void> {
    return this.#attempt(async () => {
      const printed = await this.#print('file');
      if (!printed) return;
      download(printed);
      this.said = `“${printed.fileName}” is ready.`;
      this.saved = true;
      await call('shared', this.#order);
    });
  }

  stop(): void {
    this.#job?.abort();
  }

  /** The dialog goes on showing the same entries, though they are no longer unposted. */
  markPosted(): Promise<void> {
    return this.#attempt(async () => {
      const leaves = this.preview?.leaves;
      if (!leaves) return;
      const was = { leafId: this.contents.posted?.leafId ?? null };
      await this.#mark(leaves.last);
      const stretch = { from: { leafId: leaves.first }, to: { leafId: leaves.last } };
      if (this.choices.stretch.from === 'unposted') this.choices = { ...this.choices, stretch };
      this.markWas = was;
      this.said = 'Marked as posted. Your next post will begin where this one ends.';
    });
  }

  unmark(): Promise<void> {
    return this.#attempt(async () => {
      await this.#mark(this.markWas?.leafId ?? null);
      this.markWas = null;
      this.said = 'The mark is back where it was.';
    });
  }

  get #order(): Input<'preview'> {
    return { id: this.id, ...this.choices };
  }

  async #mark(leafId: string | null): Promise<void> {
    const posted = await call('markPosted', { id: this.id, viewer: this.choices.viewer, leafId });
    this.contents = { ...this.contents, posted };
  }

  async #partsPrinted(): Promise<string[] | null> {
    const printed = await this.#print('list');
    return printed && (JSON.parse(await printed.blob.text()) as string[]);
  }

  async #print(into: Input<'print'>['into']): Promise<Printed | null> {
    const { signal } = (this.#job = new AbortController());
    this.progress = { stage: 'reading', done: 0, of: 0, inWords: 'Opening the diary…' };
    try {
      const printed = await print({ into, ...this.#order }, signal, (now) => (this.progress = now));
      return signal.aborted ? null : printed;
    } finally {
      this.progress = null;
    }
  }

  async #attempt(work: () => Promise<void>): Promise<void> {
    this.said = this.problem = '';
    try {
      await work();
    } catch (error) {
      this.problem = messageOf(error);
    }
  }
}
