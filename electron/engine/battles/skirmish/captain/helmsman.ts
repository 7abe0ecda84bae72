/** The search for a helm: every likely order for this turn, and the best of them followed up. */
import { compassDeg, distance, round } from '../../../plane.ts';
import { bestOf } from '../../best.ts';
import { nearestPointDeg, POINT_DEG } from '../../sailing/wind.ts';
import { targetsOf } from '../battle.ts';
import { spotOn } from '../deck.ts';
import { limitCm } from '../helm.ts';
import { seaRoomCm } from '../shore.ts';
import { placeAfter } from './lookout.ts';
import { isRowedToFire } from './metal.ts';
import { handOf, rowings, sailings, type Helm, type Move } from './moves.ts';
import type { Standing } from './reckoning.ts';
import { isEmbayed, isInshore, perilOf } from './sea-room.ts';
import { JUDGEMENT } from './tables.ts';
import { contact, exchange, type Chance, type Problem } from './worth.ts';

/** Worths that differ only by the arithmetic's own error are equal. */
const DECIMALS = 4;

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

function worthOfFire(chances: Course['chances']): number {
  let worth = 0;
  for (const chance of chances) worth += chance?.worth ?? 0;
  return worth;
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

function lyingOn({ position, runCm }: Standing, courseDeg: number, way: Helm['way']): Move {
  return {
    position,
    courseDeg,
    runCm,
    helm: { way, courseDeg, wear: false, holdOnCm: 0, mostCm: 0 },
    stretches: [{ from: position, to: position, courseDeg, begins: 0, ends: 1 }],
    movedCm: 0,
    changes: 0,
    isBroughtUp: false,
  };
}

/** SKM-3: she lies still, and he picks the heading to which she will turn on her anchor. */
export function swing(problem: Problem, way: Helm['way']): Course {
  const { lookout, own, plan } = problem;
  const { piece, pace } = own;
  const { helm, costs } = JUDGEMENT;
  const headingDeg = nearestPointDeg(piece.courseDeg);
  const wouldSail = way === 'sail' && pace.sailCm > 0;
  const worthOf = (points: number): number => {
    const move = lyingOn(piece, compassDeg(headingDeg + points * POINT_DEG), way);
    const done = Math.max(0, piece.swung * Math.sign(points));
    const turns = Math.abs(points) * lookout.tables.helm.swingTurns - done;
    const chances: Course['chances'] = [];
    const risked = exchange(problem, move, helm.turns - 1, chances);
    const fought =
      (worthOfFire(chances) * plan.fire - risked * plan.caution) /
      helm.laterShare ** (helm.turns - 1);
    const delay = turns * costs.change;
    if (!wouldSail)
      return fought * helm.laterShare ** Math.abs(points) - delay + abeam(problem, move);
    const wantCm = limitCm(lookout, piece, move.courseDeg);
    const roomCm = seaRoomCm(lookout.battle, move, wantCm, piece.lengthCm / 2);
    const isFree = wantCm > 0 && roomCm === wantCm && !isEmbayed(lookout, own, move);
    const stuck = isFree ? 0 : costs.leeShore + (roomCm === 0 ? costs.shore : 0);
    return (
      -stuck - (turns + plan.turnsShort(move, 0)) * Math.min(plan.haste, JUDGEMENT.fight.haste)
    );
  };
  const hand = handOf(lookout, piece, plan.quarry?.piece.position);
  const choices = [0, 1, -1, 2, -2, 3, -3].map((points) => points * hand);
  const points = bestOf(choices, (each) => round(worthOf(each), DECIMALS)) ?? 0;
  const course = extend(problem, undefined, lyingOn(piece, headingDeg, way), 0);
  course.first = lyingOn(piece, compassDeg(headingDeg + points * POINT_DEG), way);
  return course;
}

/** With no shot in view, it is still something to have the nearest enemy nearer to her beam. */
function abeam({ lookout, own }: Problem, { position, courseDeg }: Move): number {
  const { battle, side } = lookout;
  const nearest = bestOf(targetsOf(battle, side), (each) => -distance(position, each.position));
  if (!nearest || own.metal.length === 0) return 0;
  const { foreCm, starboardCm } = spotOn({ position, courseDeg }, nearest.position);
  return (
    (JUDGEMENT.fight.alongside / 4) *
    (Math.abs(starboardCm) / (Math.hypot(foreCm, starboardCm) || 1))
  );
}

/** Nothing, if she can only turn on her anchor, or had better. */
export function steer(problem: Problem): Course | undefined {
  const { piece } = problem.own;
  const moves = movesFrom(problem, piece, 0);
  const stirring = moves.filter((move) => !isStill(move));
  const best = stirring.length > 0 ? search(problem, moves) : undefined;
  if (!best || !isStill(best.first) || worthOfFire(best.chances) > 0) return best;
  const isTurning = swing(problem, 'sail').first.courseDeg !== nearestPointDeg(piece.courseDeg);
  return isTurning && isInshore(problem.lookout, problem.own)
    ? undefined
    : search(problem, stirring);
}
