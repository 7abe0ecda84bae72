import { z } from 'zod';
import { MOST_DICE_IN_A_ROLL } from '../../tables/dice-expression.ts';
import {
  modifierSchema,
  MOST_OWN_TABLES,
  MOST_TITLE_CHARACTERS,
  ownTableSchema,
} from '../../tables/own-table.ts';

const tableId = z.string();

export const ownTableCommands = [
  /** Each is added, or replaces the table that has its ID. */
  z.object({
    kind: z.literal('keep tables'),
    tables: z.array(ownTableSchema).max(MOST_OWN_TABLES),
  }),
  z.object({ kind: z.literal('remove table'), tableId }),
  z.object({
    kind: z.literal('roll table'),
    tableId,
    modifier: modifierSchema,
    /** What it is rolled for: "the Danish steamer". */
    about: z.string().trim().max(MOST_TITLE_CHARACTERS),
    /** The player's own dice, for this table alone. */
    faces: z.array(z.int()).max(MOST_DICE_IN_A_ROLL, 'A roll can have at most 100 dice').optional(),
  }),
] as const;

export type OwnTableCommand = z.infer<(typeof ownTableCommands)[number]>;
