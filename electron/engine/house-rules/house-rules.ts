/** A set of house rules: changed tables, options, and tables of the player's own. They are data, and are checked whole. */
import { z } from 'zod';
import { OPTION_NAMES } from '../tables/options.ts';
import { MOST_OWN_TABLES, ownTableSchema } from '../tables/own-table.ts';

/** Several times as many as there are figures and tables. */
const MOST_EDITS = 5_000;
const MOST_PATH_CHARACTERS = 200;
const MOST_TITLE_CHARACTERS = 200;

export const editsSchema = z
  .record(z.string().max(MOST_PATH_CHARACTERS), z.unknown())
  .refine((edits) => Object.keys(edits).length <= MOST_EDITS, 'There are too many changes');

export const houseRulesSchema = z.object({
  title: z
    .string()
    .trim()
    .min(1, 'House rules need a title')
    .max(MOST_TITLE_CHARACTERS, `A title can have at most ${MOST_TITLE_CHARACTERS} characters`),
  edits: editsSchema,
  options: z.partialRecord(z.enum(OPTION_NAMES), z.boolean()),
  ownTables: z
    .array(ownTableSchema)
    .max(MOST_OWN_TABLES, `There can be at most ${MOST_OWN_TABLES} tables of your own`)
    .optional(),
});
export type HouseRules = z.infer<typeof houseRulesSchema>;

/** One edit, one switch, or a whole file. With `afresh`, other edits and options are undone. */
export const houseRulesCommand = houseRulesSchema
  .partial()
  .extend({ kind: z.literal('house rules'), afresh: z.boolean().optional() });
export type HouseRulesCommand = z.infer<typeof houseRulesCommand>;
