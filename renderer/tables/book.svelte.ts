import { createContext } from 'svelte';
import type { Command, Output, RuleSet, ShownTable } from '../../electron/api/types.ts';
import type { Sitting } from '../campaign/sitting.svelte.ts';
import { call } from '../client.ts';
import { placeAddressOf } from './place.ts';

export type Change = Omit<Extract<Command, { kind: 'house rules' }>, 'kind'>;

function pathsOf({ dice, figures }: ShownTable): string[] {
  return [...(dice ? [dice.path] : []), ...figures.map(({ path }) => path)];
}

/** The rule book of one campaign, as it stands. */
export class Book {
  readonly sitting: Sitting;
  contents = $state.raw<Output<'ruleBook'> | null>(null);

  constructor(sitting: Sitting) {
    this.sitting = sitting;
  }

  /** A single battle has no use for the campaign's. */
  get sets(): RuleSet[] {
    const { rules, desk } = this.sitting;
    return rules.filter(({ ofBattle }) => ofBattle || !desk.view.room);
  }

  get shownSets(): RuleSet[] {
    return this.sets.filter((set) => !this.isHidden(set));
  }

  get tables(): ShownTable[] {
    return this.contents?.tables ?? [];
  }

  /** Why nothing can be changed just now. */
  get hindrance(): string | null {
    return this.sitting.desk.decision
      ? 'Settle the decision that is waiting, and then you can change the rules.'
      : null;
  }

  isHidden({ id }: RuleSet): boolean {
    return this.contents?.hidden.includes(id) ?? false;
  }

  tablesOf(ruleId: string): ShownTable[] {
    return this.tables.filter(({ rule }) => rule === ruleId);
  }

  address(page: string, table?: string): string {
    return placeAddressOf(this.sitting.id, page, table);
  }

  async read(revision: string): Promise<void> {
    const { sitting } = this;
    const contents = await sitting.attempt(call('ruleBook', { id: sitting.id }));
    if (contents && revision === sitting.desk.revision) this.contents = contents;
  }

  async hide({ id: setId }: RuleSet, hidden: boolean): Promise<void> {
    const sets = await this.sitting.attempt(call('hideRuleSet', { setId, hidden }));
    if (sets && this.contents) this.contents = { ...this.contents, hidden: sets };
  }

  /** Makes a change as one step. The book is up to date by the time that it answers. */
  async change(change: Change): Promise<boolean> {
    const done = await this.sitting.order({ kind: 'house rules', ...change });
    if (done) await this.read(this.sitting.desk.revision);
    return done;
  }

  restore(tables: ShownTable[]): Promise<boolean> {
    const edits = Object.fromEntries(tables.flatMap(pathsOf).map((path) => [path, null]));
    return this.change({ edits });
  }
}

export const [getBook, setBook] = createContext<Book>();
