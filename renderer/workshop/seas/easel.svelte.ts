import { createContext } from 'svelte';
import type { Output, Point, Sea, SeaDocument, SeaReport } from '../../../electron/api/types.ts';
import { call, messageOf } from '../../client.ts';
import type { DraftOf } from '../draft.svelte.ts';
import { likeCell, samplesOf } from './colours.ts';
import { regridded, type Layout } from './layout.ts';
import {
  hasSquare,
  isSamePin,
  pinsOf,
  squaresAlong,
  squaresIn,
  withPin,
  withPinChanged,
  withSquares,
  type Patch,
  type Pin,
  type PinId,
  type PinKind,
} from './marks.ts';
import { FIRST_COAST, repainted, SANDS, WATER, type Paint, type Painting } from './painting.ts';
import { bitmapOf, pictured } from './picture.ts';

export const STEPS = ['Map', 'Scale', 'Land', 'Coasts', 'Ports', 'Waters', 'Try it'] as const;
export type Step = (typeof STEPS)[number];
export type Tool = 'colour' | 'piece' | 'brush' | 'squares';
export type Ground = 'water' | 'land' | 'sands';
export type Terms = Output<'seaTerms'>;

const SURVEY_PAUSE_MS = 350;

/** What goes on while the pointer is held down and moved. */
export type Drag = (to: Point) => void;

/** A sea that is being worked on, and the tools in hand. Places are in squares. */
export class Easel {
  readonly terms: Terms;
  readonly #draft: DraftOf<'sea'>;
  #strokes = 0;
  #coast = $state(0);
  #patch = $state<Patch>('northern');
  #pin = $state.raw<PinId | null>(null);
  #tool = $state<Tool>('colour');
  step = $state<Step>('Map');
  ground = $state<Ground>('water');
  brushCells = $state(7);
  tolerance = $state(24);
  everywhere = $state(false);
  placing = $state<PinKind>('port');
  /** A pin has just been put down, and wants its name. */
  naming = $state(false);
  /** The two places between which a distance is known. */
  ruler = $state.raw<Point[]>([]);
  bitmap = $state.raw<ImageBitmap | null>(null);
  report = $state.raw<SeaReport | null>(null);
  /** The sea that the report is on. */
  surveyed = $state.raw<Sea | null>(null);
  notice = $state<{ text: string; problem: boolean } | null>(null);
  /** A place that the board is to bring into view. */
  sought = $state.raw<Point | null>(null);

