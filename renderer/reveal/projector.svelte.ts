import { createContext } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type {
  Highlight,
  KeyedMoment,
  Minute,
  RevealOutline,
  RevealSpan,
  ThreadStep,
} from '../../electron/api/types.ts';
import type { Sitting } from '../campaign/sitting.svelte.ts';
import { call } from '../client.ts';

export const SIGHTS = ['truth', 'ours', 'theirs'] as const;
export type Sight = (typeof SIGHTS)[number];

/** Hours of the war to a second. */
export const PACES = [1, 3, 8, 24];
/** Up to this pace, play rests for a moment at each highlight. */
const MOST_RESTING_PACE = 3;
const REST_MS = 1800;
/** A window that has been hidden does not make up the time that it missed. */
const LONGEST_FRAME_MS = 250;

interface Place {
  at: Minute;
  sight: Sight;
  key: number | null;
}

/** A battle's replay takes the reveal off the screen, and it is found again as it was left. */
const LEFT_AT = new WeakMap<Sitting, Record<string, Place>>();

/** The showing of one reveal: the minute, whose chart it is, and the spans fetched so far. */
export class Projector {
  readonly outline: RevealOutline;
  at: Minute;
  sight = $state<Sight>('truth');
  pace = $state(3);
  playing = $state(false);
  /** The moment that lies open, with its thread on the chart. */
  opened = $state.raw<KeyedMoment | null>(null);
  /** The step of its thread that the chart has been sent to. */
  step = $state.raw<ThreadStep | null>(null);
  readonly #sitting: Sitting;
  readonly #subject: string | null;
  readonly #spans = new SvelteMap<number, RevealSpan>();
  readonly #asked: Record<number, Promise<RevealSpan | null> | undefined> = {};
  #frame = 0;
  readonly #index = $derived.by(() => this.#indexAt(this.at));
  readonly #storyIndex = $derived.by(() => this.#indexAt(this.opened?.at ?? this.at));

  constructor(sitting: Sitting, subject: string | null, outline: RevealOutline) {
    this.#sitting = sitting;
    this.#subject = subject;
    this.outline = outline;
    const left = LEFT_AT.get(sitting)?.[this.#name];
    this.at = $state(outline.from);
    if (left) this.sight = left.sight;
    this.goTo(left?.at ?? outline.from);
    const highlight = outline.highlights.find(({ key }) => key === left?.key);
    if (highlight) void this.visit(highlight);
  }

  get #name(): string {
    return `${this.#sitting.desk.revision} ${this.#subject ?? ''}`;
  }

  get #lastIndex(): number {
    const { from, to, spanMin } = this.outline;
    return Math.max(0, Math.ceil((to - from) / spanMin) - 1);
  }

  /** Undefined while it is on its way. */
  get span(): RevealSpan | undefined {
    return this.#spans.get(this.#index);
  }

  /** Those of the days about the open moment, or else about the minute shown. */
  get moments(): KeyedMoment[] | undefined {
    const index = this.#storyIndex;
    if (!this.#spans.has(index)) return undefined;
    return [index - 1, index, index + 1].flatMap((each) => this.#spans.get(each)?.moments ?? []);
  }

  goTo(at: Minute): void {
    const { from, to } = this.outline;
    this.at = Math.min(to, Math.max(from, at));
    const index = this.#indexAt(this.at);
    void this.#fetch(index);
    if (index > 0) void this.#fetch(index - 1);
    if (index < this.#lastIndex) void this.#fetch(index + 1);
  }

  look(sight: Sight): void {
    this.sight = sight;
  }

  scrubTo(at: Minute): void {
    this.pause();
    this.opened = null;
    this.goTo(at);
  }

  open(moment: KeyedMoment): void {
    this.pause();
    this.opened = moment;
    this.step = null;
    this.goTo(moment.at);
  }

  follow(step: ThreadStep): void {
    this.step = step;
    this.goTo(step.at);
  }

  async visit({ at, key }: Pick<Highlight, 'at' | 'key'>): Promise<void> {
    const span = await this.#fetch(this.#indexAt(at));
    const moment = span?.moments.find((each) => each.key === key);
    if (moment) this.open(moment);
  }

  /** To the next highlight, or the one before. */
  skip(by: 1 | -1): void {
    const { opened, at } = this;
    const isBeyond = (each: Highlight): boolean =>
      by * (opened ? each.key - opened.key : each.at - at) > 0;
    const { highlights } = this.outline;
    const next = by > 0 ? highlights.find(isBeyond) : highlights.findLast(isBeyond);
    if (next) void this.visit(next);
  }

  toggle(): void {
    if (this.playing) {
      this.pause();
      return;
    }
    if (this.at >= this.outline.to) this.goTo(this.outline.from);
    this.opened = null;
    this.playing = true;
    this.#play(performance.now());
  }

  pause(): void {
    this.playing = false;
    cancelAnimationFrame(this.#frame);
  }

  leave(): void {
    this.pause();
    const place = { at: this.at, sight: this.sight, key: this.opened?.key ?? null };
    LEFT_AT.set(this.#sitting, { [this.#name]: place });
  }

  /** `from` may be still to come, while play rests. */
  #play(from: number): void {
    this.#frame = requestAnimationFrame((now) => {
      if (now <= from || !this.span) {
        this.#play(Math.max(from, now));
        return;
      }
      const next = this.at + (Math.min(now - from, LONGEST_FRAME_MS) / 1000) * this.pace * 60;
      const rest = this.outline.highlights.find(({ at }) => this.at < at && at <= next);
      const resting = rest !== undefined && this.pace <= MOST_RESTING_PACE;
      this.goTo(resting ? rest.at : next);
      if (this.at >= this.outline.to) this.pause();
      else this.#play(resting ? now + REST_MS : now);
    });
  }

  #indexAt(at: Minute): number {
    const { from, spanMin } = this.outline;
    return Math.min(this.#lastIndex, Math.max(0, Math.floor((at - from) / spanMin)));
  }

  #fetch(index: number): Promise<RevealSpan | null> {
    const input = { id: this.#sitting.id, subject: this.#subject, index };
    return (this.#asked[index] ??= this.#sitting.attempt(call('revealSpan', input)).then((span) => {
      if (span) this.#spans.set(index, span);
      else this.#asked[index] = undefined;
      return span;
    }));
  }
}

export const [getProjector, setProjector] = createContext<Projector>();
