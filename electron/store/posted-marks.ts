import type { Minute } from '../engine/clock.ts';
import { pack } from './packing.ts';
import { unpackAs } from './shapes/unpack-as.ts';
import type { Database } from './sqlite.ts';

/** How far one view has been posted. */
export interface PostedMark {
  /** The head when it was set, and the game's time there. */
  stepId: number;
  stepAt: Minute;
  /** The last leaves that were posted, and the turns in which they lie. */
  leafIds: string[];
  fromTurn: number;
  toTurn: number;
  /** Milliseconds since 1970. */
  setAt: number;
}

export class PostedMarks {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  mark(viewer: string): PostedMark | null {
    const sql = `
      SELECT step_id AS stepId, step_at AS stepAt, leaf_ids AS leafIds, from_turn AS fromTurn,
        to_turn AS toTurn, set_at AS setAt
      FROM posted_marks WHERE viewer = ?`;
    type Row = Omit<PostedMark, 'leafIds'> & { leafIds: Buffer };
    const row = this.#db.prepare<[string], Row>(sql).get(viewer);
    return row ? { ...row, leafIds: unpackAs('leafIds', row.leafIds) } : null;
  }

  set(viewer: string, mark: PostedMark): void {
    const sql = `
      REPLACE INTO posted_marks (viewer, step_id, step_at, leaf_ids, from_turn, to_turn, set_at)
      VALUES (:viewer, :stepId, :stepAt, :leafIds, :fromTurn, :toTurn, :setAt)`;
    this.#db.prepare(sql).run({ viewer, ...mark, leafIds: pack(mark.leafIds) });
  }

  clear(viewer: string): void {
    this.#db.prepare('DELETE FROM posted_marks WHERE viewer = ?').run(viewer);
  }
}
