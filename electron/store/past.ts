import type { Entry } from '../engine/campaign/entry.ts';
import type { BattleRecord, CampaignEvent } from '../engine/campaign/events.ts';
import type { Campaign } from '../engine/campaign/state.ts';
import { found } from './faults.ts';
import { boundsOf, type Move, type Turns } from './played-step.ts';
import { Positions, type Checksums, type Position } from './positions.ts';
import { unpackAs } from './shapes/unpack-as.ts';
import type { Database } from './sqlite.ts';

const STANDS = 'CROSS JOIN played ON played.depth = steps.depth AND played.step_id = steps.id';

export interface PastStep {
  stepId: number;
  entries: Entry[];
}

/** Finds the steps that lie behind the diary. A step's ID counts hidden things: never show it. */
export class Past {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  get headId(): number {
    const sql = 'SELECT step_id FROM line WHERE depth = (SELECT depth FROM head)';
    return found(this.#db.prepare<[], number>(sql).pluck().get());
  }

  /** On any line of play. */
  get newestId(): number {
    return found(this.#db.prepare<[], number>('SELECT max(id) FROM steps').pluck().get());
  }

  get revision(): string {
    return found(this.#db.prepare<[], string>('SELECT revision FROM head').pluck().get());
  }

  checksumOf(stepId: number): string | null {
    const sql = 'SELECT checksum FROM steps WHERE id = ?';
    return this.#db.prepare<[number], string>(sql).pluck().get(stepId) ?? null;
  }

  /** The campaign's beginning, which every line of play shares. */
  get firstId(): number {
    return found(this.#db.prepare<[], number>('SELECT min(id) FROM steps').pluck().get());
  }

  /** Those that stand, in the order of play. */
  steps(turns: Turns): PastStep[] {
    const sql = `
      SELECT id AS stepId, entries FROM steps ${STANDS}
      WHERE id IN (SELECT step_id FROM step_turns WHERE turn BETWEEN ? AND ?) ORDER BY id`;
    return this.#db
      .prepare<[number, number], { stepId: number; entries: Buffer }>(sql)
      .all(...boundsOf(turns))
      .map(({ stepId, entries }) => ({ stepId, entries: unpackAs('entries', entries) }));
  }

  /** So many of those that stand, from a depth onwards. */
  eventsFrom(
    depth: number,
    most: number,
  ): { depth: number; stepId: number; events: CampaignEvent[] }[] {
    const sql = `
      SELECT played.depth, step_id AS stepId, events FROM played CROSS JOIN steps ON id = step_id
      WHERE played.depth >= ? ORDER BY played.depth LIMIT ?`;
    return this.#db
      .prepare<[number, number], { depth: number; stepId: number; events: Buffer }>(sql)
      .all(depth, most)
      .map(({ events, ...step }) => ({ events: unpackAs('events', events), ...step }));
  }

  /** What each of the steps that stand has added to a battle, in the order of play. */
  battleParts(battleId: string): { stepId: number; record: BattleRecord }[] {
    const sql = `
      SELECT steps.id AS stepId, record FROM battles
      CROSS JOIN steps ON steps.id = battles.step_id ${STANDS}
      WHERE battles.id = ? ORDER BY battles.step_id`;
    return this.#db
      .prepare<[string], { stepId: number; record: Buffer }>(sql)
      .all(battleId)
      .map(({ stepId, record }) => ({ stepId, record: unpackAs('battle', record) }));
  }

  /** What a step was played from, and with. The first has no parent. */
  originOf(stepId: number): { parentId: number | null; depth: number; move: Move } {
    const sql = 'SELECT parent_id AS parentId, depth, move FROM steps WHERE id = ?';
    type Row = { parentId: number | null; depth: number; move: Buffer };
    const { move, ...origin } = found(this.#db.prepare<[number], Row>(sql).get(stepId));
    return { ...origin, move: unpackAs('move', move) };
  }

  /** The last that stands of the steps that tell of this turn or an earlier one. */
  lastBy(turn: number): number | null {
    const sql = `
      SELECT id FROM step_turns CROSS JOIN steps ON steps.id = step_turns.step_id ${STANDS}
      WHERE turn <= ? ORDER BY turn DESC, step_turns.step_id DESC LIMIT 1`;
    return this.#db.prepare<[number], number>(sql).pluck().get(turn) ?? null;
  }

  /** The step itself if it stands, or else the last of its ancestors that does. */
  standing(stepId: number): number {
    const sql = `
      WITH RECURSIVE lineage (id) AS (
        SELECT ?
        UNION ALL
        SELECT parent_id FROM lineage CROSS JOIN steps USING (id)
        WHERE parent_id < id AND NOT EXISTS (
          SELECT 1 FROM played WHERE played.depth = steps.depth AND played.step_id = steps.id
        )
      )
      SELECT min(id) FROM lineage`;
    return found(this.#db.prepare<[number], number>(sql).pluck().get(stepId));
  }

  stateAfter(stepId: number, known: Position): Campaign {
    const sql = 'SELECT checksum, setup_checksum AS setupChecksum FROM steps WHERE id = ?';
    const checksums = found(this.#db.prepare<[number], Checksums>(sql).get(stepId));
    if (checksums.checksum === known.checksum) return known.state;
    return new Positions(this.#db).rebuild(stepId, checksums, known).state;
  }
}
