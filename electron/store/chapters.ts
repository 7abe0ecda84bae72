import type { Chapter } from '../engine/campaign/writing.ts';
import { BY_AUTHORS, undoneIn } from './clauses.ts';
import { boundsOf, type Turns } from './played-step.ts';
import type { Database } from './sqlite.ts';

type ChapterRow = Omit<Chapter, 'undone'> & { undone: number };

const CHAPTERS = `SELECT id, at, turn, place, title, ${undoneIn('chapters')} AS undone FROM chapters`;

function chapterOf(row: ChapterRow): Chapter {
  return { ...row, undone: row.undone === 1 };
}

/** The chapters that the player has named. */
export class Chapters {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  within(turns: Turns, authors: readonly string[]): Chapter[] {
    const sql = `${CHAPTERS} WHERE turn BETWEEN ? AND ? AND ${BY_AUTHORS} ORDER BY at, turn, place`;
    const chapters = this.#db.prepare<[number, number, string], ChapterRow>(sql);
    return chapters.all(...boundsOf(turns), JSON.stringify(authors)).map(chapterOf);
  }

  chapter(id: string): Chapter | null {
    const row = this.#db.prepare<[string], ChapterRow>(`${CHAPTERS} WHERE id = ?`).get(id);
    return row ? chapterOf(row) : null;
  }

  add(chapter: Omit<Chapter, 'undone'> & { stepId: number; author: string }): void {
    const sql = `
      INSERT INTO chapters (id, step_id, author, at, turn, place, title)
      VALUES (:id, :stepId, :author, :at, :turn, :place, :title)`;
    this.#db.prepare(sql).run(chapter);
  }

  rename(id: string, title: string, author: string): void {
    const sql =
      'UPDATE chapters SET title = :title, author = :author WHERE id = :id AND title <> :title';
    this.#db.prepare(sql).run({ id, title, author });
  }

  delete(id: string): void {
    this.#db.prepare('DELETE FROM chapters WHERE id = ?').run(id);
  }
}
