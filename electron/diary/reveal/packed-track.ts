import type { TimedFix } from './types.ts';

/** Fixes in order of time. A plain list of them is one. */
export type Track = Pick<readonly TimedFix[], 'length' | 'at'> & {
  slice(from?: number, to?: number): TimedFix[];
};

const FIGURES = 3;

/** A long war has some 400,000 fixes. This holds them in less than a third of the room that lists would. */
export class PackedTrack implements Track {
  readonly length: number;
  readonly #figures: Float64Array;

  constructor(fixes: readonly TimedFix[]) {
    this.length = fixes.length;
    this.#figures = new Float64Array(fixes.length * FIGURES);
    for (const [index, fix] of fixes.entries()) this.#figures.set(fix, index * FIGURES);
  }

  at(index: number): TimedFix | undefined {
    const place = index < 0 ? index + this.length : index;
    return place >= 0 && place < this.length ? this.#fix(place) : undefined;
  }

  /** Both are counted from the start. */
  slice(from = 0, to = this.length): TimedFix[] {
    const length = Math.min(to, this.length) - from;
    return Array.from({ length }, (_, index) => this.#fix(from + index));
  }

  #fix(place: number): TimedFix {
    const [figures, first] = [this.#figures, place * FIGURES];
    return [figures[first] as number, figures[first + 1] as number, figures[first + 2] as number];
  }
}
