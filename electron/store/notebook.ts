import type { Note } from '../engine/campaign/entry.ts';
import { LATE_PLACE, type PlacedNote } from '../engine/campaign/writing.ts';
import type { Photograph } from './album.ts';
import { BY_AUTHORS, undoneIn } from './clauses.ts';
import { boundsOf, type Turns } from './played-step.ts';
import type { Database, Statement } from './sqlite.ts';

/** With no step it hangs on the head, and with no place it comes last in its minute. */
export type WrittenNote = Omit<Note, 'undone'> & { stepId?: number; place?: number };

/** A note with what is fastened to it. A plain note has neither key. */
export interface KeptNote extends Note {
  photographs?: Photograph[];
}

interface NoteRow extends Pick<PlacedNote, 'id' | 'at' | 'turn' | 'place' | 'text'> {
  undone: number;
  markdown: number;
  battleId: string | null;
  playedOn: string | null;
  /** A JSON array. */
  photographs: string;
}

const NOTES = `
  SELECT notes.id, at, turn, place, text, markdown, ${undoneIn('notes')} AS undone,
    battle_id AS battleId, played_on AS playedOn, (
      SELECT json_group_array(
        json_object('id', id, 'caption', caption, 'widthPx', width_px, 'heightPx', height_px)
        ORDER BY photographs.place, serial
      )
      FROM photographs WHERE note_id = notes.id AND NOT removed
    ) AS photographs
  FROM notes LEFT JOIN sittings ON sittings.note_id = notes.id`;

function placedOf({ undone, markdown, battleId, playedOn, ...row }: NoteRow): PlacedNote {
  return {
    ...row,
    undone: undone === 1,
    ...(markdown === 1 && { markdown: true }),
    ...(battleId !== null && playedOn !== null && { sitting: { battleId, playedOn } }),
    photographs: JSON.parse(row.photographs) as PlacedNote['photographs'],
  };
}

function keptOf({ place, photographs, ...note }: PlacedNote): KeptNote {
  if (photographs.length === 0) return note;
  return { ...note, photographs: photographs.map(({ id, caption }) => ({ id, caption })) };
}

/** The player's notes. They lie outside the history, so that no undo removes them. */
export class Notebook {
  readonly #db: Database;
  readonly #notes: Statement<[number, number, string | null, string | null], NoteRow>;

  constructor(db: Database) {
    this.#db = db;
    this.#notes = db.prepare(`${NOTES}
      WHERE turn BETWEEN ? AND ? AND (? IS NULL OR ${BY_AUTHORS})
      ORDER BY at, place, notes.serial`);
  }

  /** With no authors named, it gives everyone's. */
  placed(turns: Turns, authors?: readonly string[]): PlacedNote[] {
    const named = authors ? JSON.stringify(authors) : null;
    return this.#notes.all(...boundsOf(turns), named, named).map(placedOf);
  }

  notes(turns: Turns, authors?: readonly string[]): KeptNote[] {
    return this.placed(turns, authors).map(keptOf);
  }

  note(id: string): PlacedNote | null {
    const row = this.#db.prepare<[string], NoteRow>(`${NOTES} WHERE notes.id = ?`).get(id);
    return row ? placedOf(row) : null;
  }

  /** The turns after this one in which anything has been written. */
  turnsAfter(turn: number, authors: readonly string[]): number[] {
    const sql = `
      SELECT DISTINCT turn FROM (
        SELECT turn, author FROM notes
        UNION ALL SELECT turn, author FROM chapters
        UNION ALL SELECT turn, author FROM amendments WHERE rewritten IS NOT NULL
      ) WHERE turn > ? AND ${BY_AUTHORS} ORDER BY turn`;
    return this.#db
      .prepare<[number, string], number>(sql)
      .pluck()
      .all(turn, JSON.stringify(authors));
  }

  /** A note that is known keeps its date, and once it is in Markdown it stays so. */
  save(note: WrittenNote & { stepId: number; author: string }): void {
    const { id, at, turn, text, stepId, author, place = null, markdown = false } = note;
    const sql = `
      INSERT INTO notes (id, step_id, at, turn, text, author, markdown, place)
      VALUES (:id, :stepId, :at, :turn, :text, :author, :markdown, coalesce(:place,
        ${LATE_PLACE} + (SELECT coalesce(max(serial), 0) + 1 FROM notes)))
      ON CONFLICT (id) DO UPDATE SET
        author = iif(text = excluded.text, author, excluded.author),
        text = excluded.text,
        markdown = max(markdown, excluded.markdown)`;
    this.#db.prepare(sql).run({ id, at, turn, text, stepId, author, place, markdown: +markdown });
  }

  redate(note: Pick<PlacedNote, 'id' | 'at' | 'turn' | 'place'> & { stepId: number }): void {
    const sql =
      'UPDATE notes SET at = :at, turn = :turn, place = :place, step_id = :stepId WHERE id = :id';
    this.#db.prepare(sql).run(note);
  }

  /** Something has been added to it in this role. */
  sign(id: string, author: string): void {
    this.#db.prepare('UPDATE notes SET author = ? WHERE id = ?').run(author, id);
  }

  delete(id: string): void {
    this.#db.prepare('DELETE FROM notes WHERE id = ?').run(id);
  }
}
