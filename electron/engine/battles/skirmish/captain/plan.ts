import { between, distance, type Point } from '../../../plane.ts';
import type { Ship } from '../battle.ts';
import { cornerOf } from '../shore.ts';
import type { Lookout, Seen } from './lookout.ts';
import { turnsTo, type Standing } from './reckoning.ts';
import { JUDGEMENT } from './tables.ts';

/** What a captain wants of the next few turns. He makes it afresh in each. */
export interface Plan {
  doing: string;
  /** The enemy on whom he means his guns to bear. */
  quarry?: Seen;
  boards?: boolean;
  runs?: boolean;
  /** Where he is making for, after so many turns. */
  markAfter?(turns: number): Point;
  /** How many turns short of his object she would be, standing there after so many. */
  turnsShort(standing: Standing, turns: number): number;
  /** What one such turn, harm done, and harm taken are each worth to him. */
  haste: number;
  fire: number;
  caution: number;
}

export function cornerOn({ battle }: Lookout, from: Point, to: Point): Point | undefined {
  return cornerOf(battle, from, to, JUDGEMENT.helm.seaRoomCm);
}

/** The part of a plan that takes her to within so far of a mark, by way of the next corner if land is between. */
export function makingFor(
  lookout: Lookout,
  { piece, pace }: Seen<Ship>,
  markAfter: (turns: number) => Point,
  withinCm: number,
): Pick<Plan, 'markAfter' | 'turnsShort'> {
  const corner = cornerOn(lookout, piece.position, markAfter(0));
  if (!corner) {
    return {
      markAfter,
      turnsShort: (standing, turns) => turnsTo(lookout, pace, standing, markAfter(turns), withinCm),
    };
  }
  // He steers for a place beyond the corner, so as not to heave to on reaching it.
  const share = 1 + (JUDGEMENT.helm.turns * pace.sailCm) / (distance(piece.position, corner) || 1);
  const beyond = between(piece.position, corner, share);
  return {
    markAfter: () => corner,
    turnsShort: (standing) => turnsTo(lookout, pace, standing, beyond),
  };
}
