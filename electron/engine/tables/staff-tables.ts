import { z } from 'zod';

const amount = z.number().min(0);

/** A war is played at a longer stride than a sortie. */
const paceSchema = z.object({
  /** News of the enemy stops the clock once, for so long and so far around. */
  sameNewsHours: amount,
  sameNewsNm: amount,
  /** A force that meets the like again within this time does as it was last told. */
  sameEnemyHours: amount,
  /** An idle force could act on a report that lies within so many hours' steaming. */
  reachHours: amount,
  /** So soon after any stop, only an enemy who has been seen by our own people is worth another. */
  rumourGapHours: amount,
  /** The least time that a patrol spends in port. */
  restHours: amount,
  /** A patrol turns for port with coal for so many miles to spare. */
  spareNm: amount,
  /** So many days with no stop bring one. A run of the clock is never longer than a week. */
  lullDays: z.int().min(1).max(5),
});
export type Pace = z.infer<typeof paceSchema>;

export const staffTablesSchema = z.object({
  sortie: paceSchema,
  war: paceSchema,
  /** When the staff reports a lull, or reminds the player of an objective. */
  morningHour: z.int().min(0).max(23),
  /** The reminder comes at least so long before the objective is due. */
  reminderHours: amount,
  /** What a force needs to be worth sending after a report. */
  ready: z.object({ coalPct: amount, strength: amount }),
  /** Our strength over theirs. */
  odds: z.object({ evenFrom: amount, weakerFrom: amount }),
  /** In a war, the player's patrols follow an enemy no farther than this from their beats. */
  leashNm: amount,
  /** In a war, he is reminded so often of a force that lies at sea with no orders. */
  idleReminderDays: z.int().min(2),
  /** The kinds of work that the staff never proposes. The player may still order them. */
  unadvised: z.array(z.string()).optional(),
  coalWarningHours: amount,
  gale: z.object({ shelterAtForce: amount, returnAtForce: amount }),
  writtenOrders: z.object({
    /** Before the hour of sailing, the force is brought home and kept there. */
    heldHours: amount,
    /** After it, the orders lapse if the force has still not been able to sail. */
    graceHours: amount,
    coalPct: amount,
    /** After sailing, its admiralty has it back, home or not. */
    lastDays: amount,
  }),
  warStandingOrders: z.record(z.string(), z.enum(['pass', 'avoid', 'search', 'prize', 'sink'])),
});
