/** The search for a helm: every likely order for this turn, and the best of them followed up. */
import { round } from '../../../plane.ts';
import { nearestPointDeg } from '../../sailing/wind.ts';
import { limitCm } from '../helm.ts';
import { lyingOn, swingDeg } from './anchor.ts';
import { placeAfter } from './lookout.ts';
import { isRowedToFire } from './metal.ts';
import { handOf, rowings, sailings, type Helm, type Move } from './moves.ts';
import type { Standing } from './reckoning.ts';
import { isInshore, perilOf } from './sea-room.ts';
import { JUDGEMENT, shareOfTurn } from './tables.ts';
import {
  betterChances,
  contact,
  DECIMALS,
  riskOf,
  worthOfFire,
  type Chance,
  type Problem,
} from './worth.ts';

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
  /** What the moves before the last have gained. */
  gained: number;
  turnsShort: number;
  /** Until its dangers are weighed, its gains and its worth are the most that they could be. */
  isWeighed: boolean;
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

/** `luck` is what comes of other hulls and the shore. */
function score(
  { plan }: Problem,
  course: Course,
  turn: number,
  luck: number,
  risked: number,
): void {
  const { gained, turnsShort, chances } = course;
  const delay = turnsShort * plan.haste;
  // A part of her progress counts in each turn, so that of two ways to one place she takes the sooner.
  course.gains = gained + luck * shareOfTurn(turn) - risked * plan.caution - delay / 4;
  course.worth = round(course.gains + worthOfFire(chances) * plan.fire - delay, DECIMALS);
}

/** One move more, at its most hopeful. */
function extend(problem: Problem, before: Course | undefined, move: Move, turn: number): Course {
  const { plan } = problem;
  const course: Course = {
    first: before?.first ?? move,
    last: move,
    chances: before ? before.chances.slice() : [],
    gains: 0,
    isAlongside: false,
    worth: 0,
    gained: before?.gains ?? 0,
    turnsShort: plan.turnsShort(move, turn + 1),
    isWeighed: false,
  };
  betterChances(problem, move, turn, course.chances);
  score(problem, course, turn, plan.boards ? JUDGEMENT.fight.alongside : 0, 0);
  return course;
}

function weigh(problem: Problem, course: Course, turn: number): void {
  const { last } = course;
  const { cost, boards } = contact(problem, last, turn);
  const luck =
    (boards ? JUDGEMENT.fight.alongside : 0) - cost - perilOf(problem.lookout, problem.own, last);
  score(problem, course, turn, luck, riskOf(problem, last, turn));
  course.isAlongside = boards;
  course.isWeighed = true;
}

/**
 * Takes out the best few, and of two as good the first. Weighing can only lower a course's worth, so
 * one that never leads is never weighed.
 */
function takeBest(problem: Problem, courses: Course[], turn: number, count: number): Course[] {
  const best: Course[] = [];
  while (best.length < count && courses.length > 0) {
    const leader = courses.reduce((one, other) => (other.worth > one.worth ? other : one));
    if (leader.isWeighed) best.push(...courses.splice(courses.indexOf(leader), 1));
    else weigh(problem, leader, turn);
  }
  return best;
}

function isStill({ movedCm, changes, helm }: Move): boolean {
  return movedCm + changes === 0 && helm.way === 'sail';
}

function search(problem: Problem, moves: Move[]): Course | undefined {
  const { helms, turns } = JUDGEMENT.helm;
  let courses: Course[] = [];
  for (const move of moves) courses.push(extend(problem, undefined, move, 0));
  for (let turn = 1; turn < turns; turn++) {
    const best = takeBest(problem, courses, turn - 1, helms);
    if (best[0]?.isAlongside) return best[0];
    courses = [];
    for (const course of best) {
      for (const move of movesFrom(problem, course.last, turn)) {
        courses.push(extend(problem, course, move, turn));
      }
    }
  }
  return takeBest(problem, courses, turns - 1, 1)[0];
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
  weigh(problem, course, 0);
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
