/** Tables that have been read, as they would stand among the campaign's own. */
import { randomUUID } from 'node:crypto';
import {
  MOST_TITLE_CHARACTERS,
  type OwnRow,
  type OwnTable,
} from '../../engine/tables/own-table.ts';
import { fullText, type ReadRow, type ReadTable } from '../../import/table/read-table.ts';
import { quoted, wordsOf } from '../../import/words.ts';

export interface TableProof {
  table: OwnTable;
  columns: string[];
  remarks: string[];
}

type Titled = Pick<OwnTable, 'id' | 'title'>;

const ROOM_FOR_A_NUMBER = 4;
const SENDS_ON = / (?:roll (?:again )?on|see|go to|consult) (?:the )?(.{1,200})/;

export function freeTitle(wanted: string, others: readonly Titled[]): string {
  const taken = new Set(others.map(({ title }) => title.toLowerCase()));
  const stem = wanted.slice(0, MOST_TITLE_CHARACTERS - ROOM_FOR_A_NUMBER);
  let title = wanted;
  for (let count = 2; taken.has(title.toLowerCase()); count++) title = `${stem} ${count}`;
  return title;
}

function keyOf(text: string): string {
  return `${wordsOf(text).join(' ')} `;
}

/** A row calls the table that Foundry linked it to, or that it bids the player roll on. */
function linked(read: ReadRow, known: (Titled & { key: string })[], remarks: string[]): OwnRow {
  const { from, to, calls } = read;
  const text = fullText(read);
  const wanted = calls === undefined ? SENDS_ON.exec(` ${keyOf(text)}`)?.[1] : keyOf(calls);
  const called = known.find(({ key }) =>
    calls === undefined ? wanted?.startsWith(key) : wanted === key,
  );
  if (called) return { from, to, text, calls: called.id };
  if (calls === undefined) return { from, to, text };
  remarks.push(`Row ${read.row} calls ${quoted(calls)}, which is not yet among your tables.`);
  return { from, to, text: text || `Roll on ${calls}` };
}

export function proofsOf(read: readonly ReadTable[], kept: readonly OwnTable[]): TableProof[] {
  const titled: Titled[] = [...kept];
  const named = read.map((table) => {
    const own = { id: randomUUID(), title: freeTitle(table.title || 'New table', titled) };
    titled.push(own);
    return { ...table, ...own, key: keyOf(table.title) };
  });
  const known = [...named, ...kept.map(({ id, title }) => ({ id, title, key: keyOf(title) }))]
    .filter(({ key }) => key.trim() !== '')
    .sort((a, b) => b.key.length - a.key.length);
  return named.map(({ id, title, dice, notes, columns, ...table }) => {
    const remarks = [...table.remarks];
    const others = known.filter((each) => each.id !== id);
    const rows = table.rows.map((row) => linked(row, others, remarks));
    return { table: { id, title, dice, rows, notes }, columns, remarks };
  });
}
