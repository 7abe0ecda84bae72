/** The orders that a captain gives to his guns. */
import { distance } from '../../../plane.ts';
import { bestOf } from '../../best.ts';
import { quartersLost, targetsOf } from '../battle.ts';
import type { Gun, Piece, PointOfAim, Ship, ShotKind } from '../battle.ts';
import type { GunType } from '../design.ts';
import { cellIn, reachOf, shotsFor } from '../ordnance.ts';
import { isFleeing } from './fight.ts';
import type { Course } from './helmsman.ts';
import type { Lookout, Seen } from './lookout.ts';
import type { Plan } from './plan.ts';
import { JUDGEMENT } from './tables.ts';

/** With so many quarters of her rigging gone, she is slow enough. */
const SLOWED_QUARTERS = 2;
const ALL_QUARTERS = 4;

interface Laying {
  aim: PointOfAim;
  rangeCm: number;
  /** It is her people that he is after. */
  sweeps: boolean;
}

/** The shot that does most about that range, for the time that it takes to load. */
function shotFor({ tables }: Lookout, type: GunType, { aim, rangeCm, sweeps }: Laying): ShotKind {
  const { guns: judged } = JUDGEMENT;
  const { work, shots } = tables.guns[type];
  if (rangeCm > reachOf(tables, shots.round ?? [])) return 'round';
  const sweeping = sweeps ? judged.sweepsToBoard : judged.sweeps;
  const times = {
    round: 1,
    case: sweeping,
    grape: sweeping,
    chain: aim === 'hull' ? tables.gunnery.chainAtHull : 1,
    double: Math.sqrt(work / (work + tables.gunnery.doubleWork)),
  };
  const worthOf = (shot: ShotKind): number => {
    const cells = shots[shot] ?? [];
    let points = 0;
    for (let doubts = 0; doubts <= 2; doubts++) {
      const cell = cellIn(tables, cells, rangeCm + doubts * judged.doubtCm - judged.doubtCm / 2);
      if (cell) points += cell.pct * cell.points;
    }
    return points * times[shot];
  };
  return bestOf(shotsFor(tables, type), worthOf) ?? 'round';
}

/** He fires high to spare a prize, and to slow a ship that could catch him or get away. */
function aimAt(lookout: Lookout, own: Seen<Ship>, foe: Seen, runs: boolean): PointOfAim {
  const { piece, pace } = foe;
  if (piece.kind !== 'ship') return 'hull';
  const quarters = quartersLost(piece);
  if (piece.trader || piece.lost === 'taken') return quarters < ALL_QUARTERS ? 'rigging' : 'hull';
  const isFast = pace.sailCm > pace.oarsCm && pace.sailCm >= own.pace.sailCm;
  const slowsHer = (runs || isFleeing(lookout, foe)) && isFast && quarters < SLOWED_QUARTERS;
  return slowsHer ? 'rigging' : 'hull';
}

function order(lookout: Lookout, guns: Gun[], laying: Laying, leastPct: number): void {
  const shots = new Map<GunType, ShotKind>();
  for (const gun of guns) {
    if (gun.loading === 0 && !shots.has(gun.type))
      shots.set(gun.type, shotFor(lookout, gun.type, laying));
    const shot = shots.get(gun.type) ?? 'round';
    gun.orders = { target: null, aim: laying.aim, shot, when: 'best', leastPct };
  }
}

/** A battery, a boat or a ship that lies still fires at whatever comes nearest. */
export function serveGuns(lookout: Lookout, piece: Piece, guns = piece.guns): void {
  const offCm = (other: Piece): number => distance(piece.position, other.position);
  const nearest = bestOf(targetsOf(lookout.battle, lookout.side), (other) => -offCm(other));
  const rangeCm = nearest ? offCm(nearest) - (piece.beamCm + nearest.beamCm) / 2 : Infinity;
  const isPrize = nearest?.kind === 'ship' && nearest.lost === 'taken';
  const aim = isPrize && quartersLost(nearest) < ALL_QUARTERS ? 'rigging' : 'hull';
  const sweeps = nearest?.kind === 'boat' || piece.kind === 'boat';
  order(lookout, guns, { aim, rangeCm, sweeps }, JUDGEMENT.guns.leastPct);
}

/** Each tier is laid for the shot that he foresees, and keeps its charge if a later one will be better. */
export function fightGuns(
  lookout: Lookout,
  own: Seen<Ship>,
  plan: Plan,
  { chances }: Pick<Course, 'chances'>,
): void {
  const { piece } = own;
  const { leastPct, waitingPct } = JUDGEMENT.guns;
  const laid = new Set<string>();
  for (const [at, { mount }] of own.metal.entries()) {
    const chance = chances[at];
    if (!chance) continue;
    const { foe, rangeCm, turn } = chance;
    const aim = aimAt(lookout, own, foe, plan.runs === true);
    const sweeps = plan.boards === true && foe === plan.quarry;
    // A shot that comes before he expects it may be at any range.
    const laying = {
      aim,
      sweeps,
      rangeCm: turn === 0 ? rangeCm : Math.max(rangeCm, 2 * JUDGEMENT.fight.closeCm),
    };
    const guns = piece.guns.filter((gun) => gun.mount === mount);
    order(lookout, guns, laying, turn === 0 ? leastPct : waitingPct);
    laid.add(mount);
  }
  const rest = piece.guns.filter(({ mount }) => !laid.has(mount));
  serveGuns(lookout, piece, rest);
  const aim = plan.quarry && aimAt(lookout, own, plan.quarry, plan.runs === true);
  if (aim) for (const gun of rest) gun.orders.aim = aim;
}
