/** The player's tables lie in the setup, which no step copies, so they cost a watch nothing. */
import { Refusal } from '../../refusal.ts';
import { diceInWords, parseDice } from '../../tables/dice-expression.ts';
import { refuseUnsoundSet, refuseUnsoundTable, type OwnTable } from '../../tables/own-table.ts';
import type { Setup } from '../state.ts';
import type { Umpire } from '../umpire.ts';

export function ownTableOf({ ownTables }: Setup, tableId: string): OwnTable {
  const table = ownTables?.find(({ id }) => id === tableId);
  if (!table) throw new Refusal('That table is no longer among yours.');
  return table;
}

function holding(setup: Setup, tables: OwnTable[]): Setup {
  refuseUnsoundSet(tables);
  const next: Setup = { ...setup, ownTables: tables };
  if (tables.length === 0) delete next.ownTables;
  return next;
}

function keeping(setup: Setup, given: readonly OwnTable[]): Setup {
  const byId = new Map(setup.ownTables?.map((table) => [table.id, table]));
  for (const table of given) {
    refuseUnsoundTable(table);
    byId.set(table.id, { ...table, dice: diceInWords(parseDice(table.dice)) });
  }
  return holding(setup, [...byId.values()]);
}

/** `renamed` gives the table that a row is to call instead, if any. */
function recalling(table: OwnTable, renamed: (id: string) => string | undefined): OwnTable {
  if (table.rows.every(({ calls }) => calls === undefined || renamed(calls) === calls))
    return table;
  const rows = table.rows.map(({ calls, ...row }) => {
    const called = calls === undefined ? undefined : renamed(calls);
    return called === undefined ? row : { ...row, calls: called };
  });
  return { ...table, rows };
}

function adopt(umpire: Umpire, setup: Setup): void {
  umpire.state.setup = setup;
  umpire.ownTables = setup.ownTables ?? [];
}

export function keepTables(umpire: Umpire, tables: readonly OwnTable[]): void {
  adopt(umpire, keeping(umpire.state.setup, tables));
}

/** The rows that called it keep their words. */
export function removeTable(umpire: Umpire, tableId: string): void {
  const { setup } = umpire.state;
  const removed = ownTableOf(setup, tableId);
  const others = (setup.ownTables ?? [])
    .filter((table) => table !== removed)
    .map((table) => recalling(table, (id) => (id === tableId ? undefined : id)));
  adopt(umpire, holding(setup, others));
}

/** Lays tables from elsewhere over a setup's own. One of the same title is replaced. */
export function withOwnTables(setup: Setup, tables: readonly OwnTable[]): Setup {
  if (tables.length === 0) return setup;
  refuseUnsoundSet(tables);
  const kept = setup.ownTables ?? [];
  const taken = new Set(kept.map(({ id }) => id));
  const ids = new Map<string, string>();
  for (const { id, title } of tables) {
    let free = id;
    for (let count = 1; taken.has(free); count++) free = `table-${count}`;
    const namesake = kept.find((table) => table.title.toLowerCase() === title.toLowerCase());
    ids.set(id, namesake?.id ?? free);
    taken.add(free);
  }
  return keeping(
    setup,
    tables.map((table) => ({
      ...recalling(table, (id) => ids.get(id)),
      id: ids.get(table.id) ?? table.id,
    })),
  );
}

export function layOwnTables(umpire: Umpire, tables: readonly OwnTable[]): void {
  adopt(umpire, withOwnTables(umpire.state.setup, tables));
}

/** For another campaign, which has other forces. */
export function portable(tables: readonly OwnTable[]): OwnTable[] {
  return tables.map((table) => {
    const { trigger } = table;
    const isChosen = trigger && trigger.kind !== 'day' && Array.isArray(trigger.forces);
    return isChosen ? { ...table, trigger: { ...trigger, forces: 'any' } } : table;
  });
}
