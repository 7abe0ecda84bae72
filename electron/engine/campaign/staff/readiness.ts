import { supplyPctOf } from '../supply.ts';
import { errandOf } from '../fleet/books.ts';
import { classOf, isEngaged, strengthOf, touchesOf } from '../force.ts';
import { isInHand } from '../role/command.ts';
import type { Campaign, Force } from '../state.ts';
import type { Seen } from '../view.ts';
import { routeEscortedBy } from '../war/escorts.ts';

export function forcesInHand({ state }: Seen, side: string): Force[] {
  return state.forces.filter((force) => force.side === side && isInHand(state, force));
}

export function awaitsOrders(state: Campaign, force: Force): boolean {
  const { pool, order } = force;
  if (pool !== null || force.calling || order.kind !== 'stop' || order.resume.length > 0)
    return false;
  return isInHand(state, force) && !routeEscortedBy(state, force);
}

/** A force that has just been formed is on an errand to itself, which keeps it from nothing. */
function isOnErrand(state: Campaign, force: Force): boolean {
  const errand = errandOf(state, force);
  if (!errand) return false;
  const { forceId, beat } = errand.parent;
  return errand.kind !== 'rejoining' || forceId !== force.id || beat.length > 0;
}

export function isFree(world: Seen, force: Force): boolean {
  const { state, house } = world;
  return (
    force.pool === null &&
    !force.calling &&
    force.order.kind !== 'escort' &&
    !isOnErrand(state, force) &&
    !routeEscortedBy(state, force) &&
    !isEngaged(state, force) &&
    touchesOf(state, force).length === 0 &&
    supplyPctOf(world, force.ships) >= house.staff.ready.coalPct
  );
}

/** In port with nothing to do, and coal to do it with. */
export function isIdle(world: Seen, force: Force): boolean {
  return force.port !== null && awaitsOrders(world.state, force) && isFree(world, force);
}

/** Minelayers and colliers are not sent to look for a fight, whatever sails with them. */
export function isFitToFight(world: Seen, { ships }: Force): boolean {
  return (
    strengthOf(world, ships) >= world.house.staff.ready.strength &&
    !ships.some((ship) => ['minelayer', 'collier'].includes(classOf(world, ship).type))
  );
}

export function hasBattleships(
  world: Seen,
  { ships }: { ships: readonly { classId: string }[] },
): boolean {
  return ships.some((ship) =>
    ['battleship', 'coast defence ship', 'ship of the line'].includes(classOf(world, ship).type),
  );
}
