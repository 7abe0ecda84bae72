import type { Dispatch, Seam } from '../engine/campaign/writing.ts';
import { undoneIn } from './clauses.ts';
import { pack } from './packing.ts';
import { boundsOf, type Turns } from './played-step.ts';
import { unpackAs } from './shapes/unpack-as.ts';
import type { Database } from './sqlite.ts';

/** What keeps the leaves of an unfinished day, or an unfinished battle, as the player saw them. */
export class Seams {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** With no viewer, it gives those of every view. */
  within(turns: Turns, viewer: string | null): Seam[] {
    const sql = `
      SELECT nullif(side, '') AS side, turn, entries, at FROM seams
      WHERE turn BETWEEN ? AND ? AND viewer = coalesce(?, viewer)`;
    const seams = this.#db.prepare<[number, number, string | null], Seam>(sql);
    return seams.all(...boundsOf(turns), viewer);
  }

  add(viewer: string, seam: Seam): void {
    const sql = `
      INSERT OR IGNORE INTO seams (turn, viewer, side, entries, at)
      VALUES (:turn, :viewer, coalesce(:side, ''), :entries, :at)`;
    this.#db.prepare(sql).run({ viewer, ...seam });
  }

  /** Those that stand. With no viewer, it gives those of every view. */
  dispatches(turns: Turns, viewer: string | null): Dispatch[] {
    const sql = `
      SELECT dispatch FROM dispatches
      WHERE turn BETWEEN ? AND ? AND viewer = coalesce(?, viewer) AND NOT ${undoneIn('dispatches')}
      ORDER BY serial`;
    const dispatches = this.#db.prepare<[number, number, string | null], Buffer>(sql).pluck();
    return dispatches.all(...boundsOf(turns), viewer).map((packed) => unpackAs('dispatch', packed));
  }

  addDispatch(viewer: string, dispatch: Dispatch, stepId: number): void {
    const sql = 'INSERT INTO dispatches (step_id, viewer, turn, dispatch) VALUES (?, ?, ?, ?)';
    this.#db.prepare(sql).run(stepId, viewer, dispatch.turn, pack(dispatch));
  }
}
