import type { Entry } from '../engine/campaign/entry.ts';
import type { Minute } from '../engine/clock.ts';
import { FileFault } from './faults.ts';
import { unpackAs } from './shapes/unpack-as.ts';
import type { Database, Statement } from './sqlite.ts';

/** Ten quiet days. An event further off than that says little of a line. */
const MOST_TOLD_STEPS_SEARCHED = 60;

/** These tell more of a step than whatever came after them in it. */
const WEIGHTY: readonly Entry['kind'][] = [
  'verdict',
  'battle-fought',
  'battle-joined',
  'broke-out',
];

/** Reads one side's log along any line of play. It is made afresh for each question. */
export class LineReader {
  readonly #entries: Statement<[number], Buffer>;
  readonly #side: string | null;
  readonly #read = new Map<number, Entry[]>();

  /** With no side, it reads what the umpire may. */
  constructor(db: Database, side: string | null) {
    this.#entries = db.prepare<[number], Buffer>('SELECT entries FROM steps WHERE id = ?').pluck();
    this.#side = side;
  }

  /** The time of the latest entry. `lineage` runs backwards. */
  timeAt(lineage: Iterable<number>): Minute | null {
    for (const stepId of lineage) {
      const entry = this.#entriesOf(stepId).at(-1);
      if (entry) return entry.at;
    }
    return null;
  }

  firstEvent(stepIds: readonly number[]): Entry | null {
    return this.#search(stepIds, (events) => events[0]);
  }

  /** `lineage` runs backwards. */
  lastEvent(lineage: Iterable<number>): Entry | null {
    return this.#search(
      lineage,
      (events) => events.findLast(({ kind }) => WEIGHTY.includes(kind)) ?? events.at(-1),
    );
  }

  #search(stepIds: Iterable<number>, pick: (events: Entry[]) => Entry | undefined): Entry | null {
    let left = MOST_TOLD_STEPS_SEARCHED;
    for (const stepId of stepIds) {
      const entries = this.#entriesOf(stepId);
      // An entry that follows another cannot be read alone.
      const event = pick(entries.filter(({ quiet, follows }) => !quiet && !follows));
      if (event) return event;
      if (entries.length > 0 && --left === 0) break;
    }
    return null;
  }

  #entriesOf(stepId: number): Entry[] {
    const known = this.#read.get(stepId);
    if (known) return known;
    const packed = this.#entries.get(stepId);
    if (!packed) throw new FileFault('damaged');
    const entries = unpackAs('entries', packed).filter(
      ({ side }) => this.#side === null || side === this.#side,
    );
    this.#read.set(stepId, entries);
    return entries;
  }
}
