import { z } from 'zod';
import type { Summary } from '../library.ts';

/** How far a campaign had got. */
export const standingSchema = z.object({
  title: z.string(),
  /** The game's minute. */
  now: z.int().min(-1e11).max(1e11),
  /** The turn that is to be played. */
  turn: z.int(),
  /** How a battle or a series stands. Null for a campaign. */
  battle: z.string().nullable(),
});
export type Standing = z.infer<typeof standingSchema>;

export function standingOf({ title, now, turnsPlayed, room }: Summary): Standing {
  return { title, now, turn: turnsPlayed + 1, battle: room?.inWords ?? null };
}
