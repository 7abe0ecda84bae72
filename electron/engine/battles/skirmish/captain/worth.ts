/** What one move is worth to a plan. */
import { between, distance, nearestOnLeg } from '../../../plane.ts';
import { gapCm } from '../../sailing/hulls.ts';
import { holderOf, type Pose, type Ship } from '../battle.ts';
import { broadsideOf, leastOffCm, passingOf, placeOn, threatOf, type Passing } from './exchange.ts';
import { isFleeing } from './fight.ts';
import { turningOn, type Guess } from './guess.ts';
import { placeAfter, type Lookout, type Seen } from './lookout.ts';
import type { Move } from './moves.ts';
import type { Plan } from './plan.ts';
import { isInshore } from './sea-room.ts';
import { JUDGEMENT, shareOfTurn } from './tables.ts';

/** Worths that differ only by the arithmetic's own error are equal. */
export const DECIMALS = 4;
/** A shot at any other enemy counts for this share of one at his quarry. */
const OTHERS_SHARE = 0.8;

interface Menace {
  foe: Seen;
  /** What a shot at her counts for. */
  counts: number;
  /** Each is thought as likely as the other. */
  guesses: { guess: Guess; given: Passing; taken: Passing }[];
}

/** One captain's problem. */
export interface Problem {
  lookout: Lookout;
  own: Seen<Ship>;
  plan: Plan;
  /** Those that he could come within shot of, and those that he could touch. */
  foes: Menace[];
  hulls: Seen<Ship>[];
  /** Shot, a collision or the shore may come in this very turn. */
  isClose: boolean;
}

/** A tier's best shot of the turns in view. It has time for only one. */
export interface Chance {
  worth: number;
  turn: number;
  rangeCm: number;
  foe: Seen;
}

function menaceOf(lookout: Lookout, own: Seen<Ship>, { quarry }: Plan, foe: Seen): Menace {
  const { piece } = foe;
  const isDoomed = piece.kind === 'ship' && piece.sinksIn !== null;
  const counts = isDoomed ? 0 : foe === quarry ? 1 : OTHERS_SHARE;
  const mayTurn =
    piece.kind === 'ship' && foe.driftCm > 0 && !piece.rowed && !isFleeing(lookout, foe);
  const turning = mayTurn && foe === quarry && turningOn(lookout, piece, own.piece.position);
  const { courseDeg, drift, driftCm } = foe;
  const holding: Guess = { courseDeg, drift, driftCm };
  const passingsOn = (guess: Guess): Menace['guesses'][number] => ({
    guess,
    given: passingOf(own.piece, piece),
    taken: passingOf(piece, own.piece),
  });
  const guesses = [passingsOn(holding)];
  if (turning) guesses.push(passingsOn(turning));
  return { foe, counts, guesses };
}

export function problemOf(lookout: Lookout, own: Seen<Ship>, plan: Plan): Problem {
  const { piece, pace } = own;
  const paceCm = Math.max(pace.sailCm, pace.oarsCm);
  const isWithin = (other: Seen, cm: number, turns: number): boolean => {
    const spanCm = cm + (piece.lengthCm + other.piece.lengthCm) / 2;
    for (let turn = 0; turn <= turns; turn++) {
      if (distance(piece.position, placeAfter(other, turn)) <= spanCm + paceCm * turn) return true;
    }
    return false;
  };
  const { turns } = JUDGEMENT.helm;
  const inShot = (foe: Seen, after: number): boolean =>
    isWithin(foe, Math.max(own.gunshotCm, foe.gunshotCm), after);
  const foes = lookout.foes.filter((foe) => inShot(foe, turns));
  const hulls = lookout.ships.filter((other) => other !== own && isWithin(other, 0, turns));
  const isClose =
    isInshore(lookout, own) ||
    foes.some((foe) => inShot(foe, 1)) ||
    hulls.some((other) => isWithin(other, 0, 0));
  // The lists that `map` makes change their kind once it is optimised, and the search is then compiled again.
  const menaces: Menace[] = [];
  for (const foe of foes) menaces.push(menaceOf(lookout, own, plan, foe));
  return { lookout, own, plan, foes: menaces, hulls, isClose };
}

