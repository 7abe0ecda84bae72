import { distance, lengthOf, round } from '../../plane.ts';
import { Refusal } from '../../refusal.ts';
import { supplyPctOf, enduranceNm, rangeAtNm } from '../supply.ts';
import { cargoOfT } from '../fleet/colliers.ts';
import { bestSpeedKn, namedOf, passageSpeedKn } from '../force.ts';
import type { Haven } from '../navigation.ts';
import { sceneAt } from '../scene.ts';
import { shipsBoundTo } from '../sides.ts';
import type { Force } from '../state.ts';
import { taskOf } from '../tasks/order.ts';
import { tell, type Umpire } from '../umpire.ts';
import type { Seen } from '../view.ts';
import { isOutwardBound } from '../war/atlantic.ts';
import { minute } from './minutes.ts';
import type { Offer } from './offer.ts';
import { forcesInHand } from './readiness.ts';

/** A force that is to finish its route in port needs this much more coal than the reckoning says. */
const ROUTE_MARGIN = 1.1;
/** One that makes for a collier may have to wait there for the sea to go down. */
const COLLIER_MARGIN = 1.3;

function steamingKn(umpire: Umpire, force: Force): number {
  return Math.min(force.speedKn, bestSpeedKn(umpire, force.ships, 0));
}

/** How fast its miles in hand are going, if it is steering straight away from port. */
export function marginSpentKn(umpire: Umpire, force: Force): number {
  const speedKn = steamingKn(umpire, force);
  const rangeNm = speedKn > 0 ? rangeAtNm(umpire, force.ships, speedKn) : 0;
  const madeKn = passageSpeedKn(umpire, force.ships, speedKn);
  return rangeNm > 0 ? madeKn * (1 + enduranceNm(umpire, force.ships) / rangeNm) : 0;
}

export function willFinishInPort(umpire: Umpire, force: Force): boolean {
  const { order, position, track } = force;
  if (order.kind !== 'sail' || order.port === null || track.length === 0) return false;
  const rangeNm = rangeAtNm(umpire, force.ships, steamingKn(umpire, force));
  return rangeNm >= lengthOf([position, ...track]) * ROUTE_MARGIN;
}

/** It does not mean to come back. */
export function isBoundForOcean(umpire: Umpire, force: Force): boolean {
  if (isOutwardBound(umpire, force)) return true;
  const { scenario } = umpire;
  const { side, ships, order } = force;
  const { gate } = scenario;
  const end = 'waypoints' in order ? order.waypoints.at(-1) : undefined;
  if (end && order.kind !== 'patrol' && distance(end, gate.position) <= gate.radiusNm) return true;
  const leaving = shipsBoundTo(scenario, side, 'break out');
  return ships.some(({ id }) => leaving.includes(id));
}

/** FOR-3: the nearest collier at sea, if the force can reach her with coal to spare. */
export function coalingsFor(world: Seen, force: Force): Offer[] {
  const { id: forceId, side, position, ships } = force;
  if (taskOf(force)?.kind === 'rendezvous') return [];
  const speedKn = Math.max(force.speedKn, world.house.coal.economicalKn);
  const nmTo = (train: Force): number => distance(train.position, position);
  return forcesInHand(world, side)
    .filter((train) => train !== force && train.port === null && train.order.kind !== 'escort')
    .filter((train) => train.ships.some((ship) => cargoOfT(world, ship) > 0))
    .filter((train) => nmTo(train) * COLLIER_MARGIN <= rangeAtNm(world, ships, speedKn))
    .sort((one, other) => nmTo(one) - nmTo(other))
    .slice(0, 1)
    .map(({ id: withId, name, position: berth }) => ({
      aim: 'coal',
      forceId,
      about: name,
      command: { kind: 'rendezvous', forceId, withId, position: berth, merge: false },
    }));
}

export function warnOfCoal(umpire: Umpire, force: Force, { port }: Haven, hours: number): void {
  force.warnedOfCoal = true;
  tell(umpire, [force.side], {
    kind: 'coal-low',
    force: namedOf(force),
    scene: sceneAt(umpire, force.position),
    coalPct: supplyPctOf(umpire, force.ships),
    port: port.name,
    hoursLeft: Math.max(0, round(hours)),
  });
}

export function pressOn(umpire: Umpire, force: Force): void {
  if (force.port !== null || force.operation === null) {
    throw new Refusal(`${force.name} is not at sea on an operation.`);
  }
  minute(umpire.state, force, { pressingOn: force.operation.id });
  tell(umpire, [force.side], { kind: 'pressed-on', force: namedOf(force) });
}
