/** A table of the player's own. */
import { z } from 'zod';
import { sum } from '../plane.ts';
import { Refusal } from '../refusal.ts';
import {
  eachDie,
  MOST_DICE_CHARACTERS,
  MOST_DICE_IN_A_ROLL,
  MOST_TOTAL,
  parseDice,
} from './dice-expression.ts';
import { diceInText } from './dice-in-text.ts';
import { refuseIfTooWide } from './distribution.ts';
import { highOf, lowOf, rangeInWords } from './ranges.ts';

export const MOST_OWN_TABLES = 200;
export const MOST_ROWS = 1_000;
export const MOST_ROW_CHARACTERS = 2_000;
export const MOST_TITLE_CHARACTERS = 120;
export const MOST_NOTES_CHARACTERS = 10_000;
export const MOST_MODIFIER = 100;
/** In all of a campaign's own tables together. */
const MOST_CHARACTERS = 3e6;
const MOST_NAMED = 2_000;

export const TOO_MANY_ROWS = 'A table can have at most 1,000 rows';
export const TOO_LONG_A_ROW = 'A row can have at most 2,000 characters';

/** What may modify a roll that a trigger makes. */
export const CIRCUMSTANCES = ['dark', 'thick', 'ownCoast', 'hostileCoast', 'won', 'lost'] as const;
export type Circumstance = (typeof CIRCUMSTANCES)[number];

const id = z.string().min(1).max(400);
const OUT_OF_RANGE = 'A row’s totals can be at most 1,000,000';
const end = z.int().min(-MOST_TOTAL, OUT_OF_RANGE).max(MOST_TOTAL, OUT_OF_RANGE).nullable();
const TOO_LARGE = `A modifier can be at most ±${MOST_MODIFIER}`;
export const modifierSchema = z.int().min(-MOST_MODIFIER, TOO_LARGE).max(MOST_MODIFIER, TOO_LARGE);

const stops = z.boolean();
const ofForces = {
  stops,
  /** Or the IDs of those that he has chosen. */
  forces: z.union([z.enum(['any', 'on operations']), z.array(id).max(MOST_NAMED)]),
  modifiers: z.partialRecord(z.enum(CIRCUMSTANCES), modifierSchema),
};

export const triggerSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('square'),
    squares: z.union([
      z.enum(['any', 'coastal', 'open']),
      z.array(z.string().max(MOST_TITLE_CHARACTERS)).max(MOST_NAMED),
    ]),
    ...ofForces,
  }),
  z.object({ kind: z.literal('day'), hour: z.int().min(0).max(23), stops }),
  z.object({ kind: z.literal('battle'), ...ofForces }),
]);
export type Trigger = z.infer<typeof triggerSchema>;

const rowSchema = z.object({
  from: end,
  to: end,
  text: z.string().max(MOST_ROW_CHARACTERS, TOO_LONG_A_ROW),
  /** The table that is rolled next. There is one at most, so a chain never branches. */
  calls: id.optional(),
});
export type OwnRow = z.infer<typeof rowSchema>;

/** Its shape alone. `refuseUnsound` checks the rest. */
export const ownTableSchema = z.object({
  id,
  title: z
    .string()
    .trim()
    .min(1, 'A table needs a title')
    .max(MOST_TITLE_CHARACTERS, `A title can have at most ${MOST_TITLE_CHARACTERS} characters`),
  dice: z.string().max(MOST_DICE_CHARACTERS, 'That is too long to be dice'),
  rows: z.array(rowSchema).min(1, 'A table needs a row').max(MOST_ROWS, TOO_MANY_ROWS),
  notes: z.string().max(MOST_NOTES_CHARACTERS, 'The notes can have at most 10,000 characters'),
  trigger: triggerSchema.optional(),
});
export type OwnTable = z.infer<typeof ownTableSchema>;

export function refuseUnsoundRow(row: OwnRow): void {
  if (lowOf(row) > highOf(row)) throw new Refusal('Its totals run backward.');
  const dice = sum(diceInText(row.text).map((each) => eachDie(each.dice).length));
  if (dice > MOST_DICE_IN_A_ROLL) {
    throw new Refusal(`A row can have at most ${MOST_DICE_IN_A_ROLL} dice in its words.`);
  }
}

export function refuseUnsoundTable({ title, dice, rows }: OwnTable): void {
  let where = `“${title}”`;
  try {
    refuseIfTooWide(parseDice(dice));
    for (const row of rows) {
      where = `“${title}”, row ${rangeInWords(row)}`;
      refuseUnsoundRow(row);
    }
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${where}: ${error.message}`) : error;
  }
}

/** Each table is followed once, however many ways lead to it. */
function refuseCircles(tables: readonly OwnTable[]): void {
  const byId = new Map(tables.map((table) => [table.id, table]));
  const cleared = new Set<OwnTable>();
  const path: OwnTable[] = [];
  const follow = (table: OwnTable): void => {
    if (cleared.has(table)) return;
    if (path.includes(table)) {
      const circle = [...path.slice(path.indexOf(table) + 1), table].map(
        ({ title }) => `“${title}”`,
      );
      const calls = circle.length === 1 ? 'itself' : circle.join(', which calls ');
      throw new Refusal(
        `Tables cannot call each other in a circle: “${table.title}” calls ${calls}.`,
      );
    }
    path.push(table);
    for (const { calls } of table.rows) {
      if (calls === undefined) continue;
      const called = byId.get(calls);
      if (!called) throw new Refusal(`“${table.title}” calls a table that is not there.`);
      follow(called);
    }
    path.pop();
    cleared.add(table);
  };
  tables.forEach(follow);
}

/** What must hold between one table and another. */
export function refuseUnsoundSet(tables: readonly OwnTable[]): void {
  if (tables.length > MOST_OWN_TABLES) {
    throw new Refusal(`A campaign can have at most ${MOST_OWN_TABLES} tables of your own.`);
  }
  if (sum(tables.map(({ rows }) => sum(rows.map(({ text }) => text.length)))) > MOST_CHARACTERS) {
    throw new Refusal('Your tables can have at most 3,000,000 characters between them.');
  }
  const [titles, ids] = [new Set<string>(), new Set<string>()];
  for (const { id, title } of tables) {
    if (titles.has(title.toLowerCase()) || ids.has(id)) {
      throw new Refusal(`You already have a table called “${title}”.`);
    }
    titles.add(title.toLowerCase());
    ids.add(id);
  }
  refuseCircles(tables);
}

/** For tables that come from a file. */
export function refuseUnsound(tables: readonly OwnTable[]): void {
  refuseUnsoundSet(tables);
  tables.forEach(refuseUnsoundTable);
}
