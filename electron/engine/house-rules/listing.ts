/** How assets/rules/tables/ lists a table: where its dice and figures lie, and what they are called. */
import { z } from 'zod';
import { CONDITIONS } from '../tables/conditions.ts';
import { OPTION_NAMES } from '../tables/options.ts';
import { fieldSpecSchema } from './fields.ts';
import { scope } from './scope.ts';

export const ORIGINS = ['published', 'ruling', 'house'] as const;
export type Origin = (typeof ORIGINS)[number];

const path = z.string();
/** A figure's path, or a number that the rule fixes. */
const amount = z.union([path, z.int()]);
const specs = z.record(path, fieldSpecSchema);

const termSchema = z.union([
  amount,
  z.strictObject({ against: path }),
  /** It is added once for each of something, of which there are at most `upTo`. */
  z.strictObject({ by: amount, upTo: path, afterTheFirst: z.boolean().optional() }),
]);
export type Term = z.infer<typeof termSchema>;

export const listingSchema = z.strictObject({
  rule: z.string(),
  ...scope,
  /** With none, it is that of its dice. */
  title: z.string().optional(),
  origins: z.array(z.enum(ORIGINS)).default(['house']),
  /** Of a table of rows, or of a check. */
  dice: path.optional(),
  /** The fields of a row's result. One with no name is the whole result. */
  result: specs.default({}),
  /** By label. At most one of each group applies to a roll. */
  modifiers: z.array(z.record(z.string(), termSchema)).default([]),
  /** Its cup is told the conditions there, so the player can add modifiers for them. */
  rolledIn: z.enum(['sea', 'battle']).optional(),
  /** Conditions that are the same at every roll on it. */
  settled: z.array(z.enum(CONDITIONS)).default([]),
  /** The figure that says how many times a check is made. */
  repeats: path.optional(),
  /** A total past either end reads as that end. */
  capped: z.boolean().default(false),
  /** The rule shows one face, and never rolls again. */
  oneDie: z.boolean().default(false),
  inForce: z.strictObject({ option: z.enum(OPTION_NAMES), on: z.boolean() }).optional(),
  /** The paths of `figures`, `grid` and `rising` go on from here. */
  at: path.default(''),
  figures: specs.default({}),
  /** A row's name goes in place of the star in a column's path, or else before it. */
  grid: z
    .strictObject({
      rows: z.union([z.record(z.string(), z.string()), z.array(z.string())]),
      columns: specs,
    })
    .optional(),
  /** In each list, every figure must be greater than the one before. */
  rising: z.array(z.array(path)).default([]),
  /** What else is rolled on that these figures change, and so becomes the player's own. */
  marks: z.array(path).default([]),
  /** Why it cannot be edited. */
  fixed: z.string().optional(),
});
export type Listing = z.infer<typeof listingSchema>;
