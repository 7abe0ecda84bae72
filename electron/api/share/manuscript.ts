import { setImmediate } from 'node:timers/promises';
import type { BookDay } from '../../diary/book/leaves.ts';
import type { DocumentRequest } from '../../diary/document.ts';
import type { Progress } from '../../diary/press.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { CampaignFile } from '../../store/campaign-file.ts';
import { Reader } from '../diary/reader.ts';
import { paintedSeaOf } from '../seas/picture.ts';
import { nameOf } from '../shelf.ts';
import { boundsOf, daysWithin, type Bounds, type Stretch } from './stretch.ts';

/** The file is free between batches, and the host answers the page. */
const DAYS_IN_A_BATCH = 12;

export interface Selection extends Pick<DocumentRequest, 'viewer' | 'dice' | 'pictures'> {
  stretch: Stretch;
  /** The campaign's ID, if it is for the page, which fetches a sea's picture for itself. */
  shownAs?: string | undefined;
}

/** All that an export is made from: a stretch of one view of the diary, and its photographs. */
export class Manuscript {
  readonly request: Omit<DocumentRequest, 'days'>;
  readonly #reader: Reader;
  readonly #bounds: Bounds;
  readonly #revision: string;

  constructor(file: CampaignFile, { stretch, viewer, dice, pictures, shownAs }: Selection) {
    this.#reader = new Reader(file, viewer);
    this.#revision = file.revision;
    this.#bounds = boundsOf(this.#reader, stretch);
    const { scenario } = this.#reader;
    const { turns } = this.#bounds;
    const sea = paintedSeaOf(file, this.dayCount, shownAs);
    this.request = {
      name: nameOf(file),
      scenario,
      viewer,
      turns,
      dice,
      pictures,
      ...(sea && { sea }),
    };
  }

  get dayCount(): number {
    return this.#bounds.days.length;
  }

  /** The IDs of its first and last, up to the present. Null if it has none. */
  get leaves(): { first: string; last: string } | null {
    const order = [...this.#bounds.days.keys()];
    const outermost = (days: number[], end: 0 | -1): string | undefined => {
      for (const day of days) {
        const leaves = this.days(day, 1).flatMap((each) => each.leaves);
        const leaf = leaves.filter(({ at }) => at <= this.#reader.present.at).at(end);
        if (leaf) return leaf.id;
      }
      return undefined;
    };
    const [first, last] = [outermost(order, 0), outermost(order.toReversed(), -1)];
    return first === undefined || last === undefined ? null : { first, last };
  }

  /** Counted from the first day of the stretch. */
  days(from = 0, count = Infinity): BookDay[] {
    const wanted = this.#bounds.days.slice(from, from + count);
    const days = daysWithin(this.#reader, this.#bounds, wanted, this.request.dice);
    if (this.#reader.file.revision !== this.#revision) {
      throw new Refusal('The campaign moved on while it was being exported, so export it again.');
    }
    return days;
  }

  async *batches(): AsyncGenerator<{ days: BookDay[]; progress: Progress }> {
    const of = this.dayCount;
    for (let from = 0; from < of; from += DAYS_IN_A_BATCH) {
      await setImmediate();
      const done = Math.min(of, from + DAYS_IN_A_BATCH);
      yield { days: this.days(from, DAYS_IN_A_BATCH), progress: { stage: 'reading', done, of } };
    }
  }

  photograph(id: string): Uint8Array {
    const jpeg = this.#reader.file.consult(({ album }) => album.jpeg(id));
    if (jpeg) return jpeg;
    throw new Refusal('A photograph was removed while it was being exported, so export again.');
  }
}
