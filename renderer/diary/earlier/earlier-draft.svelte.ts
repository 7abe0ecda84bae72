import type { Minute, PostPicture, RichText } from '../../../electron/api/types.ts';
import type { Sitting } from '../../campaign/sitting.svelte.ts';
import { call, messageOf } from '../../client.ts';
import { counted } from '../../words.ts';
import { offerBack } from '../writing/draft.ts';
import { NoteDraft } from '../writing/note-draft.svelte.ts';
import { dateTyped, putBack, type Earlier } from './earlier.ts';

export const MOST_POST_CHARACTERS = 100_000;
const MOST_TITLE_CHARACTERS = 200;
const MOST_CAPTION_CHARACTERS = 500;

function fileOf({ name }: PostPicture, base64: string): File {
  try {
    return new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name);
  } catch {
    // It is then refused by name, like any other file that is no picture.
    return new File([], name);
  }
}

/** A blog serves "IMG_12.JPG" as "img_12-1024x768.jpg". */
function stemOf(fileName: string): string {
  return fileName.toLowerCase().replace(/(-\d+x\d+)?(\.\w+)?$/, '');
}

/** An old post that is being brought in, or changed. It is in the file from its first letter. */
export class EarlierDraft {
  readonly #sitting: Sitting;
  readonly #was: Earlier | null;
  readonly #captions = new WeakMap<File, string>();
  #isKept = false;
  #reading: Promise<unknown> = Promise.resolve();

  readonly chapterId: string;
  readonly note: NoteDraft;
  title: string;
  /** As it is typed. The chapter keeps the last `day` that could be read. */
  date: string;
  day: Minute;
  /** A new chapter takes the date of the first post pasted that has one, unless one is typed. */
  dating: 'usual' | 'not in the post' | 'from the post' | 'chosen';
  dateProblem = $state<string | null>(null);
  pasteProblem = $state<string | null>(null);
  proof: RichText;
  /** The pictures of a pasted post that came only as addresses, and are yet to be added. */
  wanting = $state.raw<PostPicture[]>([]);

  constructor(sitting: Sitting, was: Earlier | null, usualDay: Minute) {
    this.#sitting = sitting;
    this.#was = was;
    this.chapterId = was?.chapter.id ?? crypto.randomUUID();
    this.title = $state(sitting.scribe.waiting(this.chapterId)?.words ?? was?.chapter.title ?? '');
    this.day = $state(was?.chapter.at ?? usualDay);
    this.date = $state(dateTyped(this.day));
    this.dating = $state(was ? 'chosen' : 'usual');
    this.proof = $state.raw(was?.note.text ?? []);
    const blank = { id: crypto.randomUUID(), markdown: '', sitting: null, photographs: [] };
    this.note = new NoteDraft(sitting, {
      ...(was?.note ?? blank),
      keeper: {
        captionFor: (file) => this.#captions.get(file) ?? '',
        saved: ({ text }) => (this.proof = text),
      },
    });
  }

  get isBlank(): boolean {
    const { text, photographs, waiting } = this.note;
    return `${this.title}${text}`.trim() === '' && photographs.length + waiting.length === 0;
  }

  /** The date and whatever was pasted have been read. */
  get settled(): Promise<unknown> {
    return this.#reading;
  }

  retitle(title: string): void {
    this.title = title;
    this.#keep();
  }

  redate(date: string): void {
    [this.date, this.dating] = [date, 'chosen'];
    this.#reading = this.#reading.then(() => this.#readDay(date));
  }

  /** The box has taken plain words by itself. */
  pasted(words: string): void {
    this.#reading = this.#reading.then(() => this.#takeDate(words));
  }

