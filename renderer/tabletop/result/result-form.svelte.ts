import type { Box, Entries, Mark, ResultSheet, Row } from '../../../electron/api/types.ts';
import type { Sitting } from '../../campaign/sitting.svelte.ts';
import { call, type Call } from '../../client.ts';
import { Unsaved } from '../unsaved.ts';

/** HND-4: the result form as the player fills it in. Its defaults and faults come from the rules. */
export class ResultForm {
  readonly #sitting: Sitting;
  readonly #battleId: string;
  readonly #marked: [row: Row, before: string][][] = [];
  readonly entries: Entries;
  sheet: ResultSheet;
  readonly unsaved: Unsaved;

  constructor(sitting: Sitting, battleId: string, sheet: ResultSheet) {
    this.#sitting = sitting;
    this.#battleId = battleId;
    this.unsaved = new Unsaved(sitting.scribe, `result of ${battleId}`);
    this.entries = $state({ ...sheet.entries, ...this.unsaved.waiting });
    this.sheet = $state.raw(sheet);
  }

  get rows(): Row[] {
    return this.sheet.form.sides.flatMap(({ rows }) => rows);
  }

  get unmarked(): Row[] {
    return this.rows.filter((row) => this.markOf(row) === null);
  }

  get faults(): Box[] {
    const { form, own } = this.sheet;
    const boxes = [form, ...form.sides, ...this.rows].flatMap((each) => each.boxes);
    return [...boxes, ...Object.values(own).flat()].filter(({ problem }) => problem !== null);
  }

  markOf({ marks, markKey, usualMark }: Row): Mark | null {
    return marks.find((mark) => mark === this.entries[markKey]) ?? usualMark;
  }

  type(key: string, typed: string): void {
    this.entries[key] = typed;
    const label = this.#labelOf(key);
    this.unsaved.set(key, typed, (send) => this.#send({ [key]: typed }, send), { label });
  }

  choose(key: string, value: string): void {
    this.type(key, value);
    void this.unsaved.flush();
  }

  mark(rows: Row[], mark: Mark | ''): void {
    this.#marked.push(rows.map((row) => [row, this.entries[row.markKey] ?? '']));
    for (const { markKey } of rows) this.choose(markKey, mark);
  }

  /** Takes back the last marking on this visit, and gives the first row that it touched. */
  takeBack(): Row | undefined {
    const last = this.#marked.pop() ?? [];
    for (const [{ markKey }, before] of last) this.choose(markKey, before);
    return last[0]?.[0];
  }

  /** The player's own fields may have changed since the form was last in view. */
  async refresh(): Promise<void> {
    if (await this.unsaved.flush()) await this.#sitting.attempt(this.#send({}, call));
  }

  /** Says whether the form was fit to be entered. */
  async enter(): Promise<boolean> {
    if (!(await this.unsaved.flush())) return true;
    if (this.unmarked.length > 0 || this.faults.length > 0) return false;
    await this.#sitting.move((base) => call('enterResult', { ...base, battleId: this.#battleId }));
    return true;
  }

  #labelOf(key: string): string {
    const { form, own } = this.sheet;
    const labelIn = (boxes: Box[]): string | undefined =>
      boxes.find((box) => box.key === key)?.label;
    for (const { id, name, markKey, boxes } of this.rows) {
      const label = key === markKey ? 'fate' : labelIn([...boxes, ...(own[id] ?? [])]);
      if (label) return `${name}, ${label.toLowerCase()}`;
    }
    return labelIn([form, ...form.sides].flatMap(({ boxes }) => boxes)) ?? 'The result';
  }

  async #send(changes: Entries, send: Call): Promise<void> {
    const request = { id: this.#sitting.id, battleId: this.#battleId, changes };
    this.sheet = (await send('fillIn', request)) ?? this.sheet;
  }
}
