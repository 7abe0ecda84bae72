import { z } from 'zod';

/** The ground scale. Set-ups are measured in it, so it is not among the tables. The models are far larger. */
export const YARDS_PER_CM = 10;

/** A move is played in so many equal moments. Step 0 is its start, and this one its end. */
export const STEPS = 20;

const sideTermsSchema = z.object({
  /** Its ships begin at anchor. */
  anchored: z.boolean().optional(),
  /** Its boats begin in the water, manned. */
  boatsAway: z.boolean().optional(),
});
export type SideTerms = z.infer<typeof sideTermsSchema>;

export const termsSchema = z.object({
  /** The ships begin just where the contact has them, however far apart. */
  asPlaced: z.boolean().optional(),
  /** The place of a side that wins only by bringing a prize out, and loses otherwise. */
  cuttingOut: z.union([z.literal(0), z.literal(1)]).optional(),
  /** A calm lasts the whole battle. */
  settledCalm: z.boolean().optional(),
  sides: z.tuple([sideTermsSchema, sideTermsSchema]).optional(),
});
export type Terms = z.infer<typeof termsSchema>;
