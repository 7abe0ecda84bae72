import { isFullySupplied } from '../supply.ts';
import { forceOf, isEngaged, leaderOf, removeForce } from '../force.ts';
import { absorb, areInCompany } from '../organisation.ts';
import { weatherAt } from '../scene.ts';
import { portOf } from '../sides.ts';
import type { Force } from '../state.ts';
import type { Umpire } from '../umpire.ts';
import { endErrand, strikeErrand, type Errand } from './books.ts';
import { isCrippled, isDamaged } from './damage.ts';
import { dock } from './dockyards.ts';
import { isNeutralPort } from './neutral-ports.ts';
import { boundFor, steerFor } from './passages.ts';
import { forceOwed, formAgain, restoreFlag, returnToPool, tellOfJoining } from './rejoining.ts';
import { standBy } from './towing.ts';

/** In port she first fills her bunkers, and a cripple waits for the sea to go down. */
function isReadyToSail(umpire: Umpire, force: Force): boolean {
  if (force.port === null) return true;
  const { state, house } = umpire;
  const coaling = portOf(umpire, force.port).coalingTph > 0 && !isNeutralPort(umpire, force.port);
  if (coaling && !isFullySupplied(umpire, force.ships)) return false;
  if (!force.ships.some((ship) => isCrippled(umpire, ship))) return true;
  const { seaState } = weatherAt(state.weather, force.position);
  return seaState <= house.fleet.docks.crippleSailsUpToSeaState;
}

function makePassage(umpire: Umpire, force: Force, port: string): void {
  if (boundFor(force) !== null || !isReadyToSail(umpire, force)) return;
  const { fleet, coal } = umpire.house;
  const crippled = force.ships.some((ship) => isCrippled(umpire, ship));
  const easyKn = Math.min(coal.economicalKn, fleet.foundering.safeKn);
  const gentle = crippled || force.port === null;
  steerFor(umpire, force, port, gentle ? easyKn : fleet.docks.passageKn);
}

function goToDock(umpire: Umpire, force: Force, errand: Errand & { kind: 'to dock' }): void {
  const { port, parent, side } = errand;
  if (force.port !== port) {
    makePassage(umpire, force, port);
    return;
  }
  for (const ship of force.ships.filter(isDamaged)) dock(umpire, force, ship, port, parent);
  if (force.ships.length === 0) return;
  strikeErrand(umpire.state, force.id);
  umpire.state.fleet.errands.push({ kind: 'rejoining', forceId: force.id, side, parent });
}

/** A force that has been formed again takes up its patrol, or goes back to where it lay. */
function resumeStation(umpire: Umpire, force: Force, { parent }: Errand): void {
  const { state } = umpire;
  if (parent.beat.length > 0) {
    force.order = { kind: 'stop', resume: parent.beat };
  } else if (force.port !== parent.port && !isNeutralPort(umpire, parent.port)) {
    makePassage(umpire, force, parent.port);
    return;
  } else if (parent.pool !== null && returnToPool(umpire, force, parent.pool)) {
    removeForce(state, force);
  }
  strikeErrand(state, force.id);
}

/** She goes to her force's port, or out to its patrol. While it is on an operation she waits. */
function rejoin(umpire: Umpire, force: Force, errand: Errand): void {
  const { state } = umpire;
  const { parent } = errand;
  const own = parent.pool === null ? forceOwed(state, force.side, parent) : force;
  if (own && parent.pool === null) parent.forceId = own.id;
  if (own === force) {
    resumeStation(umpire, force, errand);
  } else if (!own) {
    if (force.port === null) {
      makePassage(umpire, force, force.home);
    } else if (!isNeutralPort(umpire, force.port)) {
      strikeErrand(state, force.id);
      removeForce(state, force);
      formAgain(umpire, force.side, force.port, force.ships, parent);
    }
  } else if (areInCompany(umpire, force, own)) {
    if (isEngaged(state, own)) return;
    tellOfJoining(umpire, own, force.ships, false);
    strikeErrand(state, force.id);
    absorb(umpire, force, own);
    restoreFlag(own, force.ships, parent);
  } else if (own.port !== null && !isNeutralPort(umpire, own.port)) {
    makePassage(umpire, force, own.port);
  } else if (own.order.kind === 'patrol' && force.port !== null && isReadyToSail(umpire, force)) {
    force.order = { kind: 'escort', forceId: own.id };
  } else if (force.port === null && force.order.kind === 'escort' && own.operation !== null) {
    makePassage(umpire, force, force.home);
  }
}

/** An errand leads only to a port or to another force. Any other order came from its commander. */
function hasOtherOrders(force: Force, errand: Errand): boolean {
  const { order } = force;
  if (errand.kind === 'helping')
    return order.kind !== 'escort' && boundFor(force) === null && force.port === null;
  if (force.operation !== null) return true;
  if (order.kind === 'escort') return order.forceId !== errand.parent.forceId;
  return order.kind !== 'stop' && boundFor(force) === null;
}

export function runErrand(umpire: Umpire, errand: Errand): void {
  const { state } = umpire;
  const force = forceOf(state, errand.forceId);
  if (!force) strikeErrand(state, errand.forceId);
  else if (isEngaged(state, leaderOf(state, force) ?? force)) return;
  else if (hasOtherOrders(force, errand)) endErrand(state, force);
  else if (errand.kind === 'to dock') goToDock(umpire, force, errand);
  else if (errand.kind === 'helping') standBy(umpire, force, errand);
  else rejoin(umpire, force, errand);
}
