import { DAY } from '../../clock.ts';
import { distance, type Point } from '../../plane.ts';
import { Refusal } from '../../refusal.ts';
import type { ShipClass } from '../../ships/ship-class.ts';
import type { Ship } from '../../ships/ship.ts';
import type { Conduct } from '../../tables/war-tables.ts';
import { supplyPctOf, rangeAtNm } from '../supply.ts';
import type { FactOf, Named, Reason } from '../events.ts';
import { classOf, leadOf, namedOf, removeForce } from '../force.ts';
import { waypointAt } from '../navigation.ts';
import { beginOperation, endOperation } from '../operations.ts';
import { obey } from '../orders.ts';
import { freeName } from '../organisation.ts';
import { briefOf, holderOf, portOf } from '../sides.ts';
import type { Force, Setup } from '../state.ts';
import { tell, type Umpire } from '../umpire.ts';
import type { Cruise } from './books.ts';
import { warWatersOf } from './waters.ts';

/** A force this near the place where it means to leave the chart has left. */
const EXIT_NM = 2;

export function isOceanGoing({ type }: Pick<ShipClass, 'type'>): boolean {
  return type.endsWith('cruiser') && type !== 'scout cruiser';
}

export function hasCruiserWar(setup: Setup): boolean {
  return setup.scenario.scope === 'war' && warWatersOf(setup).ocean;
}

/** Whether the side has ports and coaling stations on the ocean. */
export function hasOceanBases({ scenario, house }: Setup, side: string): boolean {
  return briefOf(scenario, side).countries.some((id) => house.war.atlantic.bases.includes(id));
}

export function nameOf(cruise: Cruise): Named {
  const { id, name, ships } = cruise;
  return { id, name, lone: ships.length === 1 && leadOf(cruise).name === name };
}

function requireOceanGoing(umpire: Umpire, force: Force): void {
  if (!hasCruiserWar(umpire)) throw new Refusal('There is no cruiser war in this scenario.');
  if (force.pool !== null) throw new Refusal(`${force.name} belongs to her base’s patrol.`);
  const unfit = force.ships.find((ship) => !isOceanGoing(classOf(umpire, ship)));
  if (unfit) {
    throw new Refusal(
      `Only ocean-going cruisers can keep ${umpire.scenario.gate.name}. Detach ${unfit.name} first.`,
    );
  }
}

/** WAR-5: a force is sent to leave the chart by its way out, or in the North Sea anywhere in row 1. */
export function orderBreakOut(
  umpire: Umpire,
  force: Force,
  route: { waypoints: Point[]; speedKn: number },
  reason: Reason | null,
): void {
  const { state, chart, scenario } = umpire;
  requireOceanGoing(umpire, force);
  const given = route.waypoints.map((wanted) => waypointAt(chart, wanted));
  const last = given.at(-1);
  const exit = last && last.y < chart.openNorthNm ? last : scenario.gate.position;
  beginOperation(umpire, force, {
    name: `Breakout by ${chart.squareAt(exit)}`,
    orders: `Pass out into ${scenario.gate.name} unseen, and avoid action on the way.`,
    aim: `Reach ${scenario.gate.name}.`,
  });
  const waypoints = exit === last ? given : [...given, exit];
  const { speedKn } = route;
  obey(
    umpire,
    force.side,
    { kind: 'sail', forceId: force.id, waypoints, port: null, speedKn },
    reason,
  );
  state.war.outward[force.id] = exit;
}

function isBoundFor({ order, position }: Force, exit: Point): boolean {
  return order.kind === 'sail' && distance(order.waypoints.at(-1) ?? position, exit) <= EXIT_NM;
}

/** Whether the force is under orders to break out, and has not been given others since. */
export function isOutwardBound({ state }: Pick<Umpire, 'state'>, force: Force): boolean {
  const exit = state.war.outward[force.id];
  return exit !== undefined && isBoundFor(force, exit);
}

export function hasReachedExit(umpire: Umpire, force: Force): boolean {
  const exit = umpire.state.war.outward[force.id];
  if (!exit || !isBoundFor(force, exit) || distance(force.position, exit) > EXIT_NM) return false;
  return force.ships.every((ship) => isOceanGoing(classOf(umpire, ship)));
}

export function forgetLapsedBreakOuts(umpire: Umpire): void {
  const { war, forces } = umpire.state;
  const bound = Object.entries(war.outward);
  const still = bound.filter(([id]) =>
    forces.some((force) => force.id === id && isOutwardBound(umpire, force)),
  );
  if (still.length < bound.length) war.outward = Object.fromEntries(still);
}