  type(markdown: string): void {
    if (!this.#isKept) this.#keep();
    this.note.type(markdown);
  }

  /** A file that the post was wanting brings its caption. */
  add(files: readonly File[]): void {
    for (const file of files) {
      const wanted = this.wanting.find(({ name }) => stemOf(name) === stemOf(file.name));
      if (!wanted || this.#captions.has(file)) continue;
      this.#captions.set(file, wanted.caption.slice(0, MOST_CAPTION_CHARACTERS));
      this.wanting = this.wanting.filter((other) => other !== wanted);
    }
    if (!this.#isKept) this.#keep();
    this.note.add(files);
  }

  /** `insert` puts the words in the box, which has room for so many more characters. */
  paste(html: string, room: number, insert: (markdown: string) => void): void {
    this.#reading = this.#reading.then(async () => {
      const wantsTitle = this.title.trim() === '';
      const post = await call('readPost', { html, wantsTitle }).catch(messageOf);
      this.pasteProblem = typeof post === 'string' ? post : null;
      if (typeof post === 'string') return;
      if (post.markdown.length > room) {
        this.pasteProblem =
          'Nothing was pasted: a chapter holds 100,000 characters. Bring that post in as two.';
        return;
      }
      if (post.title) this.retitle(post.title.slice(0, MOST_TITLE_CHARACTERS));
      if (post.markdown !== '') insert(post.markdown);
      this.#takePictures(post.pictures);
      await this.#takeDate(post.markdown);
    });
  }

  /** Says whether all is in the file, so that the sheet may be put away. */
  async finish(): Promise<boolean> {
    const sitting = this.#sitting;
    await this.#reading;
    if (!(await this.note.finish()) || !(await sitting.scribe.keeps(this.chapterId))) return false;
    if (!this.#was && this.#isKept && this.isBlank) {
      await sitting.attempt(call('eraseEarlier', this.#pair));
    }
    await this.#offerBack();
    await sitting.rereadLog();
    return true;
  }

  get #pair(): { id: string; chapterId: string; noteId: string } {
    return { id: this.#sitting.id, chapterId: this.chapterId, noteId: this.note.id };
  }

  #keep(): void {
    const heading = { ...this.#pair, title: this.title, date: dateTyped(this.day) };
    this.#isKept = true;
    this.#sitting.scribe.write(this.chapterId, this.title, (send) => send('keepEarlier', heading));
  }

  async #readDay(date: string): Promise<void> {
    if (date !== this.date) return;
    const read = await call('earlierDay', { id: this.#sitting.id, date }).catch(messageOf);
    if (date !== this.date) return;
    this.dateProblem = typeof read === 'string' ? read : null;
    if (typeof read === 'string') return;
    this.day = read.at;
    if (this.#was || this.#isKept) this.#keep();
  }

  async #takeDate(words: string): Promise<void> {
    const isDated = (): boolean => this.dating === 'chosen' || this.dating === 'from the post';
    if (isDated() || words.trim() === '') return;
    const text = `${this.title}\n${words}`.trim().slice(0, MOST_POST_CHARACTERS);
    const found = await call('dateOfPost', { id: this.#sitting.id, text }).catch(() => null);
    if (!found || isDated()) return;
    this.dating = found.date === null ? 'not in the post' : 'from the post';
    if (found.date === null) return;
    this.date = found.date;
    await this.#readDay(found.date);
  }

  #takePictures(pictures: readonly PostPicture[]): void {
    const files = pictures.flatMap((picture) => {
      if (picture.base64 === null) return [];
      const file = fileOf(picture, picture.base64);
      this.#captions.set(file, picture.caption.slice(0, MOST_CAPTION_CHARACTERS));
      return file;
    });
    if (files.length > 0) this.add(files);
    this.wanting = [...this.wanting, ...pictures.filter(({ base64 }) => base64 === null)];
  }

  async #offerBack(): Promise<void> {
    const [sitting, was] = [this.#sitting, this.#was];
    const { length } = this.wanting;
    const lacking =
      length > 0
        ? ` You have still to add ${counted(length, 'picture')} of ${this.title ? `“${this.title}”` : 'that post'}.`
        : '';
    const isAsItWas =
      was?.chapter.title === this.title &&
      was.chapter.at === this.day &&
      was.note.markdown === this.note.text;
    if (!was || isAsItWas) {
      if (lacking) sitting.notice ??= { text: lacking.trim() };
      return;
    }
    const photographBack = this.note.struckOut.size > 0 ? sitting.notice?.remedy?.act : undefined;
    await offerBack(sitting, `The chapter is changed.${lacking}`, async () => {
      await putBack(sitting, was);
      photographBack?.();
    });
  }
}
