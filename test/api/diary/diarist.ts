import { randomUUID } from 'node:crypto';
import type {
  BookDay,
  DiaryHit,
  Input,
  Leaf,
  MethodName,
  Output,
  Where,
} from '../../../electron/api/types.ts';
import { plainText } from '../../../electron/diary/prose.ts';
import type { Campaign } from '../../../electron/engine/campaign/state.ts';
import { arranged, type Sitting } from '../page.ts';
import { lonePassage } from '../positions.ts';

export function wordsOf(leaf: Leaf): string {
  if (leaf.kind === 'note') return leaf.markdown;
  if (leaf.kind === 'chapter') return leaf.title;
  return 'prose' in leaf ? (leaf.rewritten?.markdown ?? plainText(leaf.prose)) : leaf.kind;
}

/** A player with his diary open. */
export class Diarist {
  readonly sitting: Sitting;

  constructor(sitting: Sitting) {
    this.sitting = sitting;
  }

  call<Name extends MethodName>(
    name: Name,
    input?: Omit<Input<Name>, 'id'>,
  ): Promise<Output<Name>> {
    return this.sitting.page.call(name, { id: this.sitting.id, ...input } as Input<Name>);
  }

  refusal(name: MethodName, input: object): Promise<string> {
    return this.sitting.page.refusal(name, { id: this.sitting.id, ...input });
  }

  async days(viewer?: string): Promise<BookDay[]> {
    const { days } = await this.call('diaryContents', { viewer });
    return this.call('diaryDays', { viewer, from: days[0]!.at, to: days.at(-1)!.at });
  }

  async leaves(viewer?: string): Promise<Leaf[]> {
    return (await this.days(viewer)).flatMap(({ leaves }) => leaves);
  }

  async read(viewer?: string): Promise<string[]> {
    return (await this.leaves(viewer)).map(wordsOf);
  }

  async write(markdown: string, where?: Where): Promise<string> {
    return (await this.call('writeNote', { noteId: randomUUID(), markdown, where })).id;
  }

  /** Every page. */
  async search(sought: Omit<Input<'searchDiary'>, 'id'>): Promise<DiaryHit[]> {
    const { hits, next } = await this.call('searchDiary', sought);
    return next === null ? hits : [...hits, ...(await this.search({ ...sought, from: next }))];
  }

  async unposted(): Promise<Leaf[]> {
    const { posted } = await this.call('diaryContents');
    const leaves = (await this.leaves()).filter(({ turn }) => turn >= (posted?.fromTurn ?? 1));
    return leaves.slice(leaves.findIndex(({ id }) => id === posted?.leafId) + 1);
  }

  /** Takes all since the mark, and moves the mark. */
  async post(): Promise<Leaf[]> {
    const leaves = await this.unposted();
    if (leaves.length > 0) await this.call('markPosted', { leafId: leaves.at(-1)!.id });
    return leaves;
  }

  async advance(watches: number): Promise<void> {
    for (let left = watches; left > 0; left--) await this.sitting.advance();
  }

  /** An order makes a paragraph at the present minute. */
  async order(speedKn: number): Promise<void> {
    const forceId = this.sitting.desk.view.forces[0]!.id;
    await this.sitting.move('command', { command: { kind: 'speed', forceId, speedKn } });
  }

  async become(role: string): Promise<void> {
    await this.sitting.move('command', { command: { kind: 'role', role } });
  }
}

export async function diarist(state: Campaign = lonePassage()): Promise<Diarist> {
  return new Diarist(await arranged(state));
}
