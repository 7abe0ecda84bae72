import type { CampaignEvent, Fact } from '../engine/campaign/events.ts';
import { Commons } from './commons.ts';
import { FileFault } from './faults.ts';
import { unpackEventsWith } from './shapes/unpack-as.ts';
import type { Database, Statement } from './sqlite.ts';

export type Kinds = readonly Fact['kind'][] | 'all';

const NONE: readonly CampaignEvent[] = [];

/** Finds events along the whole line. A step never changes, so each is unpacked once. */
export class Sieve {
  readonly #played: Statement<[], number>;
  readonly #events: Statement<[number], Buffer>;
  /** By the kinds asked for, and then by step. */
  readonly #kept = new Map<string, Map<number, readonly CampaignEvent[]>>();

  constructor(db: Database) {
    this.#played = db.prepare<[], number>('SELECT step_id FROM played ORDER BY depth').pluck();
    this.#events = db.prepare<[number], Buffer>('SELECT events FROM steps WHERE id = ?').pluck();
  }

  /** In the order of play. They are shared, so never change them. */
  eventsOf(kinds: Kinds): CampaignEvent[] {
    const kept = this.#kept.get(String(kinds)) ?? new Map<number, readonly CampaignEvent[]>();
    this.#kept.set(String(kinds), kept);
    const read = this.#readerOf(kinds);
    return this.#played.all().flatMap((stepId) => {
      const events = kept.get(stepId) ?? read(stepId);
      kept.set(stepId, events);
      return events;
    });
  }

  forget(): void {
    this.#kept.clear();
  }

  #readerOf(kinds: Kinds): (stepId: number) => readonly CampaignEvent[] {
    const sought = new RegExp(kinds === 'all' ? '' : `"kind":"(?:${kinds.join('|')})"`);
    const commons = new Commons();
    return (stepId) => {
      const packed = this.#events.get(stepId);
      if (!packed) throw new FileFault('damaged');
      const events = unpackEventsWith(sought, packed)
        .filter(({ fact }) => kinds === 'all' || kinds.includes(fact.kind))
        .map((event) => commons.share(event));
      return events.length > 0 ? events : NONE;
    };
  }
}
