import { BY_AUTHORS } from './clauses.ts';
import { queryOf, tokensOf, wordsQuery, type Findable, type Sought, type Tag } from './matching.ts';
import type { Database } from './sqlite.ts';

export const LEAVES_IN_A_DAY = 4096;

/** The sources of `own_words`, in the order of their numbers there. */
const OWN_SOURCES = {
  note: 'notes AS source',
  caption: `(
    SELECT photographs.serial, turn, author
    FROM photographs JOIN notes ON notes.id = note_id WHERE NOT removed
  ) AS source`,
  chapter: 'chapters AS source',
  rewrite: 'amendments AS source',
};
export type OwnSource = keyof typeof OWN_SOURCES;

export interface EndedDay {
  day: number;
  /** The step that ended it. */
  stepId: number;
  leaves: Findable[];
}

/** The index of the diary's words. It says on which days to look, and holds no text. */
export class Concordance {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** The last day up to which the index holds for the present line. */
  lastDay(viewer: string, edition: number): number | null {
    const sql = `
      SELECT day FROM indexed_days CROSS JOIN played USING (depth, step_id)
      WHERE viewer = ? AND edition = ? ORDER BY day DESC LIMIT 1`;
    return this.#db.prepare<[string, number], number>(sql).pluck().get(viewer, edition) ?? null;
  }

  /** From this day on. */
  forget(viewer: string, day: number): void {
    const sql = 'DELETE FROM indexed_days WHERE viewer = ? AND day >= ? RETURNING id';
    for (const id of this.#db.prepare<[string, number], number>(sql).pluck().all(viewer, day)) {
      const words = 'DELETE FROM told_words WHERE rowid >= ? AND rowid < ?';
      this.#db.prepare(words).run(rowOf(id), rowOf(id + 1));
    }
    this.#db.prepare('DELETE FROM indexed_subjects WHERE viewer = ? AND day >= ?').run(viewer, day);
  }

  /** The days must follow on from the last that holds. */
  add(viewer: string, edition: number, days: readonly EndedDay[]): void {
    if (days[0]) this.forget(viewer, days[0].day);
    const addDay = this.#db.prepare(`
      INSERT INTO indexed_days (viewer, day, step_id, depth, edition)
      SELECT ?, ?, id, depth, ? FROM steps WHERE id = ?`);
    const addLeaf = this.#db.prepare(
      'INSERT INTO told_words (rowid, words, tags) VALUES (?, ?, ?)',
    );
    const addTag = this.#db.prepare('INSERT OR IGNORE INTO indexed_subjects VALUES (?, ?, ?, ?)');
    // FTS5 writes a segment whenever another statement needs a savepoint, so the words go in last.
    const rows = days.flatMap(({ day, stepId, leaves }) => {
      const id = Number(addDay.run(viewer, day, edition, stepId).lastInsertRowid);
      for (const { filter, name } of leaves.flatMap(({ tags }) => tags)) {
        addTag.run(viewer, filter, name, day);
      }
      return leaves
        .slice(0, LEAVES_IN_A_DAY)
        .map(({ words, tags }, number) => [rowOf(id) + BigInt(number), words, tokensOf(tags)]);
    });
    for (const row of rows) addLeaf.run(row);
  }

  tags(viewer: string, lastDay: number): Tag[] {
    const sql = 'SELECT filter, name FROM indexed_subjects WHERE viewer = ? AND day <= ?';
    return this.#db.prepare<[string, number], Tag>(sql).all(viewer, lastDay);
  }

  /** The days on which a leaf that Dogger wrote matches. */
  toldDays(viewer: string, lastDay: number, sought: Sought): number[] {
    const query = queryOf(sought);
    if (query === null) return [];
    const sql = `
      SELECT day FROM indexed_days
      WHERE id IN (SELECT rowid / ${LEAVES_IN_A_DAY} FROM told_words (?)) AND viewer = ? AND day <= ?`;
    const days = this.#db.prepare<[string, string, number], number>(sql).pluck();
    return days.all(query, viewer, lastDay);
  }

  /** The turns in which the player's own words match. With no text, all in which he has any. */
  ownTurns(source: OwnSource, authors: readonly string[], text: string): number[] {
    const number = Object.keys(OWN_SOURCES).indexOf(source);
    const query = wordsQuery(text).join(' AND ');
    const found = `serial IN (SELECT rowid / 4 FROM own_words (?) WHERE rowid % 4 = ${number})`;
    const sql = `
      SELECT DISTINCT turn FROM ${OWN_SOURCES[source]} WHERE ${BY_AUTHORS} AND ${query ? found : 'true'}`;
    const turns = this.#db.prepare<string[], number>(sql).pluck();
    return turns.all(JSON.stringify(authors), ...(query ? [query] : []));
  }
}

/** FTS5 takes only an integer for a row's ID, and the driver binds a number as a real. */
function rowOf(dayId: number): bigint {
  return BigInt(dayId * LEAVES_IN_A_DAY);
}
