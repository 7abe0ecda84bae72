/** A roll table that Foundry VTT has exported. */
import { z } from 'zod';
import { Refusal } from '../../engine/refusal.ts';
import { parseDice } from '../../engine/tables/dice-expression.ts';
import { refuseIfTooWide } from '../../engine/tables/distribution.ts';
import { MOST_OWN_TABLES } from '../../engine/tables/own-table.ts';
import { wordsOfHtml } from './html.ts';
import { completed, refuseIfTooLong, type ReadRow, type ReadTable } from './read-table.ts';

const words = z.string().nullish();
const whole = z.union([
  z.int(),
  z
    .string()
    .regex(/^-?\d{1,7}$/)
    .transform(Number),
]);

const resultSchema = z.object({
  range: z.tuple([whole, whole]),
  /** Up to version 12. */
  text: words,
  documentCollection: words,
  /** As `documentCollection` was once called. */
  collection: words,
  /** From version 13. */
  name: words,
  description: words,
  documentUuid: words,
});

const tableSchema = z.object({
  name: words,
  description: words,
  formula: words,
  results: z.array(z.unknown()),
});

/** `[[/r 1d6]]` is a roll within the text, and `@UUID[…]{Storms}` a link. */
const INLINE_ROLL =
  /\[\[(?:\/\w{1,12} )?([^[\]#]{1,80})(?:#[^[\]]{0,80})?\]\](?:\{[^{}]{0,200}\})?/g;
const LINK = /@(\w{1,20})\[([^[\]]{0,200})\](?:\{([^{}]{0,200})\})?/g;

export function isJson(text: string): boolean {
  return /^(?:\[\s*)?\{/.test(text.trimStart()) || /"results": ?\[/.test(text);
}

function plain(html: string | null | undefined): string {
  return wordsOfHtml(html ?? '')
    .replace(INLINE_ROLL, (_, dice: string) => dice.trim())
    .replace(LINK, (_, _kind, target: string, label?: string) => label ?? target);
}

function rowOf(unchecked: unknown, place: number): ReadRow {
  const row = place + 1;
  const { data: result, error } = resultSchema.safeParse(unchecked);
  if (error) {
    const field = error.issues[0]?.path[0] ?? 'range';
    const cause = field === 'range' ? 'no range of two whole numbers' : 'words that are not text';
    throw new Refusal(`Row ${row} has ${cause}.`);
  }
  const [from, to] = result.range;
  const [name, description] = [plain(result.name), plain(result.description)];
  const text = [...new Set([name, description])].filter(Boolean).join(': ') || plain(result.text);
  const { documentUuid, documentCollection, collection } = result;
  if ([documentUuid, documentCollection, collection].some((each) => each?.includes('RollTable'))) {
    return { row, from, to, text: name ? description : '', calls: name || text };
  }
  const links = `${result.description ?? ''} ${result.text ?? ''}`.matchAll(LINK);
  const calls = [...links].find(([link]) => link.includes('RollTable'))?.[3];
  return { row, from, to, text, ...(calls && { calls }) };
}

function tableOf(unchecked: unknown): ReadTable {
  const table = tableSchema.safeParse(unchecked).data;
  if (!table) throw new Refusal('This JSON is not a Foundry VTT table: it has no list of results.');
  if (table.results.length === 0) throw new Refusal('The table has no rows.');
  refuseIfTooLong(table.results.length);
  const dice = table.formula?.trim() ? parseDice(table.formula) : null;
  if (dice) refuseIfTooWide(dice);
  // Foundry keeps its results in the order that they were made.
  const rows = table.results.map(rowOf).sort((a, b) => (a.from ?? 0) - (b.from ?? 0));
  const [title, notes] = [plain(table.name), plain(table.description)];
  return completed({ title, rows, notes, columns: [], remarks: [] }, dice);
}

export function foundryTables(text: string): ReadTable[] {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new Refusal('This JSON is damaged or cut short: export the table from Foundry again.');
  }
  const tables: unknown[] = Array.isArray(json) ? json : [json];
  if (tables.length > MOST_OWN_TABLES) {
    throw new Refusal(`At most ${MOST_OWN_TABLES} tables can be read at once.`);
  }
  return tables.map(tableOf);
}
