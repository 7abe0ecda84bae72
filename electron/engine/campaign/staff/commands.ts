import { z } from 'zod';
import { enemyPlanSchema, MOST_PLANS } from './enemy-plan.ts';
import { MATCHES, SIGHTING_ORDERS } from './sighting-order.ts';
import { OPTIONAL_CAUSES } from './stop.ts';

export const staffCommands = [
  z.object({ kind: z.literal('hand over'), forceId: z.string(), toAdmiralty: z.boolean() }),
  z.object({ kind: z.literal('hand over all'), toAdmiralty: z.boolean() }),
  /** FOR-3: its captain is not to turn back at the point of no return. */
  z.object({ kind: z.literal('press on'), forceId: z.string() }),
  z.object({
    kind: z.literal('sighting order'),
    match: z.enum(MATCHES),
    order: z.enum(SIGHTING_ORDERS),
  }),
  z.object({ kind: z.literal('stop for'), cause: z.enum(OPTIONAL_CAUSES), on: z.boolean() }),
  z.object({
    kind: z.literal('write for the enemy'),
    plans: z
      .array(enemyPlanSchema)
      .min(1, 'Write at least one operation')
      .max(MOST_PLANS, `The dice can choose among at most ${MOST_PLANS} operations`),
    /** The dice may also choose none of them. */
    blank: z.boolean(),
  }),
] as const;

export type StaffCommand = z.infer<(typeof staffCommands)[number]>;
