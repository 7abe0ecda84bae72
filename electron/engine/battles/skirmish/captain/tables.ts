import { z } from 'zod';
import printed from '../../../../../assets/tables/skirmish-captain.json' with { type: 'json' };

const share = z.number().min(0).max(1);
const cm = z.number().min(0).max(500);
const pct = z.int().min(0).max(100);
const times = z.number().min(0).max(10);
/** In hull sections: 1 is as much as a broadside that would sink a sound ship. */
const worth = z.number().min(0).max(10);

const captainTablesSchema = z.object({
  helm: z.object({
    /** He follows up so many of his best helms, for so many turns. */
    helms: z.int().min(1).max(20),
    turns: z.int().min(1).max(5),
    /** What each turn counts for, beside the one before it. */
    laterShare: share,
    /** The water that he likes to have between two hulls, and beside a shore. */
    berthCm: cm,
    seaRoomCm: cm,
    /** He is unsure of a ship's place by so much, and by this share of the way that she has gone. */
    doubtCm: cm.min(1),
    doubtShare: share,
  }),
  costs: z.object({
    change: worth,
    irons: worth,
    shore: worth,
    leeShore: worth,
    shoal: worth,
    collision: worth,
  }),
  fight: z.object({
    /** Each `haste` is the worth of being one turn nearer to his mark. */
    haste: worth,
    /** What harm taken counts for, beside harm done. It is gone after so many turns of lull. */
    caution: worth,
    impatienceTurns: z.int().min(1),
    /** He expects an enemy who is so near to turn her broadside to him. */
    turnsWithinCm: cm,
    closeCm: cm,
    /** An enemy seems so much farther off for each friend who has chosen her, and a prize so much nearer. */
    sharedCm: cm,
    prizeCm: cm,
    boardsAtOdds: times,
    outgunnedBoardsAtOdds: times,
    alongside: worth,
  }),
  guns: z.object({
    /** The least chance at which he fires, and the least when he expects a better one. */
    leastPct: pct,
    waitingPct: pct,
    doubtCm: cm,
    /** What a shot that sweeps a deck is worth beside its points, and when he wants the ship whole. */
    sweeps: times,
    sweepsToBoard: times,
  }),
  /** Their stations are clockwise from the enemy's bow, the best first. */
  gunboats: z.object({ offCm: cm, stationsDeg: z.array(z.int().min(0).max(359)).min(1) }),
  /** An escort turns on a raider who is within `coverCm` of a merchant ship. */
  flight: z.object({ haste: worth, fire: worth, coverCm: cm }),
  boats: z.object({
    pullsCm: cm,
    cutsOutAtOdds: times,
    keepersShare: share,
    rescueCm: cm,
    rescuers: z.int().min(1),
  }),
});

/** The captains' judgement. It is no rule, and none of it binds the player. */
export const JUDGEMENT = captainTablesSchema.parse(printed);

const LATER = Array.from(
  { length: JUDGEMENT.helm.turns },
  (_, turn) => JUDGEMENT.helm.laterShare ** turn,
);

/** What one of the turns in view counts for, beside the first. */
export function shareOfTurn(turn: number): number {
  return LATER[turn] ?? 0;
}
