import type { Amendment } from '../engine/campaign/writing.ts';
import { BY_AUTHORS } from './clauses.ts';
import { pack } from './packing.ts';
import { boundsOf, type Turns } from './played-step.ts';
import { unpackAs } from './shapes/unpack-as.ts';
import type { Database } from './sqlite.ts';

type AmendmentRow = Omit<Amendment, 'original' | 'hidden'> & { original: Buffer; hidden: number };

const AMENDMENTS = `
  SELECT leaf_id AS leafId, author, at, turn, place, original, rewritten, hidden FROM amendments`;

function amendmentOf(row: AmendmentRow): Amendment {
  return { ...row, original: unpackAs('original', row.original), hidden: row.hidden === 1 };
}

/** The player's rewriting and hiding of what Dogger wrote. The steps themselves never change. */
export class Amendments {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  within(turns: Turns, authors: readonly string[]): Amendment[] {
    const sql = `${AMENDMENTS} WHERE turn BETWEEN ? AND ? AND ${BY_AUTHORS} ORDER BY serial`;
    const amendments = this.#db.prepare<[number, number, string], AmendmentRow>(sql);
    return amendments.all(...boundsOf(turns), JSON.stringify(authors)).map(amendmentOf);
  }

  amendment(leafId: string, author: string): Amendment | null {
    const sql = `${AMENDMENTS} WHERE leaf_id = ? AND author = ?`;
    const row = this.#db.prepare<[string, string], AmendmentRow>(sql).get(leafId, author);
    return row ? amendmentOf(row) : null;
  }

  save(amendment: Amendment): void {
    const sql = `
      INSERT INTO amendments (leaf_id, author, at, turn, place, original, rewritten, hidden)
      VALUES (:leafId, :author, :at, :turn, :place, :original, :rewritten, :hidden)
      ON CONFLICT (leaf_id, author) DO UPDATE SET rewritten = :rewritten, hidden = :hidden`;
    const { original, hidden } = amendment;
    this.#db.prepare(sql).run({ ...amendment, original: pack(original), hidden: +hidden });
  }
}
