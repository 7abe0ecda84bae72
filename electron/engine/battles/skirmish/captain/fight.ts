/** Whom a captain fights, and how. */
import { ahead, distance, type Point } from '../../../plane.ts';
import { bestOf } from '../../best.ts';
import { isBoarded, sideAt, type Ship } from '../battle.ts';
import { isAshore } from '../shore.ts';
import { friendsOf, isManOfWar, isSound, placeAfter, type Lookout, type Seen } from './lookout.ts';
import { isRowedToFire } from './metal.ts';
import { makingFor, type Plan } from './plan.ts';
import { JUDGEMENT } from './tables.ts';

/** He is outgunned by a broadside so many times his own. */
const OUTGUNNED = 1.5;
/** Each station of the list is worth so much less rowing than the one before it. */
const STATION_CM = 6;
/** He steers for where she will be when he comes up, but looks no more turns ahead than this. */
const MOST_LEAD_TURNS = 2;

export function isOutgunned(own: Seen, foe: Seen): boolean {
  return foe.weight > own.weight * OUTGUNNED;
}

/** It pays with much the stronger party, or with an even one against heavier metal. A merchant ship is always boarded. */
export function wouldBoard(lookout: Lookout, own: Seen<Ship>, foe: Seen): boolean {
  const { piece } = foe;
  if (piece.kind !== 'ship' || piece.sinksIn !== null) return false;
  const { boardsAtOdds, outgunnedBoardsAtOdds } = JUDGEMENT.fight;
  const odds = (own.strength * lookout.tables.boarding.partyShare) / foe.strength;
  const isEager = piece.trader || isOutgunned(own, foe) || isBoarded(lookout.battle, piece);
  return odds >= (isEager ? outgunnedBoardsAtOdds : boardsAtOdds);
}

/** Other enemies would have her at their mercy, lying grappled with her boarders away. */
function isBeset(lookout: Lookout, own: Seen<Ship>, quarry: Seen): boolean {
  const isNear = (other: Seen): boolean =>
    isManOfWar(other) &&
    distance(other.piece.position, quarry.piece.position) <= JUDGEMENT.flight.coverCm;
  return lookout.foes.filter(isNear).length > Math.max(1, friendsOf(lookout).filter(isNear).length);
}

/** How much nearer an enemy seems than she is. */
function lureCm(lookout: Lookout, own: Seen<Ship>, foe: Seen): number {
  const { sharedCm, prizeCm } = JUDGEMENT.fight;
  const { piece } = foe;
  if (piece.kind !== 'ship') return piece.kind === 'site' && piece.marked ? prizeCm : -Infinity;
  const shared = lookout.chosen.filter((place) => place === piece.place).length;
  const crowdedCm = isRowedToFire(own.piece) ? 0 : shared * sharedCm;
  if (piece.trader) {
    // He deals with an escort first if he can, and otherwise goes round her.
    const escorts = lookout.foes.filter(isManOfWar);
    const shunsThem = escorts.every((escort) => isOutgunned(own, escort));
    return (shunsThem ? 2 * prizeCm : -prizeCm) - 2 * crowdedCm;
  }
  const wards = friendsOf(lookout).filter((friend) => friend.piece.trader);
  const threatens = wards.some(
    (ward) => distance(ward.piece.position, piece.position) <= JUDGEMENT.flight.coverCm,
  );
  return (threatens ? prizeCm : 0) - crowdedCm;
}

/** No sinking ship, and no battery that he has not come to silence. */
export function quarryOf(lookout: Lookout, own: Seen<Ship>): Seen | undefined {
  const open = lookout.foes.filter(({ piece }) =>
    piece.kind === 'ship' ? piece.sinksIn === null : piece.kind === 'site' && piece.marked,
  );
  return bestOf(
    open,
    (foe) => lureCm(lookout, own, foe) - distance(own.piece.position, foe.piece.position),
  );
}

/** A gunboat takes a station of her own off the enemy's stern, quarter or bow, where no broadside bears. */
function stationOn(lookout: Lookout, { piece }: Seen<Ship>, foe: Seen): (turns: number) => Point {
  const { offCm, stationsDeg } = JUDGEMENT.gunboats;
  const apartCm =
    Math.min(offCm, lookout.battle.sightCm / 2) + (piece.lengthCm + foe.piece.lengthCm) / 2;
  const placeOf = (deg: number, turns: number): Point =>
    ahead(placeAfter(foe, turns), foe.courseDeg + deg, apartCm);
  const keyOf = (deg: number): string => `${foe.piece.place} ${deg}`;
  const free = stationsDeg.filter(
    (deg) => !lookout.stations.has(keyOf(deg)) && !isAshore(lookout.battle, placeOf(deg, 0)),
  );
  const deg = bestOf(
    free,
    (each) => -distance(piece.position, placeOf(each, 0)) - stationsDeg.indexOf(each) * STATION_CM,
  );
  if (deg === undefined) return (turns) => placeAfter(foe, turns);
  lookout.stations.add(keyOf(deg));
  return (turns) => placeOf(deg, turns);
}

export function isFleeing({ battle }: Lookout, { piece }: Seen): boolean {
  if (piece.kind !== 'ship') return false;
  return piece.trader || piece.lost === 'taken' || sideAt(battle, piece.side).withdrawing;
}

function doingOf(lookout: Lookout, own: Seen<Ship>, quarry: Seen, boards: boolean): string {
  const { name, position } = quarry.piece;
  const isNear =
    distance(own.piece.position, position) <= Math.max(...lookout.tables.gunnery.bandsCm);
  if (boards && isNear) return `Closing to board ${name}`;
  if (isFleeing(lookout, quarry)) return `Chasing ${name}`;
  return `${isNear ? 'Engaging' : 'Closing'} ${name}`;
}

export function planToFight(lookout: Lookout, own: Seen<Ship>, quarry: Seen): Plan {
  const { haste, caution, impatienceTurns, closeCm } = JUDGEMENT.fight;
  const { piece, pace } = own;
  const canCatch = Math.max(pace.sailCm, pace.oarsCm) >= quarry.pace.oarsCm;
  const boards = canCatch && wouldBoard(lookout, own, quarry) && !isBeset(lookout, own, quarry);
  const offCm = distance(piece.position, quarry.piece.position);
  const lead = Math.min(MOST_LEAD_TURNS, offCm / Math.max(1, pace.sailCm, pace.oarsCm) / 4);
  const takesStation =
    isRowedToFire(piece) && !boards && isSound(quarry) && !isRowedToFire(quarry.piece);
  const withinCm = boards ? 0 : closeCm + (piece.lengthCm + quarry.piece.lengthCm) / 4;
  const ashoreCm = quarry.piece.kind === 'site' ? closeCm : 0;
  const way = takesStation
    ? makingFor(lookout, own, stationOn(lookout, own, quarry), piece.beamCm / 2)
    : makingFor(lookout, own, (turns) => placeAfter(quarry, turns + lead), withinCm + ashoreCm);
  const patience = Math.max(0, 1 - lookout.battle.lull.turns / impatienceTurns);
  return {
    doing: doingOf(lookout, own, quarry, boards),
    quarry,
    boards,
    haste: haste * (2 - patience),
    fire: 1,
    // With light metal he must take risks, or he would never close at all.
    caution: caution * patience * Math.min(1, own.weight / (quarry.weight || 1)),
    ...way,
  };
}
