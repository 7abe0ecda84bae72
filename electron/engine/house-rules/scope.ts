/** Which campaigns a part of the rule book is for. */
import { z } from 'zod';

/** With `engines`, a force makes the speed that it is ordered to. `ocean` is the war beyond the chart. */
export const MEANS = ['mines', 'torpedoes', 'wireless', 'ocean', 'engines'] as const;
export type Mean = (typeof MEANS)[number];

export const scope = { with: z.enum(MEANS).optional(), without: z.enum(MEANS).optional() };
export type Scope = z.infer<z.ZodObject<typeof scope>>;

export function isInScope(part: Scope, has: Record<Mean, boolean>): boolean {
  return (!part.with || has[part.with]) && !(part.without && has[part.without]);
}
