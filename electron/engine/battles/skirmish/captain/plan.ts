import { between, distance, type Point } from '../../../plane.ts';
import { cornersOf, isClear, type Shore } from '../../sailing/pilotage.ts';
import type { Ship } from '../battle.ts';
import { CM_A_UNIT, shrunk, small } from '../shore.ts';
import type { Lookout, Seen } from './lookout.ts';
import { turnsTo, type Standing } from './reckoning.ts';
import { JUDGEMENT } from './tables.ts';

const SOUNDINGS = { meshCm: 2, detourCm: 40, seaRoomCm: JUDGEMENT.helm.seaRoomCm / CM_A_UNIT };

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

/** The first turning point on the way round any land. With none, the way is straight, or there is no way. */
export function cornerOn({ battle }: Lookout, from: Point, to: Point): Point | undefined {
  if (battle.land.length + battle.banks.length === 0) return undefined;
  const shore: Shore = { land: shrunk(battle.land), banks: shrunk(battle.banks) };
  const here = small(from);
  const corners = cornersOf(shore, SOUNDINGS, here, small(to));
  const corner = corners.findLast((each) => isClear(shore, here, each)) ?? corners[0];
  return corner && { x: corner.x * CM_A_UNIT, y: corner.y * CM_A_UNIT };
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
