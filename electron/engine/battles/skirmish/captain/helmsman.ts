/** The search for a helm: every likely order for this turn, and the best of them followed up. */
import { round } from '../../../plane.ts';
import { bestOf } from '../../best.ts';
import { nearestPointDeg } from '../../sailing/wind.ts';
import { limitCm } from '../helm.ts';
import { lyingOn, swingDeg } from './anchor.ts';
import { placeAfter } from './lookout.ts';
import { isRowedToFire } from './metal.ts';
import { handOf, rowings, sailings, type Helm, type Move } from './moves.ts';
import type { Standing } from './reckoning.ts';
import { isInshore, perilOf } from './sea-room.ts';
import { JUDGEMENT } from './tables.ts';
import { contact, DECIMALS, exchange, worthOfFire, type Chance, type Problem } from './worth.ts';

/** A line of moves. */
export interface Course {
  first: Move;
  last: Move;
  /** One for each of her tiers. */
  chances: (Chance | undefined)[];
  /** All but her fire and her progress, which do not add up from turn to turn. */
  gains: number;
  isAlongside: boolean;
  worth: number;
}

function movesFrom(
  { lookout, own, plan, isClose }: Problem,
  start: Standing,
  turn: number,
): Move[] {
  const { pace, piece } = own;
  const enemy = plan.quarry && placeAfter(plan.quarry, turn + 1 / 2);
  const hand = handOf(lookout, start, enemy);
  const moves =
    pace.sailCm > 0 ? sailings(lookout, own, start, { isFirst: turn === 0, isClose, hand }) : [];
  // A broadside ship gets out her sweeps only when they are better than her sails.
  const isSlow = limitCm(lookout, piece, nearestPointDeg(start.courseDeg)) < pace.oarsCm;
  if (pace.oarsCm === 0 || !(isSlow || isRowedToFire(piece))) return moves;
  const mark = plan.markAfter?.(turn + 1);
  return moves.concat(rowings(lookout, own, start, { mark, enemy, hand }));
}

function extend(problem: Problem, before: Course | undefined, move: Move, turn: number): Course {
  const { plan } = problem;
  const later = JUDGEMENT.helm.laterShare ** turn;
  const chances = before ? before.chances.slice() : [];
  const risked = exchange(problem, move, turn, chances);
  const { cost, boards } = contact(problem, move, turn);
  const short = plan.turnsShort(move, turn + 1);
  const gained =
    (boards ? JUDGEMENT.fight.alongside : 0) - cost - perilOf(problem.lookout, problem.own, move);
  // A part of her progress counts in each turn, so that of two ways to one place she takes the sooner.
  const gains =
    (before?.gains ?? 0) + gained * later - risked * plan.caution - (short * plan.haste) / 4;
  return {
    first: before?.first ?? move,
    last: move,
    chances,
    gains,
    isAlongside: boards,
    worth: round(gains + worthOfFire(chances) * plan.fire - short * plan.haste, DECIMALS),
  };
}

function isStill({ movedCm, changes, helm }: Move): boolean {
  return movedCm + changes === 0 && helm.way === 'sail';
}

function search(problem: Problem, moves: Move[]): Course | undefined {
  const { helms, turns } = JUDGEMENT.helm;
  let courses = moves.map((move) => extend(problem, undefined, move, 0));
  for (let turn = 1; turn < turns; turn++) {
    const best = courses.sort((a, b) => b.worth - a.worth).slice(0, helms);
    if (best[0]?.isAlongside) return best[0];
    courses = [];
    for (const course of best) {
      for (const move of movesFrom(problem, course.last, turn)) {
        courses.push(extend(problem, course, move, turn));
      }
    }
  }
  return bestOf(courses, ({ worth }) => worth);
}

/** She stays where she is, and turns on her anchor if another heading is better. */
export function swing(problem: Problem, way: Helm['way']): Course {
  const { piece } = problem.own;
  const course = extend(
    problem,
    undefined,
    lyingOn(piece, nearestPointDeg(piece.courseDeg), way),
    0,
  );
  course.first = lyingOn(piece, swingDeg(problem, way), way);
  return course;
}

/** Nothing, if she can only turn on her anchor, or had better. */
export function steer(problem: Problem): Course | undefined {
  const { piece } = problem.own;
  const moves = movesFrom(problem, piece, 0);
  const stirring = moves.filter((move) => !isStill(move));
  const best = stirring.length > 0 ? search(problem, moves) : undefined;
  if (!best || !isStill(best.first) || worthOfFire(best.chances) > 0) return best;
  const isTurning = swingDeg(problem, 'sail') !== nearestPointDeg(piece.courseDeg);
  return isTurning && isInshore(problem.lookout, problem.own)
    ? undefined
    : search(problem, stirring);
}
