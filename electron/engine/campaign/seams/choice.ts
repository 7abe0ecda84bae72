import { z } from 'zod';

/** How a scenario's age differs from 1905, beyond its data. Whatever is left out is as in 1905. */
export const seamsSchema = z.object({
  propulsion: z.enum(['steam', 'sail']).optional(),
  supply: z.enum(['coal', 'stores']).optional(),
  news: z.enum(['wireless', 'ship and station']).optional(),
});
export type SeamChoice = z.infer<typeof seamsSchema>;

/** A setup, a world or an umpire. A bare rulebook has no scenario, and is read as 1905's. */
export interface Period {
  scenario?: { seams?: SeamChoice | undefined };
  classes: object;
}
