import type { Seam } from '../engine/campaign/writing.ts';
import { boundsOf, type Turns } from './played-step.ts';
import type { Database } from './sqlite.ts';

/** The points across which a view's quiet entries are not folded. */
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
}
