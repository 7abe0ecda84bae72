import type { z } from 'zod';
import type { Entries } from '../engine/battles/tabletop/boxes.ts';
import type { OwnEntry, OwnField } from '../engine/battles/tabletop/own-fields.ts';
import { TO_FIRST_FAULT } from './bulk.ts';
import type { Database } from './sqlite.ts';

/** A random ID, by which backups tell a campaign from another with the same name and seed. */
export const BIRTHMARK = 'birthmark';

/** HND-4: the player's papers for the tabletop. They lie outside the history, as his notes do. */
export class Papers {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  preference(name: string): string | null {
    const sql = 'SELECT typed FROM preferences WHERE name = ?';
    return this.#db.prepare<[string], string>(sql).pluck().get(name) ?? null;
  }

  /** For one that is kept as JSON. If it is spoilt, it is as if it had never been set. */
  preferenceAs<Value>(name: string, schema: z.ZodType<Value>): Value | undefined {
    const typed = this.preference(name);
    try {
      return typed === null ? undefined : schema.parse(JSON.parse(typed), TO_FIRST_FAULT);
    } catch {
      return undefined;
    }
  }

  prefer(name: string, typed: string): void {
    this.#db.prepare('REPLACE INTO preferences (name, typed) VALUES (?, ?)').run(name, typed);
  }

  entries(battleId: string): Entries {
    const sql = 'SELECT box, typed FROM form_entries WHERE battle_id = ?';
    return Object.fromEntries(
      this.#db.prepare<[string], [string, string]>(sql).raw().all(battleId),
    );
  }

  /** Only the boxes named are changed, so that two windows never wipe out each other's work. */
  fillIn(battleId: string, changes: Entries): void {
    const fill = this.#db.prepare('REPLACE INTO form_entries VALUES (?, ?, ?)');
    const empty = this.#db.prepare('DELETE FROM form_entries WHERE battle_id = ? AND box = ?');
    for (const [box, typed] of Object.entries(changes)) {
      if (typed === '') empty.run(battleId, box);
      else fill.run(battleId, box, typed);
    }
  }

  fields(): OwnField[] {
    const sql = 'SELECT id, name, kind, usual FROM own_fields WHERE NOT removed ORDER BY serial';
    return this.#db.prepare<[], OwnField>(sql).all();
  }

  /** Adds or changes a field, or puts a deleted one back with its values. */
  saveField(field: OwnField): void {
    const sql = `
      INSERT INTO own_fields (id, name, kind, usual, removed) VALUES (:id, :name, :kind, :usual, 0)
      ON CONFLICT (id) DO UPDATE SET name = :name, kind = :kind, usual = :usual, removed = 0`;
    this.#db.prepare(sql).run(field);
  }

  removeField(id: string): void {
    this.#db.prepare('DELETE FROM own_fields WHERE removed AND id <> ?').run(id);
    this.#db.prepare('UPDATE own_fields SET removed = 1 WHERE id = ?').run(id);
  }

  /** SQLite takes `typed` from the row that has the greatest serial. */
  values(): OwnEntry[] {
    const sql = `
      SELECT field_id AS fieldId, holder_id AS holderId, typed, max(serial) AS serial
      FROM own_values
      WHERE step_id IS NULL OR EXISTS (
        SELECT 1 FROM steps CROSS JOIN played USING (depth)
        WHERE steps.id = own_values.step_id AND played.step_id = steps.id
      )
      GROUP BY field_id, holder_id`;
    const rows = this.#db.prepare<[], OwnEntry & { serial: number }>(sql).all();
    return rows.map(({ serial, ...entry }) => entry);
  }

  /** A value that the player writes himself stands whatever is undone. */
  write(entry: OwnEntry): void {
    this.#db
      .prepare('DELETE FROM own_values WHERE field_id = ? AND holder_id = ?')
      .run(entry.fieldId, entry.holderId);
    const sql = `
      INSERT INTO own_values (field_id, holder_id, typed) VALUES (:fieldId, :holderId, :typed)`;
    this.#db.prepare(sql).run(entry);
  }

  /** A value from a result form belongs to the step at the head, and is undone and redone with it. */
  record(entry: OwnEntry): void {
    const sql = `
      INSERT INTO own_values (field_id, holder_id, typed, step_id)
      SELECT :fieldId, :holderId, :typed, step_id FROM line WHERE depth = (SELECT depth FROM head)`;
    this.#db.prepare(sql).run(entry);
  }
}
