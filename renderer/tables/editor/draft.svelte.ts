import type {
  EditTrial,
  PastedTable,
  Rolled,
  ShownTable,
  TableValue,
} from '../../../electron/api/types.ts';
import { call, messageOf } from '../../client.ts';
import { Pigeonhole } from '../../mishaps/storage.ts';

type Typed = Pick<TableDraft, 'rolled' | 'figures' | 'pastedText'>;

export function unplayedIn(campaignId: string, { id }: ShownTable): Pigeonhole<Typed> {
  return Pigeonhole.ofForm(campaignId, `table ${id}`);
}

/** One table while it is being edited. Nothing is in force until it is played by. */
export class TableDraft {
  readonly table: ShownTable;
  rolled = $state<Rolled | null>(null);
  /** By path. An empty box is an empty string, since a null would restore the original. */
  figures = $state<Record<string, TableValue>>({});
  trial = $state.raw<EditTrial | null>(null);
  /** The odds of the last draft that had any, so that the plot stays while a number is retyped. */
  odds = $state.raw<EditTrial['odds']>([]);
  /** What is in the paste box, until its rows are used. */
  pastedText = $state('');
  readonly #id: string;
  readonly #untouched: string;
  #asked = 0;

  constructor(id: string, table: ShownTable) {
    this.#id = id;
    this.table = table;
    this.rolled = table.dice && structuredClone(table.dice.rolled);
    this.figures = Object.fromEntries(table.figures.map(({ path, value }) => [path, value]));
    this.#untouched = JSON.stringify(this.#typed);
    Object.assign(this, unplayedIn(id, table).read());
  }

  /** What would be lost with the screen, if anything. */
  get unplayed(): Typed | null {
    return JSON.stringify(this.#typed) === this.#untouched ? null : this.#typed;
  }

  get #typed(): Typed {
    return { rolled: this.rolled, figures: this.figures, pastedText: this.pastedText };
  }

  /** Only what differs from the table in force. */
  get edits(): Record<string, unknown> {
    const { dice, figures } = this.table;
    const changed = figures.filter(({ path, value }) => this.figures[path] !== value);
    return {
      ...(dice && { [dice.path]: $state.snapshot(this.rolled) }),
      ...Object.fromEntries(changed.map(({ path }) => [path, this.figures[path]])),
    };
  }

  async tryOut(): Promise<EditTrial> {
    const asked = ++this.#asked;
    const trial = await call('tryEdit', {
      id: this.#id,
      tableId: this.table.id,
      edits: this.edits,
    }).catch((error: unknown) => ({
      refusal: messageOf(error),
      changes: true,
      odds: [],
      problems: [],
    }));
    if (asked !== this.#asked) return trial;
    this.trial = trial;
    if (trial.odds.length > 0) this.odds = trial.odds;
    return trial;
  }

  setAdded(added: Rolled['added']): void {
    if (this.rolled) this.rolled.added = added;
  }

  read(): Promise<PastedTable> {
    return call('pasteOver', { id: this.#id, tableId: this.table.id, text: this.pastedText });
  }

  /** It takes the place of the dice and rows. The modifiers stay. */
  take({ rolled }: PastedTable): void {
    this.rolled = { ...rolled, added: this.rolled?.added };
    this.pastedText = '';
  }
}
