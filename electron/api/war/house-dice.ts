import type { Campaign } from '../../engine/campaign/state.ts';
import { chanceOf, rowChances } from '../../engine/tables/chances.ts';
import type { Check, Table } from '../../engine/tables/table.ts';
import type { WarTables } from '../../engine/tables/war-tables.ts';

/** A table or a single check, with the chance of each row before any modifier. */
export interface PrintedDice {
  rule: string;
  title: string;
  dice: string;
  rows: { from: number; to: number; text: string; chance: number }[];
}

export interface HouseDice {
  tables: PrintedDice[];
  war: WarTables;
}

function printTable(table: Table<unknown>): PrintedDice {
  const { rule, title, count, sides } = table;
  const chances = rowChances(table, 0);
  const rows = table.rows.map(({ from, to, text }, row) => ({
    from,
    to,
    text,
    chance: chances[row] ?? 0,
  }));
  return { rule, title, dice: `${count}d${sides}`, rows };
}

function printCheck(check: Check): PrintedDice {
  const { rule, title, sides, from, to, yes, no } = check;
  const chance = chanceOf(check);
  const rows = [
    { from: 1, to: from - 1, text: no, chance: (from - 1) / sides },
    { from, to, text: yes, chance },
    { from: to + 1, to: sides, text: no, chance: (sides - to) / sides },
  ];
  return { rule, title, dice: `1d${sides}`, rows: rows.filter((row) => row.from <= row.to) };
}

/** Every table and check among the house rules, however deep it lies. */
function diceIn(value: unknown): PrintedDice[] {
  if (typeof value !== 'object' || value === null) return [];
  if ('rule' in value && 'rows' in value) return [printTable(value as Table<unknown>)];
  if ('rule' in value && 'yes' in value) return [printCheck(value as Check)];
  return Object.values(value).flatMap(diceIn);
}

export function houseDiceOf({ setup: { house } }: Campaign): HouseDice {
  const tables = diceIn(house).toSorted((a, b) => a.rule.localeCompare(b.rule));
  return { tables, war: house.war };
}
