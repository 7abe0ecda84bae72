/** The program's captains. They give only the orders that a player can, and remember nothing. */
import { distance } from '../../../plane.ts';
import { commandOf, handsOn, isBoarded, sideAt, type Ship } from '../battle.ts';
import { isHeld } from '../helm.ts';
import { usualOrders } from '../orders.ts';
import type { Quarterdeck } from '../play.ts';
import { coxswain, lowerBoats } from './boats.ts';
import { planToFight, quarryOf, wouldBoard } from './fight.ts';
import { givesUp, isBeaten, planToBringOut, planToCover, planToRun } from './flight.ts';
import { fightGuns, serveGuns } from './gunner.ts';
import { steer, swing, type Course } from './helmsman.ts';
import { friendsOf, isManOfWar, lookoutOf, type Lookout, type Seen } from './lookout.ts';
import type { Plan } from './plan.ts';
import { JUDGEMENT } from './tables.ts';
import { problemOf } from './worth.ts';

/** A merchant ship fights only when no man-of-war is left to do it, and she has the heavier metal. */
function keepsOut(lookout: Lookout, own: Seen<Ship>): boolean {
  if (!own.piece.trader) return false;
  const isMatch = own.weight > 0 && lookout.foes.every(({ weight }) => weight <= own.weight);
  return !isMatch || friendsOf(lookout).some(isManOfWar);
}

function planOf(lookout: Lookout, own: Seen<Ship>): Plan {
  const { battle, side } = lookout;
  const { aim, breakOff } = sideAt(battle, side);
  if (own.piece.lost === 'taken') {
    return (battle.terms.cuttingOut === side ? planToBringOut : planToRun)(lookout, own);
  }
  if (keepsOut(lookout, own)) return planToRun(lookout, own);
  if (breakOff) {
    const cover = aim === 'escape' && isManOfWar(own) ? planToCover(lookout, own) : undefined;
    return cover ?? planToRun(lookout, own);
  }
  const quarry = quarryOf(lookout, own);
  if (!quarry) return { ...planToRun(lookout, own), doing: 'Standing off' };
  lookout.chosen.push(quarry.piece.place);
  return planToFight(lookout, own, quarry);
}

/** In a cutting-out the defenders keep their berths, and the attackers' ships wait for their boats. */
function liesStill({ battle, side }: Lookout, { piece }: Seen<Ship>, plan: Plan): boolean {
  const { cuttingOut } = battle.terms;
  if (cuttingOut === undefined || piece.lost !== null) return false;
  if (cuttingOut !== side) return piece.anchored;
  const boats = battle.boats.filter((boat) => boat.side === side && boat.id.startsWith(piece.id));
  const isAtWork = (boat: (typeof boats)[number]): boolean =>
    boat.orders.launch > 0 || boat.state === 'away' || boat.ship !== piece.place;
  return boats.some(isAtWork) || (plan.runs === true && piece.anchored);
}

/** Her friends who choose after her will know where she is going. */
function obey(own: Seen<Ship>, { first }: Course): void {
  const { piece } = own;
  const { helm, position, movedCm } = first;
  Object.assign(piece.orders, helm);
  // One pair of hands will point her, and the rest are wanted at the guns.
  if (helm.way === 'oars' && movedCm === 0) piece.orders.hands.oars = 1;
  own.drift = { x: position.x - piece.position.x, y: position.y - piece.position.y };
  own.driftCm = movedCm;
  if (movedCm > 0 || helm.way === 'oars') own.courseDeg = first.courseDeg;
}

function grappledBy({ battle, foes }: Lookout, { piece: { place } }: Seen<Ship>): Seen[] {
  return foes.filter(({ piece }) =>
    battle.grapples.some((pair) => pair.includes(place) && pair.includes(piece.place)),
  );
}

/** She cannot stir, so only her people and her guns count. */
function holdFast(lookout: Lookout, own: Seen<Ship>): string {
  const { piece } = own;
  serveGuns(lookout, piece);
  if (isBoarded(lookout.battle, piece)) return 'Repelling boarders';
  const alongside = grappledBy(lookout, own);
  const enemy = alongside.find(
    (foe) => wouldBoard(lookout, own, foe) || isOver(lookout, piece, foe),
  );
  if (enemy && piece.lost === null) {
    piece.orders.board = enemy.piece.place;
    return `Boarding ${enemy.piece.name}`;
  }
  return piece.aground ? 'Aground' : 'Cutting herself free';
}

function isOver({ battle, side }: Lookout, { place }: Ship, { piece }: Seen): boolean {
  return handsOn(battle, piece, side).some(({ from }) => from === place);
}

function handle(lookout: Lookout, own: Seen<Ship>): string {
  const { piece, pace } = own;
  const orders = (piece.orders = usualOrders(piece));
  lowerBoats(lookout, own);
  orders.strike = givesUp(lookout, own);
  if (isHeld(lookout, piece)) return holdFast(lookout, own);
  const plan = planOf(lookout, own);
  const problem = problemOf(lookout, own, plan);
  const stays =
    liesStill(lookout, own, plan) || (piece.anchored && pace.sailCm + pace.oarsCm === 0);
  const steered = stays ? undefined : steer(problem);
  const course = steered ?? swing(problem, stays ? 'anchor' : 'sail');
  obey(own, course);
  fightGuns(lookout, own, plan, course);
  const { quarry } = plan;
  if (quarry && plan.boards) orders.board = quarry.piece.place;
  const isPressed = lookout.foes.some(
    (foe) => distance(foe.piece.position, piece.position) <= JUDGEMENT.flight.coverCm,
  );
  orders.cut = piece.anchored && !stays && (isPressed || piece.lost === 'taken');
  if (orders.strike) return 'Striking';
  if (steered) return plan.doing;
  if (course.first.courseDeg !== piece.courseDeg) return 'Turning on her anchor';
  if (stays) return 'At anchor';
  return lookout.battle.wind.calm ? 'Becalmed' : 'Lying helpless';
}

/** Writes the orders of all that is left to a side's captains, and says what each is about. */
export function command(deck: Quarterdeck): Map<number, string> {
  const { battle, side } = deck;
  const ours = sideAt(battle, side);
  const doings = new Map<number, string>();
  const pieces = commandOf(battle, side).filter(({ orders }) => orders.byCaptain);
  if (pieces.length === 0) return doings;
  const lookout = lookoutOf(deck);
  if (!ours.commanded) ours.breakOff ||= isBeaten(lookout);
  for (const piece of pieces) {
    if (piece.kind === 'boat') doings.set(piece.place, coxswain(lookout, piece));
    if (piece.kind !== 'site') continue;
    serveGuns(lookout, piece);
    doings.set(piece.place, 'Firing as the guns bear');
  }
  // A convoy's course must be known before its escort's.
  const ships = lookout.ships
    .filter(({ piece }) => pieces.includes(piece))
    .sort((a, b) => Number(b.piece.trader) - Number(a.piece.trader));
  for (const own of ships) doings.set(own.piece.place, handle(lookout, own));
  return doings;
}
