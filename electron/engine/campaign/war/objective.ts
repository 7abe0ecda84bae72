import { z } from 'zod';
import { key, listOf, passage } from '../scenarios/bounds.ts';

export const objectiveSchema = z.object({
  kind: z.enum(['break out', 'get home', 'keep in', 'bombard', 'defend']),
  text: passage,
  ships: listOf(key),
  /** The place to be bombarded or defended. */
  port: key.optional(),
  pointsEach: z.number(),
});
export type Objective = z.infer<typeof objectiveSchema>;
