import { distance, round } from '../plane.ts';
import { Refusal } from '../refusal.ts';
import type { Ship } from '../ships/ship.ts';
import { endErrand, errandOf, keepFromDock } from './fleet/books.ts';
import { shipNamed } from './fleet/facts.ts';
import { isNeutralPort } from './fleet/neutral-ports.ts';
import { leadOf, namedOf, removeForce, strengthOf, touchesOf } from './force.ts';
import { mergeOperations } from './operations.ts';
import { newsOf } from './seams/news.ts';
import { sideOf } from './sides.ts';
import { holderFor, shareReports } from './signals.ts';
import { inheritCommand } from './staff/handing-over.ts';
import type { Campaign, Force } from './state.ts';
import { copyOf, tell, type Umpire, type World } from './umpire.ts';

/** Ships that leave or join a force move its breaking point with them. */
export function restateStrength({ operation }: Force, change: number): void {
  if (operation) operation.strengthAtStart = round(operation.strengthAtStart + change, 2);
}

export function nextForceId(state: Campaign, side: string): string {
  return `${side}-${++sideOf(state, side).serial}`;
}

/** What ships are called together until they are given a name. */
export function nameFor(ships: Ship[]): string {
  const lead = leadOf({ name: 'a new force', ships }).name;
  return ships.length === 1 ? lead : `${lead} Division`;
}

/** The name that is wanted, or else the first that its ships suggest and no other force bears. */
export function freeName(state: Campaign, side: string, ships: Ship[], wanted: string): string {
  const taken = state.forces.filter((force) => force.side === side).map(({ name }) => name);
  if (!taken.includes(wanted)) return wanted;
  const names = [nameFor(ships), ...ships.map(({ name }) => `${name} Division`)];
  return names.find((name) => !taken.includes(name)) ?? wanted;
}

/** In the same port, or within hail at sea. */
export function areInCompany(
  { chart, house }: World,
  force: Pick<Force, 'port' | 'position'>,
  other: Pick<Force, 'port' | 'position'>,
): boolean {
  if (force.port !== other.port) return false;
  const nm = distance(force.position, other.position);
  if (nm === 0) return true;
  return nm <= house.operations.inCompanyNm && chart.isClear(force.position, other.position);
}

/** FOR-1: the detached ships keep the orders that they had, until they are given others. */
export function detach(
  umpire: Umpire,
  force: Force,
  shipIds: readonly string[],
  name?: string,
): Force {
  const { state } = umpire;
  const leaving = force.ships.filter(({ id }) => shipIds.includes(id));
  if (leaving.length === 0) throw new Refusal('Choose the ships to detach.');
  if (leaving.length === force.ships.length)
    throw new Refusal('At least one ship must stay behind.');

  const id = nextForceId(state, force.side);
  const called = name ?? freeName(state, force.side, leaving, nameFor(leaving));
  const detached: Force = { ...copyOf(force), id, name: called, ships: leaving };
  const errand = errandOf(state, force);
  if (errand) state.fleet.errands.push({ ...copyOf(errand), forceId: id });
  force.ships = force.ships.filter((ship) => !leaving.includes(ship));
  const strength = strengthOf(umpire, leaving);
  restateStrength(force, -strength);
  if (detached.operation) detached.operation.strengthAtStart = strength;
  state.forces.push(detached);
  inheritCommand(state, force.id, id);
  newsOf(umpire).share(umpire, force, detached);
  state.touches.push(
    ...touchesOf(state, force).map((touch) => ({ ...copyOf(touch), forceId: id })),
  );
  tell(umpire, [force.side], {
    kind: 'detached',
    force: namedOf(detached),
    from: namedOf(force),
    ships: leaving.map((ship) => ship.name),
  });
  return detached;
}

function refuseUnlessFreeToJoin(umpire: Umpire, force: Force, into: Force): void {
  if (force === into) throw new Refusal('A force cannot join itself.');
  const patrol = [into, force].find(({ pool }) => pool !== null);
  if (patrol) throw new Refusal(`${patrol.name} belongs to her base’s patrol.`);
  if (!areInCompany(umpire, force, into)) {
    throw new Refusal(`${force.name} must be in company with ${into.name} to join it.`);
  }
}

function takeIn(umpire: Umpire, into: Force, ships: Ship[], from: Force | null): void {
  if (namedOf(into).lone) into.name = `${into.name} Division`;
  into.ships.push(...ships);
  restateStrength(into, strengthOf(umpire, ships));
  // FOR-4: changing flags does not win a ship more time in a neutral port.
  if (from && into.port !== null && isNeutralPort(umpire, into.port)) {
    into.since = Math.min(into.since, from.since);
  }
}

/** For ships that come from no force: out of dock, or new to the war. */
export function enlist(umpire: Umpire, into: Force, ships: Ship[]): void {
  takeIn(umpire, into, ships, null);
}

/** Moves ships between forces in company. If they all go, the forces merge. */
export function transfer(umpire: Umpire, force: Force, ships: Ship[], into: Force): void {
  if (ships.length === force.ships.length) {
    merge(umpire, force, into);
    return;
  }
  refuseUnlessFreeToJoin(umpire, force, into);
  tell(umpire, [force.side], {
    kind: 'transferred',
    force: namedOf(into),
    from: namedOf(force),
    ships: ships.map(shipNamed),
  });
  if (errandOf(umpire.state, force)?.kind === 'to dock') keepFromDock(ships);
  force.ships = force.ships.filter((ship) => !ships.includes(ship));
  restateStrength(force, -strengthOf(umpire, ships));
  takeIn(umpire, into, ships, force);
}

export function merge(umpire: Umpire, force: Force, into: Force): void {
  refuseUnlessFreeToJoin(umpire, force, into);
  tell(umpire, [force.side], { kind: 'merged', force: namedOf(force), into: namedOf(into) });
  endErrand(umpire.state, force);
  if (errandOf(umpire.state, into)?.parent.forceId === force.id) endErrand(umpire.state, into);
  absorb(umpire, force, into);
}

/** A merger, without the asking or the telling. */
export function absorb(umpire: Umpire, force: Force, into: Force): void {
  const { state } = umpire;
  mergeOperations(umpire, force, into);
  newsOf(umpire).share(umpire, force, into);
  shareReports(umpire, force, into.port === null ? holderFor(umpire, into) : null);
  takeIn(umpire, into, force.ships, force);
  for (const { parent } of [...state.fleet.berths, ...state.fleet.errands]) {
    if (parent.forceId === force.id)
      Object.assign(parent, { forceId: into.id, name: into.name, flagshipId: null });
  }
  removeForce(state, force);
  if (into.order.kind === 'escort' && into.order.forceId === force.id) {
    Object.assign(into, { order: force.order, track: [], speedKn: force.speedKn });
  }
  const chargeId = into.order.kind === 'escort' ? into.order.forceId : into.id;
  for (const { order } of state.forces) {
    if (order.kind === 'escort' && order.forceId === force.id) order.forceId = chargeId;
  }
}
