/** SKM-3: the heading to which a ship that lies still will turn on her anchor. */
import { compassDeg, distance, round } from '../../../plane.ts';
import { bestOf } from '../../best.ts';
import { nearestPointDeg, POINT_DEG } from '../../sailing/wind.ts';
import { targetsOf } from '../battle.ts';
import { spotOn } from '../deck.ts';
import { limitCm } from '../helm.ts';
import { seaRoomCm } from '../shore.ts';
import { handOf, type Helm, type Move } from './moves.ts';
import type { Standing } from './reckoning.ts';
import { isEmbayed } from './sea-room.ts';
import { JUDGEMENT } from './tables.ts';
import {
  betterChances,
  DECIMALS,
  riskOf,
  worthOfFire,
  type Chance,
  type Problem,
} from './worth.ts';

const POINTS = [0, 1, -1, 2, -2, 3, -3];
/** With no shot in view, it is still worth so much to have the nearest enemy on her beam. */
const ABEAM_WORTH = 0.2;

export function lyingOn({ position, runCm }: Standing, courseDeg: number, way: Helm['way']): Move {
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

function abeam({ lookout, own }: Problem, { position, courseDeg }: Move): number {
  const { battle, side } = lookout;
  const nearest = bestOf(targetsOf(battle, side), (each) => -distance(position, each.position));
  if (!nearest || own.metal.length === 0) return 0;
  const { foreCm, starboardCm } = spotOn({ position, courseDeg }, nearest.position);
  return ABEAM_WORTH * (Math.abs(starboardCm) / (Math.hypot(foreCm, starboardCm) || 1));
}

/** To a ship that will stay where she is, a heading is worth the broadsides that it brings. */
function toFight(problem: Problem, move: Move, points: number, turns: number): number {
  const { plan } = problem;
  const { helm, costs } = JUDGEMENT;
  const last = helm.turns - 1;
  const chances: (Chance | undefined)[] = [];
  betterChances(problem, move, last, chances);
  const risked = riskOf(problem, move, last);
  const fought =
    (worthOfFire(chances) * plan.fire - risked * plan.caution) / helm.laterShare ** last;
  return fought * helm.laterShare ** Math.abs(points) - turns * costs.change + abeam(problem, move);
}

/** To one that would be off, it is worth its open water, and the time that it saves. */
function toSail({ lookout, own, plan }: Problem, move: Move, turns: number): number {
  const { costs, fight } = JUDGEMENT;
  const wantCm = limitCm(lookout, own.piece, move.courseDeg);
  const roomCm = seaRoomCm(lookout.battle, move, wantCm, own.piece.lengthCm / 2);
  const isFree = wantCm > 0 && roomCm === wantCm && !isEmbayed(lookout, own, move);
  const stuck = isFree ? 0 : costs.leeShore + (roomCm === 0 ? costs.shore : 0);
  return -stuck - (turns + plan.turnsShort(move, 0)) * Math.min(plan.haste, fight.haste);
}

export function swingDeg(problem: Problem, way: Helm['way']): number {
  const { lookout, own, plan } = problem;
  const { piece, pace } = own;
  const wouldSail = way === 'sail' && pace.sailCm > 0;
  const degOf = (points: number): number =>
    compassDeg(nearestPointDeg(piece.courseDeg) + points * POINT_DEG);
  const worthOf = (points: number): number => {
    const move = lyingOn(piece, degOf(points), way);
    const done = Math.max(0, piece.swung * Math.sign(points));
    const turns = Math.abs(points) * lookout.tables.helm.swingTurns - done;
    return round(
      wouldSail ? toSail(problem, move, turns) : toFight(problem, move, points, turns),
      DECIMALS,
    );
  };
  const hand = handOf(lookout, piece, plan.quarry?.piece.position);
  return degOf(
    bestOf(
      POINTS.map((points) => points * hand),
      worthOf,
    ) ?? 0,
  );
}
