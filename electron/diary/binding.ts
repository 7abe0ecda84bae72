import { isEarlier } from '../engine/campaign/writing.ts';
import type { BookDay, Leaf } from './book/leaves.ts';
import { blocksOf, withoutHiddenMarks, type Frame } from './blocks.ts';
import type { Block, Chapter, DocumentRequest, LogDocument, Picture } from './document.ts';
import type { TrackChart } from './drawings/types.ts';
import { stowed } from './stowing.ts';

function chartOf(charts: readonly TrackChart[]): TrackChart {
  return {
    from: charts[0]?.from ?? 0,
    to: charts.at(-1)?.to ?? 0,
    legs: charts.flatMap(({ legs }) => legs),
    marks: charts.flatMap(({ marks }) => marks),
  };
}

function picturesIn(blocks: readonly Block[]): Picture[] {
  return blocks.flatMap((block) => (block.kind === 'picture' ? [block.picture] : []));
}

/**
 * Binds days into chapters as they come. A day's blocks and tracks are stowed, and
 * fetched when a format asks for them, so that years of them need never be unpacked at once.
 */
export class Binding {
  readonly #request: Omit<DocumentRequest, 'days'> & { stem: string };
  #chapter: Chapter = { title: null, days: [] };
  readonly #chapters = [this.#chapter];
  readonly #pictures: Picture[] = [];
  readonly #sailed: { isPlayed: boolean; chart: () => TrackChart }[] = [];
  #framed = 0;
  #wasEarlier = false;

  constructor(request: Omit<DocumentRequest, 'days'> & { stem: string }) {
    this.#request = request;
  }

  get pictures(): Picture[] {
    return this.#pictures;
  }

  get chapters(): Chapter[] {
    return this.#chapters.filter(({ title, days }) => title !== null || days.length > 0);
  }

  get chart(): LogDocument['chart'] {
    const played = this.#sailed.filter(({ isPlayed }) => isPlayed);
    return chartOf((played.length > 0 ? played : this.#sailed).map(({ chart }) => chart()));
  }

  /** The first turn ends the last of the earlier chapters, and the scenario names what follows. */
  add(whole: BookDay): void {
    const day = withoutHiddenMarks(whole);
    const { leaves, sailed } = day;
    const isPlayed = leaves.length === 0 || !leaves.every(isEarlier);
    this.#sailed.push({ isPlayed, chart: stowed(sailed) });
    let blocks: Block[] = [];
    for (const leaf of leaves) {
      if (leaf.kind === 'chapter' || (this.#wasEarlier && !isEarlier(leaf))) {
        this.#sew(day, blocks);
        blocks = [];
        const { title } = leaf.kind === 'chapter' ? leaf : this.#request.scenario;
        this.#chapters.push((this.#chapter = { title, days: [] }));
      }
      this.#wasEarlier = isEarlier(leaf);
      blocks.push(...this.#blocksOf(leaf, day));
    }
    this.#sew(day, blocks);
  }

  #blocksOf(leaf: Leaf, { at }: BookDay): Block[] {
    if (leaf.kind === 'chapter' || ('hidden' in leaf && leaf.hidden)) return [];
    const dated = isEarlier(leaf) ? { ...leaf, turn: 0 } : leaf;
    return blocksOf(dated, at, this.#request.dice, this.#frame);
  }

  readonly #frame: Frame = (caption, subject) => {
    if (!this.#request.pictures) return [];
    const number = ++this.#framed;
    const name = `${this.#request.stem}-${String(number).padStart(2, '0')}`;
    return [{ number, name, caption, subject }];
  };

  #sew({ at, heading }: BookDay, blocks: Block[]): void {
    if (blocks.length === 0) return;
    const fetch = this.#fetcher(stowed(blocks));
    this.#chapter.days.push(dayOf(at, heading, fetch));
    for (const [place, picture] of picturesIn(blocks).entries()) {
      this.#pictures.push(pictureOf(picture, place, fetch));
    }
  }

  /** A sea's backdrop is the same every day, so it is not put away with each. */
  #fetcher(kept: () => Block[]): () => Block[] {
    const { sea } = this.#request;
    return () => {
      const blocks = kept();
      for (const { subject } of picturesIn(blocks)) {
        if (sea && subject.kind === 'chart') subject.backdrop = sea.daily;
      }
      return blocks;
    };
  }
}

// These two stand apart, so that their closures hold nothing of the day but the way to fetch it.

function dayOf(at: number, heading: string, fetch: () => Block[]): Chapter['days'][number] {
  return {
    at,
    heading,
    get blocks() {
      return fetch();
    },
  };
}

function pictureOf(
  { number, name, caption }: Picture,
  place: number,
  fetch: () => Block[],
): Picture {
  return {
    number,
    name,
    caption,
    get subject() {
      return (picturesIn(fetch())[place] as Picture).subject;
    },
  };
}
