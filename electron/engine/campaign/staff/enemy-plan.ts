import { z } from 'zod';
import { speedSchema, text, waypointsSchema } from '../force-commands.ts';

export const MOST_PLANS = 8;
export const MOST_ENVELOPES = 20;
export const MOST_HOURS_AHEAD = 720;

export const ENEMY_TASKS = ['sail', 'sweep', 'patrol', 'bombard', 'lay mines'] as const;
export type EnemyTask = (typeof ENEMY_TASKS)[number];

/** FOR-6: an operation that the player writes for the enemy. */
export const enemyPlanSchema = z.object({
  name: text('A name', 80).min(1, 'An operation needs a name'),
  orders: text('Written orders', 4000),
  /** From the scenario's order of battle. */
  forceId: z.string(),
  task: z.enum(ENEMY_TASKS),
  waypoints: waypointsSchema,
  /** The port to be bombarded. */
  port: z.string().nullable(),
  speedKn: speedSchema,
  sailsInHours: z
    .int()
    .min(0)
    .max(MOST_HOURS_AHEAD, 'An operation can be written at most 30 days ahead'),
});
export type EnemyPlan = z.infer<typeof enemyPlanSchema>;