function isMasked({ hulls }: Problem, { position }: Move, foe: Seen, turn: number): boolean {
  const to = placeAfter(foe, turn + 1);
  for (const other of hulls) {
    const at = placeAfter(other, turn + 1);
    if (other !== foe && distance(at, nearestOnLeg(at, position, to)) < other.piece.beamCm)
      return true;
  }
  return false;
}

/** Betters `chances`, one for each of her tiers, in place. */
export function betterChances(
  problem: Problem,
  move: Move,
  turn: number,
  chances: (Chance | undefined)[],
): void {
  const { lookout, own } = problem;
  const later = shareOfTurn(turn);
  for (const { foe, counts, guesses } of problem.foes) {
    if (counts === 0) continue;
    for (const stretch of move.stretches) {
      let isInShot = false;
      for (const { guess, given } of guesses) {
        placeOn(given, own.piece, stretch, guess, turn);
        isInShot ||= leastOffCm(given) <= own.gunshotCm;
      }
      for (let at = 0; at < own.metal.length && isInShot; at++) {
        const tier = own.metal[at];
        const times = ((tier?.loaded[turn] ?? 0) * counts * later) / guesses.length;
        if (!tier || times === 0) continue;
        let worth = 0;
        let rangeCm = 0;
        for (const { given } of guesses) {
          const shot = broadsideOf(lookout, tier, given);
          if (!shot || leastOffCm(given) > own.gunshotCm) continue;
          worth += shot.worth * times;
          rangeCm = Math.max(rangeCm, shot.rangeCm);
        }
        if (worth <= (chances[at]?.worth ?? 0) || isMasked(problem, move, foe, turn)) continue;
        chances[at] = { worth, turn, rangeCm, foe };
      }
    }
  }
}

/** The harm that she risks, which is never less than none. */
export function riskOf({ lookout, own, foes }: Problem, move: Move, turn: number): number {
  let risked = 0;
  for (const { foe, guesses } of foes) {
    let threat = 0;
    for (const stretch of move.stretches) {
      let here = 0;
      for (const { guess, taken } of guesses) {
        placeOn(taken, own.piece, stretch, guess, turn);
        if (leastOffCm(taken) <= foe.gunshotCm) here += threatOf(lookout, foe, taken, turn);
      }
      threat = Math.max(threat, here / guesses.length);
    }
    risked += threat;
  }
  return risked * shareOfTurn(turn);
}

export function worthOfFire(chances: (Chance | undefined)[]): number {
  let worth = 0;
  for (const chance of chances) worth += chance?.worth ?? 0;
  return worth;
}

function poseAfter({ stretches, position, courseDeg }: Move, moment: number): Pose {
  for (const stretch of stretches) {
    const { from, to, begins, ends } = stretch;
    if (ends <= moment) continue;
    return {
      position: between(from, to, (moment - begins) / (ends - begins)),
      courseDeg: stretch.courseDeg,
    };
  }
  return { position, courseDeg };
}

/** The water between her and another ship after so many turns, if they are at all near. */
function waterCm({ piece }: Seen<Ship>, pose: Pose, other: Seen<Ship>, turns: number): number {
  const position = placeAfter(other, turns);
  const spanCm = (piece.lengthCm + other.piece.lengthCm) / 2 + JUDGEMENT.helm.berthCm;
  if (distance(pose.position, position) > spanCm) return Infinity;
  return gapCm(piece, pose, other.piece, { position, courseDeg: other.courseDeg });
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
  const midway = poseAfter(move, 1 / 2);
  const end = poseAfter(move, 1);
  for (const other of problem.hulls) {
    const gap = Math.min(
      waterCm(own, midway, other, turn + 1 / 2),
      waterCm(own, end, other, turn + 1),
    );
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
