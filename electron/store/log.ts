import type { Entry } from '../engine/campaign/entry.ts';
import type { BattleRecord, CampaignEvent } from '../engine/campaign/events.ts';
import { boundsOf, type Turns } from './played-step.ts';
import { unpackAs } from './shapes/unpack-as.ts';
import type { Database, Statement } from './sqlite.ts';

/** More than the desk ever shows. */
const MOST_STEPS_KEPT = 300;

/** CROSS JOIN fixes the order of a search, so that SQLite never walks the whole line. */
const PLAYED = 'CROSS JOIN played ON played.depth = steps.depth AND played.step_id = steps.id';

/** What has happened on the current line, up to the head. */
export class Log {
  readonly #entries: ByTurns<Entry>;
  readonly #events: ByTurns<CampaignEvent>;
  readonly #battle: Statement<[string], { record: Buffer }>;

  constructor(db: Database) {
    this.#entries = new ByTurns(db, 'entries');
    this.#events = new ByTurns(db, 'events');
    this.#battle = db.prepare(`
      SELECT record FROM battles CROSS JOIN steps ON steps.id = battles.step_id ${PLAYED}
      WHERE battles.id = ? ORDER BY battles.step_id`);
  }

  entries({ side, ...turns }: Turns & { side?: string }): Entry[] {
    return this.#entries.within(turns, (entry) => side === undefined || entry.side === side);
  }

  events(turns: Turns): CampaignEvent[] {
    return this.#events.within(turns);
  }

  /** All that the steps have added to a battle, as one record. */
  battle(id: string): BattleRecord | null {
    const parts = this.#battle.all(id).map(({ record }) => unpackAs('battle', record));
    return parts.length > 0 ? parts.reduce(joined) : null;
  }
}

function joined(whole: BattleRecord, { sequel, ...part }: BattleRecord): BattleRecord {
  const { replay } = whole;
  if (!replay || !sequel) return { ...whole, ...part };
  const { resumes, ...played } = sequel;
  const turns = [...(resumes ? replay.turns.slice(0, -1) : replay.turns), ...played.turns];
  return { ...whole, ...part, replay: { ...replay, ...played, turns } };
}

/** A step's entries, or its events. They are shared between readings, so never change them. */
class ByTurns<Item extends { turn: number }> {
  readonly #steps: Statement<[from: number, to: number], { id: number; packed: Buffer }>;
  readonly #unpack: (packed: Buffer) => Item[];
  /** The steps of the last reading, most of which the next will want. */
  #kept = new Map<number, { packed: Buffer; items: Item[] }>();

  /** A step's ID is above its parent's, so the order of IDs is the order of play. */
  constructor(db: Database, column: 'entries' | 'events') {
    this.#unpack = (packed) => unpackAs(column, packed) as unknown as Item[];
    this.#steps = db.prepare(`
      SELECT steps.id, ${column} AS packed FROM steps ${PLAYED}
      WHERE steps.id IN (SELECT step_id FROM step_turns WHERE turn BETWEEN ? AND ?)
      ORDER BY steps.id`);
  }

  within(turns: Turns, wanted: (item: Item) => boolean = () => true): Item[] {
    const [from, to] = boundsOf(turns);
    const before = this.#kept;
    this.#kept = new Map();
    return this.#steps.all(from, to).flatMap(({ id, packed }) => {
      const known = before.get(id);
      // A step that was rolled back leaves its ID to another.
      const items = known?.packed.equals(packed) ? known.items : this.#unpack(packed);
      if (this.#kept.size < MOST_STEPS_KEPT) this.#kept.set(id, { packed, items });
      return items.filter((item) => item.turn >= from && item.turn <= to && wanted(item));
    });
  }
}