export function openCruise(
  umpire: Umpire,
  { side, name, home }: Pick<Force, 'side' | 'name' | 'home'>,
  ships: Ship[],
  commander?: string,
): void {
  const { state } = umpire;
  const conduct = hasOceanBases(umpire, side) ? 'hunt' : 'wary';
  const id = `cruise-${leadOf({ name, ships }).id}`;
  const since = state.now;
  state.war.cruises.push({
    id,
    side,
    name,
    home,
    ships,
    conduct,
    since,
    due: null,
    takenT: 0,
    notoriety: 0,
    ...(commander !== undefined && { commander }),
  });
}

/** Ships left behind, or newly joined, keep a squadron's name. Those in the Atlantic take their leader's. */
export function nameCruisesApart(umpire: Umpire): void {
  const { state } = umpire;
  for (const cruise of state.war.cruises) {
    const { id, side, ships, name: was } = cruise;
    const name = freeName(state, side, ships, was);
    if (name === was) continue;
    cruise.sailedAs ??= was;
    cruise.name = name;
    tell(umpire, [side], { kind: 'renamed', what: 'force', id, was, name });
  }
}

/** Takes these ships out of their force and into the box. */
export function enterAtlantic(
  umpire: Umpire,
  force: Force,
  ships: Ship[],
  commander?: string,
): void {
  openCruise(umpire, force, ships, commander);
  force.ships = force.ships.filter((ship) => !ships.includes(ship));
  if (force.ships.length === 0) removeForce(umpire.state, force);
  nameCruisesApart(umpire);
}

/** WAR-5: a side with ocean bases sends cruisers straight from port, by the Channel. */
export function sendHunters(umpire: Umpire, force: Force, reason: Reason | null): void {
  requireOceanGoing(umpire, force);
  if (!hasOceanBases(umpire, force.side)) {
    throw new Refusal(`Your only way to ${umpire.scenario.gate.name} is to break out.`);
  }
  if (
    force.port === null ||
    holderOf(umpire.scenario, portOf(umpire, force.port).coast) !== force.side
  )
    throw new Refusal(
      `${force.name} must be in one of your ports to fit out for ${umpire.scenario.gate.name}.`,
    );
  const port = portOf(umpire, force.port).name;
  tell(umpire, [force.side], { kind: 'hunters-sent', force: namedOf(force), port, reason });
  endOperation(umpire, force, 'called off');
  force.home = force.port;
  enterAtlantic(umpire, force, force.ships);
}

function ownCruise({ state }: Umpire, side: string, cruiseId: string): Cruise {
  const cruise = state.war.cruises.find(({ id }) => id === cruiseId);
  if (cruise?.side !== side || !hasCruiserWar(state.setup))
    throw new Refusal(`You have no such ships in ${state.setup.scenario.gate.name}.`);
  if (cruise.due !== null) throw new Refusal(`${cruise.name} is on the way home already.`);
  return cruise;
}

export function orderConduct(
  umpire: Umpire,
  side: string,
  cruiseId: string,
  conduct: Conduct,
): void {
  const cruise = ownCruise(umpire, side, cruiseId);
  if (conduct === 'hunt' && !hasOceanBases(umpire, side)) {
    throw new Refusal('Only a side with coaling stations on the ocean can hunt there.');
  }
  cruise.conduct = conduct;
  tell(umpire, [side], { kind: 'conduct-ordered', force: nameOf(cruise), conduct });
}

export function turnForHome(
  umpire: Umpire,
  cruise: Cruise,
  why: FactOf<'cruise-homeward'>['why'],
): void {
  const due = umpire.state.now + umpire.house.war.atlantic.passageDays * DAY;
  cruise.due = due;
  tell(umpire, [cruise.side], { kind: 'cruise-homeward', force: nameOf(cruise), why, due });
}

export function orderHome(umpire: Umpire, side: string, cruiseId: string): void {
  turnForHome(umpire, ownCruise(umpire, side, cruiseId), 'ordered');
}

/** How far the whole cruise can steam on the coal that it has. */
export function reachOf(setup: Setup, { ships }: Cruise): { nm: number; coalPct: number } {
  return {
    nm: rangeAtNm(setup, ships, setup.house.coal.economicalKn),
    coalPct: supplyPctOf(setup, ships),
  };
}