  constructor(draft: DraftOf<'sea'>, terms: Terms) {
    this.#draft = draft;
    this.terms = terms;
    if (draft.contents.jpeg === null) this.ground = 'land';
    const jpeg = $derived(draft.contents.jpeg);
    $effect(() => this.#unpack(jpeg));
    $effect(() => this.#survey(this.sea));
  }

  get sea(): Sea {
    return this.#draft.contents.sea;
  }

  /** Each of these may be taken away by an undo. */
  get coast(): number {
    return Math.min(this.#coast, this.sea.coasts.length - 1);
  }

  set coast(index: number) {
    this.#coast = index;
  }

  get patch(): Patch {
    return typeof this.#patch === 'number' && !this.sea.waters[this.#patch]
      ? 'northern'
      : this.#patch;
  }

  set patch(patch: Patch) {
    this.#patch = patch;
  }

  get pin(): Pin | null {
    return pinsOf(this.sea).find((pin) => isSamePin(pin, this.#pin)) ?? null;
  }

  set pin(pin: PinId | null) {
    this.#pin = pin;
  }

  get tool(): Tool {
    return this.#tool === 'colour' && !this.sea.picture ? 'brush' : this.#tool;
  }

  set tool(tool: Tool) {
    this.#tool = tool;
  }

  get isPainting(): boolean {
    return this.step === 'Land' || this.step === 'Coasts';
  }

  get worksInSquares(): boolean {
    return this.step === 'Waters' || (this.isPainting && this.tool === 'squares');
  }

  /** Whether a drag on the grid paints. Otherwise it pans. */
  get strokes(): boolean {
    return this.worksInSquares || (this.isPainting && this.tool === 'brush');
  }

  goTo(step: Step): void {
    if (step === 'Coasts' && this.step !== step && !this.strokes) this.tool = 'piece';
    if (step === 'Land' && this.#tool === 'piece' && this.sea.picture) this.tool = 'colour';
    this.step = step;
    this.notice = null;
    this.ruler = [];
  }

  put(sea: Sea, gesture?: string): void {
    this.notice = null;
    this.#draft.replace({ ...this.#draft.contents, sea }, gesture);
  }

  set(changes: Partial<Sea>, gesture?: string): void {
    this.put({ ...this.sea, ...changes }, gesture);
  }

  regrid(layout: Layout): void {
    this.put(regridded(this.sea, layout, this.terms.limits));
  }

  /** Shows whatever it throws. */
  async attempt(work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.notice = { text: messageOf(error), problem: true };
    }
  }

  takePicture(file: File): Promise<void> {
    return this.attempt(async () => {
      const document = await pictured(() => this.sea, file, this.terms.limits);
      this.#replace(document);
      [this.tool, this.ground] = ['colour', 'water'];
    });
  }

  removePicture(): void {
    this.#replace({ sea: { ...this.sea, picture: null }, jpeg: null });
  }

  /** A click, or the Enter key. */
  press(at: Point): void {
    if (this.step === 'Scale') this.ruler = [...(this.ruler.length < 2 ? this.ruler : []), at];
    else if (this.strokes) this.beginStroke(at);
    else if (this.isPainting) this.put(repainted(this.sea, (painting) => this.#fill(painting, at)));
    else if (this.step === 'Ports') void this.attempt(() => this.#place(at));
  }

  /** The whole stroke is one step to undo. One that begins on a marked square rubs out. */
  beginStroke(start: Point): Drag {
    const gesture = `stroke ${++this.#strokes}`;
    const marks = !hasSquare(squaresIn(this.sea, this.patch), start);
    let from = start;
    const drag: Drag = (to) => {
      const squares = squaresAlong(this.sea, from, to);
      const cellsOf = (painting: Painting): Iterable<number> =>
        this.tool === 'brush'
          ? painting.stroke(from, to, this.brushCells)
          : squares.flatMap((square) => [...painting.square(square)]);
      const sea = this.isPainting
        ? repainted(this.sea, (painting) => painting.apply(cellsOf(painting), this.#paint()))
        : withSquares(this.sea, this.patch, squares, marks);
      this.put(sea, gesture);
      from = to;
    };
    drag(start);
    return drag;
  }

  beginMoving(pin: PinId): Drag {
    const gesture = `stroke ${++this.#strokes}`;
    this.pin = pin;
    return (at) => this.put(withPinChanged(this.sea, pin, { at }), gesture);
  }

  #replace(document: SeaDocument): void {
    this.notice = null;
    this.#draft.replace(document);
  }

  #paint(): Paint {
    const land = FIRST_COAST + this.coast;
    if (this.step === 'Coasts') return (held) => (held >= FIRST_COAST ? land : held);
    if (this.ground === 'land') return (held) => (held >= FIRST_COAST ? held : land);
    return () => (this.ground === 'water' ? WATER : SANDS);
  }

  #fill(painting: Painting, at: Point): void {
    const { held } = painting;
    const first = painting.cellAt(at);
    if (first === null) return;
    const samples = this.tool === 'colour' && this.bitmap && samplesOf(this.bitmap, this.sea);
    const matches = samples
      ? likeCell(samples, first, this.tolerance)
      : (cell: number) => held[cell] === held[first];
    const cells =
      samples && this.everywhere
        ? [...held.keys()].filter(matches)
        : painting.reach(first, matches);
    painting.apply(cells, this.#paint());
  }

  #place(at: Point): void {
    const { placing: kind, terms } = this;
    const others = kind === 'gate' ? [] : pinsOf(this.sea).filter((pin) => pin.kind === kind);
    const most = kind === 'port' ? terms.limits.ports : terms.limits.landmarks;
    if (others.length >= most) throw new Error(`A sea can have at most ${most} ${kind}s.`);
    this.put(withPin(this.sea, kind, at));
    this.pin = { kind, index: others.length };
    this.naming = true;
  }

  #unpack(jpeg: string | null): () => void {
    let isWanted = true;
    this.bitmap = null;
    if (jpeg !== null) {
      void this.attempt(async () => {
        const bitmap = await bitmapOf(jpeg);
        if (isWanted) this.bitmap = bitmap;
      });
    }
    return () => (isWanted = false);
  }

  #survey(sea: Sea): () => void {
    const ask = async (): Promise<void> => {
      const report = await call('surveySea', { sea });
      if (sea === this.sea) [this.report, this.surveyed] = [report, sea];
    };
    const timer = setTimeout(() => void this.attempt(ask), SURVEY_PAUSE_MS);
    return () => clearTimeout(timer);
  }
}

export const [getEasel, setEasel] = createContext<Easel>();
