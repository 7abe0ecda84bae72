import { minutesInDay } from 'date-fns/constants';
import { createContext } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { BookDay, Desk, DiaryContents, Leaf, Minute } from '../../../electron/api/types.ts';
import type { Sitting } from '../../campaign/sitting.svelte.ts';
import { call } from '../../client.ts';
import { EarlierDraft } from '../earlier/earlier-draft.svelte.ts';
import { isEarlier, type Earlier } from '../earlier/earlier.ts';
import { nextToRead, placeOf } from './paging.ts';
import type { Stretch } from './stretches.ts';

/** So many days on each side of those in sight are read ahead, so that they arrive at their size. */
const DAYS_AHEAD = 5;

/** A place to turn to. With no leaf it is `offsetPx` below the top of the day. */
export interface Destination {
  day: Minute;
  leafId?: string | null;
  offsetPx?: number;
}

export interface Found {
  leafId: string;
  words: string[];
  /** It was found in the words that lie under a rewrite. */
  inOriginal: boolean;
}

/** The diary as it lies open: its contents, the days that have been read, and the reader's place. */
export class Diary {
  readonly #sitting: Sitting;
  readonly #read = new SvelteMap<Minute, BookDay>();
  /** The days read since the last change. The others are shown as they were, until read again. */
  #fresh = new Set<Minute>();
  #desk: Desk;
  #caughtUp: Promise<unknown> = Promise.resolve();
  #reading = Promise.resolve();
  #lastInSight = 0;
  contents: DiaryContents;
  firstInSight = $state(0);
  destination = $state.raw<Destination | null>(null);
  /** The search's result that was last turned to. */
  found = $state.raw<Found | null>(null);
  showingDice = $state(false);
  showingHidden = $state(false);
  /** The leaf whose chart is being looked at, and the desk as it stood then. */
  past = $state.raw<{ leaf: Leaf; desk: Desk } | null>(null);
  sharing = $state.raw<{ stretch?: Stretch } | null>(null);
  /** The old post whose sheet lies over the book. */
  earlier = $state.raw<EarlierDraft | null>(null);

  private constructor(sitting: Sitting, desk: Desk, contents: DiaryContents) {
    this.#sitting = sitting;
    this.#desk = desk;
    this.contents = $state.raw(contents);
  }

  /** With no destination it opens at the present day. */
  static async open(sitting: Sitting, destination: Destination | null): Promise<Diary> {
    await sitting.scribe.flush();
    const { id, desk } = sitting;
    const at = destination?.day ?? desk.view.now;
    const [contents, days] = await Promise.all([
      call('diaryContents', { id }),
      call('diaryDays', { id, from: at - minutesInDay, to: at + minutesInDay }),
    ]);
    const diary = new Diary(sitting, desk, contents);
    diary.#keep(days, diary.#fresh);
    await diary.turnTo(destination ?? { day: diary.contents.today });
    return diary;
  }

  /** The chapter of the first day in sight. */
  get chapter(): DiaryContents['chapters'][number] | undefined {
    const at = this.contents.days[this.firstInSight]?.at ?? Infinity;
    const chapter = this.contents.chapters.findLast(({ day }) => day <= at);
    const hasEnded = chapter && isEarlier(chapter) && at >= this.contents.first && chapter.day < at;
    return hasEnded ? undefined : chapter;
  }

  day(at: Minute): BookDay | undefined {
    return this.#read.get(at);
  }

  async turnTo(destination: Destination): Promise<void> {
    const place = placeOf(this.contents.days, destination.day);
    this.firstInSight = this.#lastInSight = place;
    await this.#readAround(1);
    // The list may have reported another place meanwhile.
    await this.leavesAt(place);
    this.destination = destination;
  }

  /** Told by the list as it scrolls. */
  see(first: number, last: number): void {
    if (first === this.firstInSight && last === this.#lastInSight) return;
    this.firstInSight = first;
    this.#lastInSight = last;
    void this.readAhead();
  }

  async readAhead(): Promise<void> {
    await this.#readAround(1);
    await this.#readAround(DAYS_AHEAD);
  }

  /** Each move, and each piece of writing that is finished, lays a new desk. */
  async catchUp(): Promise<void> {
    const { desk } = this.#sitting;
    if (desk !== this.#desk) {
      this.#desk = desk;
      this.#caughtUp = this.#caughtUp.then(() => this.#readAgain());
    }
    await this.#caughtUp;
  }

  /** The leaves of a day, by its place in the contents, whether or not it is in sight. */
  readonly leavesAt = async (place: number): Promise<Leaf[]> => {
    const at = this.contents.days[place]?.at;
    if (at === undefined) return [];
    if (!this.#fresh.has(at)) await this.#fetch(at, at);
    return this.day(at)?.leaves ?? [];
  };

  async lookBack(leaf: Leaf): Promise<void> {
    const { id } = this.#sitting;
    const desk = await this.#sitting.attempt(call('deskAtLeaf', { id, leafId: leaf.id }));
    if (desk) this.past = { leaf, desk };
  }

  /** A new chapter begins with the date of the last one brought in, or else the latest that will do. */
  async openEarlier(was: Earlier | null): Promise<void> {
    const sitting = this.#sitting;
    const day =
      this.earlier?.day ?? (await sitting.attempt(call('earlierDay', { id: sitting.id })))?.at;
    if (day !== undefined) this.earlier = new EarlierDraft(sitting, was, day);
  }

  /** Null takes the mark away. */
  async markPosted(leafId: string | null): Promise<void> {
    await this.#sitting.attempt(call('markPosted', { id: this.#sitting.id, leafId }));
    await this.#sitting.rereadLog();
  }

  async #readAgain(): Promise<void> {
    const contents = await this.#sitting.attempt(call('diaryContents', { id: this.#sitting.id }));
    if (!contents) return;
    this.contents = contents;
    this.#fresh = new Set();
    await this.#readAround(1);
    void this.readAhead();
  }

  /** One request at a time, each for where the reader is by then, so a long drag asks for little. */
  #readAround(margin: number): Promise<void> {
    this.#reading = this.#reading.then(async () => {
      for (;;) {
        const { days } = this.contents;
        const first = Math.min(this.firstInSight, days.length - 1) - margin;
        const near = days.slice(Math.max(0, first), this.#lastInSight + margin + 1);
        const run = nextToRead(near, this.#fresh);
        if (!run || !(await this.#fetch(run.from, run.to))) return;
      }
    });
    return this.#reading;
  }

  async #fetch(from: Minute, to: Minute): Promise<boolean> {
    const fresh = this.#fresh;
    const days = await this.#sitting.attempt(call('diaryDays', { id: this.#sitting.id, from, to }));
    this.#keep(days ?? [], fresh);
    return days !== null && days.length > 0;
  }

  #keep(days: readonly BookDay[], fresh: Set<Minute>): void {
    for (const day of days) {
      this.#read.set(day.at, day);
      fresh.add(day.at);
    }
  }
}

export const [getDiary, setDiary] = createContext<Diary>();
