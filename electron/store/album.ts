import { createHash } from 'node:crypto';
import type { TableSitting } from '../engine/campaign/entry.ts';
import { jpegSize, type Size } from './jpeg.ts';
import { Papers } from './papers.ts';
import type { Database } from './sqlite.ts';

export interface Photograph {
  id: string;
  caption: string;
}

/** The picture of a painted sea is fastened to no note, and is never swept away. */
export const SEA_PICTURE = 'sea';

/** Followed by a picture's ID, it names the preference that holds its checksum. */
const CHECKSUM_OF = 'checksum of picture ';

function checksumOf(jpeg: Buffer): string {
  return createHash('sha256').update(jpeg).digest('base64url');
}

/** What is fastened to the player's notes: photographs, and the dates of sittings. */
export class Album {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** The notes of one battle's sittings, in the order of their dates. */
  sittingsOf(battleId: string): string[] {
    const sql = 'SELECT note_id FROM sittings WHERE battle_id = ? ORDER BY played_on, serial';
    return this.#db.prepare<[string], string>(sql).pluck().all(battleId);
  }

  /** If the note is a sitting already, only its date changes. */
  dateSitting(noteId: string, { battleId, playedOn }: TableSitting): void {
    const sql = `
      INSERT INTO sittings (note_id, battle_id, played_on) VALUES (?, ?, ?)
      ON CONFLICT (note_id) DO UPDATE SET played_on = excluded.played_on`;
    this.#db.prepare(sql).run(noteId, battleId, playedOn);
  }

  /** The page names the photograph, so that sending it twice keeps it once. */
  add(noteId: string, id: string, jpeg: Buffer, size: Size | null = null): void {
    const sql = `
      INSERT INTO photographs (id, note_id, caption, removed, width_px, height_px, place)
      SELECT :id, :noteId, '', 0, :widthPx, :heightPx, coalesce(max(place), 0) + 1
      FROM photographs WHERE note_id = :noteId
      ON CONFLICT (id) DO NOTHING`;
    const row = { id, noteId, widthPx: null, heightPx: null, ...size };
    if (this.#db.prepare(sql).run(row).changes === 0) return;
    this.#db.prepare('INSERT INTO pictures (id, jpeg) VALUES (?, ?)').run(id, jpeg);
    new Papers(this.#db).prefer(CHECKSUM_OF + id, checksumOf(jpeg));
  }

  /** A picture that was added without a checksum is taken on trust. */
  hasSpoiltPicture(): boolean {
    const sql = 'SELECT jpeg, typed FROM pictures JOIN preferences ON name = ? || id';
    const pictures = this.#db.prepare<[string], { jpeg: Buffer; typed: string }>(sql);
    for (const { jpeg, typed } of pictures.iterate(CHECKSUM_OF)) {
      if (checksumOf(jpeg) !== typed) return true;
    }
    return false;
  }

  addSeaPicture(jpeg: Buffer): void {
    this.add('', SEA_PICTURE, jpeg, jpegSize(jpeg));
  }

  jpeg(id: string): Buffer | null {
    const sql = 'SELECT jpeg FROM pictures WHERE id = ?';
    return this.#db.prepare<[string], Buffer>(sql).pluck().get(id) ?? null;
  }

  noteOf(id: string): string | null {
    const sql = 'SELECT note_id FROM photographs WHERE id = ?';
    return this.#db.prepare<[string], string>(sql).pluck().get(id) ?? null;
  }

  captionOf(id: string): string | null {
    const sql = 'SELECT caption FROM photographs WHERE id = ?';
    return this.#db.prepare<[string], string>(sql).pluck().get(id) ?? null;
  }

  /** Any of the note's photographs that are not named come after those that are. */
  arrange(noteId: string, ids: readonly string[]): void {
    const push = 'UPDATE photographs SET place = place + ? WHERE note_id = ?';
    this.#db.prepare(push).run(ids.length, noteId);
    const put = this.#db.prepare('UPDATE photographs SET place = ? WHERE id = ? AND note_id = ?');
    for (const [place, id] of ids.entries()) put.run(place, id, noteId);
  }

  /** Sets its caption, and puts it back if it was deleted. Says whether it is still in the file. */
  keep({ id, caption }: Photograph): boolean {
    const sql = 'UPDATE photographs SET caption = ?, removed = 0 WHERE id = ?';
    return this.#db.prepare(sql).run(caption, id).changes > 0;
  }

  remove(id: string): void {
    this.sweep();
    this.#db.prepare('UPDATE photographs SET removed = 1 WHERE id = ?').run(id);
  }

  /** Only the last deletion can be taken back, so each clears away what the one before it left. */
  sweep(): void {
    this.#db.exec(`
      DELETE FROM photographs WHERE id <> '${SEA_PICTURE}'
        AND (removed OR note_id NOT IN (SELECT id FROM notes));
      DELETE FROM preferences WHERE name GLOB '${CHECKSUM_OF}*'
        AND name NOT IN (SELECT '${CHECKSUM_OF}' || id FROM photographs);
      DELETE FROM sittings WHERE note_id NOT IN (SELECT id FROM notes)`);
  }
}
