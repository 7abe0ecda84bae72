/** A captain's boats: cutting out, boarding in a calm, and picking up swimmers. */
import { distance, sum, type Point } from '../../../plane.ts';
import { bestOf } from '../../best.ts';
import { gapCm } from '../../sailing/hulls.ts';
import { handsOn, isInPlay, sideAt, targetsOf, type Boat, type Ship } from '../battle.ts';
import { aboard, mostToLaunch, shipSought, stowedIn } from '../boats.ts';
import { usualBoatOrders } from '../orders.ts';
import { canBoard } from '../passages.ts';
import { serveGuns } from './gunner.ts';
import { isManOfWar, type Lookout, type Seen } from './lookout.ts';
import { strengthOf } from './metal.ts';
import { JUDGEMENT } from './tables.ts';

function boatsAway({ battle, side }: Lookout): Boat[] {
  return battle.boats.filter((boat) => boat.side === side && isInPlay(boat));
}

function raiders(lookout: Lookout): Boat[] {
  return boatsAway(lookout).filter(({ survivors }) => !survivors);
}

/** The nearest enemy that lies still, and that a party of this strength could hope to carry. */
function prizeFor(lookout: Lookout, from: Point, strength: number): Seen<Ship> | undefined {
  const { battle, side } = lookout;
  const isCuttingOut = battle.terms.cuttingOut === side;
  if (sideAt(battle, side).breakOff && !isCuttingOut) return undefined;
  const odds = isCuttingOut ? JUDGEMENT.boats.cutsOutAtOdds : JUDGEMENT.fight.boardsAtOdds;
  const open = lookout.ships.filter((other) => {
    const { piece, driftCm } = other;
    const isWanted = isCuttingOut || (piece.lost !== 'struck' && driftCm === 0);
    if (!isWanted || !canBoard(side, piece)) return false;
    const friends = strengthOf(lookout, piece, handsOn(battle, piece, side));
    return strength + friends >= other.strength * odds;
  });
  return bestOf(open, ({ piece }) => -distance(from, piece.position));
}

function swimmersNear({ battle }: Lookout, from: Point): Point[] {
  const men: Point[] = [];
  for (const { water } of battle.figures) {
    if (water && distance(from, water.position) <= JUDGEMENT.boats.rescueCm)
      men.push(water.position);
  }
  return men;
}

/** Writes `launch` for her stowed boats. */
export function lowerBoats(lookout: Lookout, own: Seen<Ship>): void {
  const { battle, side } = lookout;
  const { piece, pace } = own;
  const { keepersShare, pullsCm, rescuers } = JUDGEMENT.boats;
  const stowed = stowedIn(battle, piece).filter((boat) => boat.side === side);
  for (const boat of stowed) boat.orders = usualBoatOrders();
  const [first] = stowed;
  if (!first || piece.lost !== null || piece.sinksIn !== null || piece.trader) return;
  const isHelpless = pace.sailCm + pace.oarsCm === 0 && !piece.anchored;
  if ((isHelpless || battle.terms.cuttingOut === side) && raiders(lookout).length === 0) {
    const hands = handsOn(battle, piece).length;
    const company = battle.figures.filter(({ home }) => home === piece.place).length;
    let spare = Math.min(
      hands - Math.ceil(company * keepersShare),
      sum(stowed.map(({ seats }) => seats)),
    );
    const prize =
      spare > 0 ? prizeFor(lookout, piece.position, (own.strength * spare) / hands) : undefined;
    const isThreatened = lookout.foes.some(
      (foe) => foe !== prize && isManOfWar(foe) && foe.pace.oarsCm > 0,
    );
    if (prize && !isThreatened && distance(piece.position, prize.piece.position) <= pullsCm) {
      for (const boat of stowed) {
        boat.orders.launch = Math.min(spare, mostToLaunch(lookout, boat));
        boat.orders.target = prize.piece.place;
        spare -= boat.orders.launch;
      }
      return;
    }
  }
  const gunshotCm = Math.max(...lookout.tables.gunnery.bandsCm);
  const isEngaged = [
    ...lookout.foes.filter(({ metal }) => metal.length > 0).map((foe) => foe.piece),
    ...targetsOf(battle, side).filter(({ kind }) => kind === 'boat'),
  ].some(({ position }) => distance(position, piece.position) <= gunshotCm);
  const isSeenTo = boatsAway(lookout).some(({ orders }) => orders.errand === 'rescue');
  if (isEngaged || isSeenTo || swimmersNear(lookout, piece.position).length === 0) return;
  first.orders.launch = Math.min(rescuers, mostToLaunch(lookout, first));
  first.orders.errand = 'rescue';
}

/** The boats that are ahead rest on some of their oars, so that all board together. */
function keepCompany(lookout: Lookout, boat: Boat, prize: Ship): void {
  const { battle, tables } = lookout;
  const pullCm = (each: Boat): number =>
    Math.max(0, gapCm(each, each, prize, prize) - tables.boarding.reachCm);
  const turnsOf = (each: Boat): number =>
    Math.ceil(
      pullCm(each) / (Math.min(each.oars, handsOn(battle, each).length) * tables.boats.rowerCm),
    );
  const own = turnsOf(boat);
  const slowest = Math.max(
    ...raiders(lookout)
      .map(turnsOf)
      .filter((turns) => turns <= own + 2),
  );
  if (slowest > own && own > 0) {
    boat.orders.rowers = Math.floor(pullCm(boat) / slowest / tables.boats.rowerCm);
  }
}

/** Gives a boat that is away her orders, and says what she is about. */
export function coxswain(lookout: Lookout, boat: Boat): string {
  const { battle } = lookout;
  const orders = (boat.orders = usualBoatOrders());
  serveGuns(lookout, boat);
  const strength = sum(raiders(lookout).map((each) => strengthOf(lookout, each)));
  const prize = boat.survivors ? undefined : prizeFor(lookout, boat.position, strength)?.piece;
  const hasRoom = aboard(battle, boat).length < boat.seats;
  if (prize) {
    orders.target = prize.place;
    keepCompany(lookout, boat, prize);
    return `Pulling to board ${prize.name}`;
  }
  if (hasRoom && swimmersNear(lookout, boat.position).length > 0) {
    orders.errand = 'rescue';
    return 'Picking up swimmers';
  }
  orders.errand = 'return';
  const home = shipSought(lookout, boat);
  return home ? `Pulling for ${home.name}` : 'Lying on her oars';
}
