import type { Command, OwnListing, OwnSheet, OwnTable } from '../../../electron/api/types.ts';
import type { Sitting } from '../../campaign/sitting.svelte.ts';
import { call } from '../../client.ts';
import { facesIn } from './edits.ts';
import { Pen, type Holder } from './pen.ts';

function errandOf(tableId: string | null): string {
  return `table ${tableId ?? ''}`;
}

function typedIn({ title, dice, rows, notes }: OwnTable): string {
  return [`${title} (${dice})`, ...rows.map(({ text }) => text), notes].join('\n').trim();
}

/** The campaign's own tables, and the one that lies open. */
export class Folder implements Holder {
  readonly #sitting: Sitting;
  readonly pen: Pen;
  list = $state.raw<OwnListing[] | null>(null);
  sheet = $state.raw<OwnSheet | null>(null);
  #openId: string | null = null;
  #modifier = 0;
  #shown = '';

  constructor(sitting: Sitting) {
    this.#sitting = sitting;
    this.pen = new Pen(sitting, this);
  }

  /** After any move, since it may have been an undo. */
  refresh(): Promise<boolean> {
    return this.pen.inTurn(() => this.#fetch());
  }

  open(tableId: string | null): Promise<boolean> {
    return this.pen.inTurn(() => this.#turnTo(tableId));
  }

  modify(modifier: number): Promise<boolean> {
    return this.pen.inTurn(async () => {
      await this.#fetch(modifier);
      this.#modifier = modifier;
      return true;
    });
  }

  /** While the file cannot take it, the table is shown and changed as he has typed it. */
  async keep({ table }: OwnSheet): Promise<boolean> {
    const command: Command = { kind: 'keep tables', tables: [table] };
    const kept = await this.#sitting.reword(
      errandOf(table.id),
      typedIn(table),
      command,
      'Your table',
    );
    if (!kept) return false;
    this.#shown = '';
    return this.#fetch();
  }

  add(tables: () => Promise<OwnTable[]> | OwnTable[]): Promise<boolean> {
    return this.pen.inTurn(async () => {
      const added = await tables();
      const isKept = await this.#sitting.order({ kind: 'keep tables', tables: added });
      return isKept && this.#turnTo(added[0]?.id ?? null);
    });
  }

  addNew(copyOf: string | null): Promise<boolean> {
    return this.add(async () => [await call('newOwnTable', { id: this.#sitting.id, copyOf })]);
  }

  remove({ id, title }: OwnTable): Promise<boolean> {
    const sitting = this.#sitting;
    return this.pen.inTurn(async () => {
      if (!(await this.#order({ kind: 'remove table', tableId: id }))) return false;
      const remedy = { label: 'Undo', act: () => void sitting.play('undo') };
      sitting.notice = { text: `“${title}” has been removed.`, remedy };
      return true;
    });
  }

  /** With nothing `typed`, the dice are Dogger's. */
  roll(about: string, typed: string): Promise<boolean> {
    return this.pen.inTurn(() => {
      if (!this.sheet) return false;
      const { table, sides, modifier } = this.sheet;
      const faces = typed.trim() === '' ? undefined : facesIn(typed, sides);
      return this.#order({ kind: 'roll table', tableId: table.id, modifier, about, faces });
    });
  }

  async #order(command: Command): Promise<boolean> {
    return (await this.#sitting.order(command)) && this.#fetch();
  }

  #turnTo(tableId: string | null): Promise<boolean> {
    this.#openId = tableId;
    this.#modifier = 0;
    return this.#fetch();
  }

  async #fetch(modifier = this.#modifier): Promise<boolean> {
    const { id, desk } = this.#sitting;
    const wanted = [desk.revision, this.#openId, modifier].join();
    if (wanted === this.#shown) return true;
    const request = this.#sitting.scribe.waiting(errandOf(this.#openId))?.request;
    const { command } = (request?.input ?? {}) as { command?: Command };
    const [table] = command?.kind === 'keep tables' ? command.tables : [];
    if (table) {
      this.sheet = await call('reviseOwnTable', { table, revision: null });
      this.#shown = '';
      return true;
    }
    const { list, sheet } = await call('ownTables', { id, open: this.#openId, modifier });
    this.list = list;
    this.sheet = sheet;
    this.#shown = wanted;
    return true;
  }
}
