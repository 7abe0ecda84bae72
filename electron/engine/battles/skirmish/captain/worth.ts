/** What one move is worth to a plan. */
import { between, distance } from '../../../plane.ts';
import { gapCm } from '../../sailing/hulls.ts';
import { holderOf, type Ship } from '../battle.ts';
import { seaRoomCm, shoalAt } from '../shore.ts';
import { broadsideOf, passingOf, reversed, threatOf } from './exchange.ts';
import { placeAfter, type Lookout, type Seen } from './lookout.ts';
import type { Move } from './moves.ts';
import type { Plan } from './plan.ts';
import { JUDGEMENT } from './tables.ts';

/** A shot at any other enemy counts for this share of one at his quarry. */
const OTHERS_SHARE = 0.8;
/** The moments of a turn at which he looks for other hulls. */
const MOMENTS = [1 / 2, 1];

/** One captain's problem. */
export interface Problem {
  lookout: Lookout;
  own: Seen<Ship>;
  plan: Plan;
  /** Those that he could come within shot of, and those that he could touch. */
  foes: Seen[];
  hulls: Seen<Ship>[];
}

/** A tier's best shot of the turns in view. It has time for only one. */
export interface Chance {
  worth: number;
  turn: number;
  rangeCm: number;
  foe: Seen;
}

export function problemOf(lookout: Lookout, own: Seen<Ship>, plan: Plan): Problem {
  const { piece, pace } = own;
  const isWithin = (other: Seen, cm: number): boolean => {
    const closingCm = (Math.max(pace.sailCm, pace.oarsCm) + other.driftCm) * JUDGEMENT.helm.turns;
    const spanCm = (piece.lengthCm + other.piece.lengthCm) / 2;
    return distance(piece.position, other.piece.position) <= cm + spanCm + closingCm;
  };
  const gunshotCm = Math.min(lookout.battle.sightCm, Math.max(...lookout.tables.gunnery.bandsCm));
  return {
    lookout,
    own,
    plan,
    foes: lookout.foes.filter((foe) => isWithin(foe, gunshotCm)),
    hulls: lookout.ships.filter((other) => other !== own && isWithin(other, 0)),
  };
}

function isMasked({ hulls }: Problem, { position }: Move, foe: Seen, turn: number): boolean {
  const to = placeAfter(foe, turn + 1);
  const [x, y] = [to.x - position.x, to.y - position.y];
  const squared = x * x + y * y;
  return hulls.some((other) => {
    if (other === foe) return false;
    const at = placeAfter(other, turn + 1);
    const [east, south] = [at.x - position.x, at.y - position.y];
    const along = east * x + south * y;
    const aside = east * y - south * x;
    return along > 0 && along < squared && aside * aside < squared * other.piece.beamCm ** 2;
  });
}

/** Betters `chances`, one for each of her tiers, in place. Gives the harm that she risks. */
export function exchange(
  problem: Problem,
  move: Move,
  turn: number,
  chances: (Chance | undefined)[],
): number {
  const { lookout, own, plan } = problem;
  const later = JUDGEMENT.helm.laterShare ** turn;
  let risked = 0;
  for (const foe of problem.foes) {
    const isDoomed = foe.piece.kind === 'ship' && foe.piece.sinksIn !== null;
    const counts = isDoomed ? 0 : later * (foe === plan.quarry ? 1 : OTHERS_SHARE);
    let threat = 0;
    for (const stretch of move.stretches) {
      const passing = passingOf(own.piece, stretch, foe, turn);
      threat = Math.max(threat, threatOf(lookout, foe, reversed(passing), turn));
      for (let at = 0; at < own.metal.length && counts > 0; at++) {
        const tier = own.metal[at];
        const loaded = tier?.loaded[turn] ?? 0;
        const shot = tier && loaded > 0 ? broadsideOf(lookout, tier, passing) : null;
        const worth = (shot?.worth ?? 0) * loaded * counts;
        if (!shot || worth <= (chances[at]?.worth ?? 0) || isMasked(problem, move, foe, turn))
          continue;
        chances[at] = { worth, turn, rangeCm: shot.rangeCm, foe };
      }
    }
    risked += threat;
  }
  return risked * later;
}

/** The least water between her and another ship in this move, if they come at all near. */
function nearestCm({ piece }: Seen<Ship>, move: Move, other: Seen<Ship>, turn: number): number {
  let leastCm = Infinity;
  const spanCm = (piece.lengthCm + other.piece.lengthCm) / 2 + JUDGEMENT.helm.berthCm;
  for (const moment of MOMENTS) {
    const stretch = move.stretches.find(({ ends }) => ends >= moment);
    if (!stretch) continue;
    const { from, to, begins, ends, courseDeg } = stretch;
    const position = between(from, to, ends === begins ? 1 : (moment - begins) / (ends - begins));
    const there = placeAfter(other, turn + moment);
    if (distance(position, there) > spanCm) continue;
    const theirs = { position: there, courseDeg: other.courseDeg };
    leastCm = Math.min(leastCm, gapCm(piece, { position, courseDeg }, other.piece, theirs));
  }
  return leastCm;
}

/** What he fears of other hulls, and whether she comes alongside one that he means to board. */
export function contact(
  problem: Problem,
  move: Move,
  turn: number,
): { cost: number; boards: boolean } {
  const { lookout, own, plan } = problem;
  const { costs, helm, fight } = JUDGEMENT;
  const { reachCm, partyShare } = lookout.tables.boarding;
  let cost = 0;
  let boards = false;
  for (const other of problem.hulls) {
    const gap = nearestCm(own, move, other, turn);
    if (gap > Math.max(reachCm, helm.berthCm)) continue;
    if (plan.boards && other === plan.quarry) {
      boards ||= gap <= reachCm;
      continue;
    }
    const depth = Math.min(1, Math.max(0, helm.berthCm - gap) / (helm.berthCm + own.piece.beamCm));
    cost += costs.collision * depth;
    const isEnemy = holderOf(other.piece) !== lookout.side;
    if (isEnemy && other.strength * partyShare > own.strength) cost += fight.alongside;
  }
  return { cost, boards };
}

/** The shore, shoals, and being left head to wind with no change in hand. */
export function perilOf({ lookout, own }: Problem, move: Move): number {
  const { battle } = lookout;
  const { costs } = JUDGEMENT;
  const { piece, pace } = own;
  const underSail = move.helm.way === 'sail';
  const isInIrons = move.courseDeg === battle.wind.fromDeg && move.runCm < pace.changeCm;
  let cost = move.changes * costs.change;
  if (underSail && isInIrons && pace.oarsCm === 0) cost += costs.irons;
  if (move.movedCm > 0 && battle.hazards.length > 0 && shoalAt(lookout, move.position)) {
    cost += costs.shoal;
  }
  if (move.isBroughtUp) cost += underSail ? costs.shore : costs.change;
  // She needs room ahead in which to earn the two changes that will turn her along the shore.
  const needsCm = underSail && pace.oarsCm === 0 ? 2 * pace.changeCm - move.runCm : 0;
  if (needsCm <= 0) return cost;
  return (
    cost + costs.leeShore * (1 - seaRoomCm(battle, move, needsCm, piece.lengthCm / 2) / needsCm)
  );
}
