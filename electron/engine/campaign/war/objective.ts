import { z } from 'zod';

export const objectiveSchema = z.object({
  kind: z.enum(['break out', 'get home', 'keep in', 'bombard', 'defend']),
  text: z.string(),
  ships: z.array(z.string()),
  /** The place to be bombarded or defended. */
  port: z.string().optional(),
  pointsEach: z.number(),
});
export type Objective = z.infer<typeof objectiveSchema>;
