import { z } from 'zod';
import type { Casting, Overruling } from '../dice/casting.ts';
import type { Claim, Throw } from '../dice/throw.ts';
import type { Action } from '../tables/house-tables.ts';
import type { Civilian, Cost, Lookout, Named, Scene } from './events.ts';
import type { Meeting } from './scenario.ts';
import type { ShipCount, Stance } from './state.ts';

interface Situated {
  force: Named;
  scene: Scene;
  lookout: Lookout;
  transmitting: boolean;
}

/** A decision for the player. It holds only what his side can see. */
export type Question =
  | (Situated & {
      kind: 'civilian';
      vessel: Civilian;
      meeting: Meeting;
      choices: { choice: Action; cost: Cost }[];
    })
  | (Situated & {
      kind: 'enemy';
      seen: ShipCount[];
      courseDeg: number;
      ownSpeedKn: number;
      /** Our strength against theirs, as they have been made out. */
      odds: number;
      /** What her captain would do, left to himself. */
      advice: Stance;
      choices: { choice: Stance }[];
    });

/** Dice for the player to throw. It is put only if his side will see how they fall. */
export interface DiceQuestion {
  kind: 'dice';
  claim: Claim;
  secret: boolean;
  throws: Throw[];
}

export const answerSchema = z.object({
  choice: z.string().max(40),
  /** Make the choice a standing order. */
  always: z.boolean(),
});
export type Answer = z.infer<typeof answerSchema>;

/** By the key of the question, so that one answer never shifts another. */
export type Answers = Record<string, Answer | Casting | Overruling>;
