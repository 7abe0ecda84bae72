import type { CampaignEvent, Fact } from '../engine/campaign/events.ts';
import { FileFault } from './faults.ts';
import { unpackAs } from './shapes/unpack-as.ts';
import type { Database, Statement } from './sqlite.ts';

export type Kinds = readonly Fact['kind'][] | 'all';

/** Finds events along the whole line. A step never changes, so each is unpacked once. */
export class Sieve {
  readonly #played: Statement<[], number>;
  readonly #events: Statement<[number], Buffer>;
  /** By the kinds asked for, and then by step. */
  readonly #kept = new Map<string, Map<number, CampaignEvent[]>>();

  constructor(db: Database) {
    this.#played = db.prepare<[], number>('SELECT step_id FROM played ORDER BY depth').pluck();
    this.#events = db.prepare<[number], Buffer>('SELECT events FROM steps WHERE id = ?').pluck();
  }

  /** In the order of play. They are shared, so never change them. */
  eventsOf(kinds: Kinds): CampaignEvent[] {
    const kept = this.#kept.get(String(kinds)) ?? new Map<number, CampaignEvent[]>();
    this.#kept.set(String(kinds), kept);
    return this.#played.all().flatMap((stepId) => {
      const events = kept.get(stepId) ?? this.#read(stepId, kinds);
      kept.set(stepId, events);
      return events;
    });
  }

  #read(stepId: number, kinds: Kinds): CampaignEvent[] {
    const packed = this.#events.get(stepId);
    if (!packed) throw new FileFault('damaged');
    return unpackAs('events', packed).filter(
      ({ fact }) => kinds === 'all' || kinds.includes(fact.kind),
    );
  }
}
