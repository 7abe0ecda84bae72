import type { Input, OwnSheet, OwnTable, TableProof } from '../../../electron/api/types.ts';
import type { Sitting } from '../../campaign/sitting.svelte.ts';
import { call, messageOf } from '../../client.ts';
import { Pigeonhole } from '../../mishaps/storage.ts';
import { base64Of } from '../../start/campaign-files.ts';
import { withoutCallsTo } from './edits.ts';
import { Pen, type Holder } from './pen.ts';

type Source = Input<'readOwnTables'>['source'];

const MOST_FILE_MB = 3;

interface Unadded {
  text: string;
  fileName: string | null;
  column: string;
  proofs: TableProof[];
}

export function unaddedIn({ id }: Sitting): Pigeonhole<Unadded> {
  return Pigeonhole.ofForm(id, 'pasted tables');
}

/** What has been pasted or loaded. Nothing of it is in the campaign until it is added. */
export class Preview implements Holder {
  readonly #campaignId: string;
  readonly pen: Pen;
  text = $state('');
  fileName = $state<string | null>(null);
  column = $state('');
  problem = $state<string | null>(null);
  proofs = $state.raw<TableProof[]>([]);
  sheet = $state.raw<OwnSheet | null>(null);
  #source: Source | null = null;
  /** The player's own title for a lone table, which outlasts a change to the pasted text. */
  #title: string | null = null;

  constructor(sitting: Sitting) {
    this.#campaignId = sitting.id;
    this.pen = new Pen(sitting, this);
    const left = unaddedIn(sitting).read();
    if (!left) return;
    Object.assign(this, left);
    this.#source = left.text.trim() === '' ? null : { text: left.text };
    void this.pen.inTurn(() => this.#show(left.proofs[0]?.table.id));
  }

  /** What would be lost with the screen, if anything. */
  get unadded(): Unadded | null {
    const { text, fileName, column, proofs } = this;
    return text === '' && proofs.length === 0 ? null : { text, fileName, column, proofs };
  }

  get proof(): TableProof | undefined {
    return this.proofs.find(({ table }) => table.id === this.sheet?.table.id);
  }

  keep(sheet: OwnSheet): boolean {
    const { table } = sheet;
    if (this.proofs.length === 1 && table.title !== this.proof?.table.title)
      this.#title = table.title;
    this.proofs = this.proofs.map((each) => (each === this.proof ? { ...each, table } : each));
    this.sheet = sheet;
    return true;
  }

  type(text: string): Promise<boolean> {
    this.text = text;
    this.fileName = null;
    this.column = '';
    return this.#read(text.trim() === '' ? null : { text });
  }

  /** A web page's table keeps its cells, which its plain text has lost. */
  async paste(html: string, plain: string): Promise<void> {
    const page = await call('textOfPastedPage', { html }).catch(() => null);
    await this.type(page?.text ?? plain);
  }

  async load(file: File): Promise<void> {
    await this.type('');
    this.fileName = file.name;
    try {
      if (file.size > MOST_FILE_MB * 1e6) {
        throw new Error(`A table can be at most ${MOST_FILE_MB} MB, and this is larger.`);
      }
      await this.#read({ base64: await base64Of(file) });
    } catch (error) {
      this.problem = messageOf(error);
    }
  }

  choose(column: string): Promise<boolean> {
    this.column = column;
    return this.#read(this.#source);
  }

  show(tableId: string): Promise<boolean> {
    return this.pen.inTurn(() => this.#show(tableId));
  }

  leaveOut(tableId: string): Promise<boolean> {
    return this.pen.inTurn(() => {
      this.proofs = this.proofs
        .filter(({ table }) => table.id !== tableId)
        .map((proof) => ({ ...proof, table: withoutCallsTo(tableId)(proof.table) }));
      return this.#show(this.proofs[0]?.table.id);
    });
  }

  /** Once every change that is on its way has been made. */
  async tables(): Promise<OwnTable[]> {
    await this.pen.inTurn(() => true);
    return this.proofs.map(({ table }) => table);
  }

  async #show(tableId: string | undefined): Promise<boolean> {
    const table = this.proofs.find((proof) => proof.table.id === tableId)?.table;
    this.sheet = table ? await call('reviseOwnTable', { table, revision: null }) : null;
    return true;
  }

  #read(source: Source | null): Promise<boolean> {
    this.#source = source;
    if (source === null) this.#title = null;
    return this.pen.inTurn(async () => {
      if (source !== this.#source) return false;
      const column = this.column || undefined;
      try {
        const id = this.#campaignId;
        this.proofs = source ? await call('readOwnTables', { id, source, column }) : [];
        const [lone, another] = this.proofs;
        if (lone && !another) lone.table.title = this.#title ?? lone.table.title;
        this.problem = null;
      } catch (error) {
        this.proofs = [];
        this.problem = messageOf(error);
      }
      return this.#show(this.proofs[0]?.table.id);
    });
  }
}
