import { distance } from '../../plane.ts';
import { Refusal } from '../../refusal.ts';
import type { Ship } from '../../ships/ship.ts';
import { shipNamed } from '../fleet/facts.ts';
import { companyOf, forceOf, namedOf } from '../force.ts';
import { enterPort } from '../harbour.ts';
import { beatOf } from '../sailing-orders.ts';
import type { Force } from '../state.ts';
import { taskOf } from '../tasks/order.ts';
import { tell, type Umpire } from '../umpire.ts';
import type { RulingOf } from './commands.ts';
import { anchorageFor, setDown, type Anchorage } from './landing.ts';
import {
  lift,
  lodgingFor,
  partingFrom,
  refuseInAction,
  stationOf,
  stationOfForce,
  voyageEnded,
} from './lodgings.ts';

function castOff(ship: Ship): void {
  delete ship.underTow;
  delete ship.agroundUntil;
}

/** A passage can be taken up from anywhere at sea. Work that was being done on the spot cannot. */
function reviseOrders(force: Force, { port }: Anchorage): 'stand' | 'lapse' | 'none' {
  const { order } = force;
  if (order.kind === 'stop') return 'none';
  const task = taskOf(force);
  const isAtWork = order.kind !== 'escort' && task !== undefined && order.waypoints.length === 0;
  if (port !== null || isAtWork) {
    force.order = { kind: 'stop', resume: [...beatOf(force)] };
    return 'lapse';
  }
  if (order.kind !== 'escort') delete order.sailsAt;
  return 'stand';
}

/** Nothing is sailed, burnt or met on the way. The enemy's touches on it are left to lapse. */
function carry({ state, chart }: Umpire, force: Force, { position, port }: Anchorage): void {
  const { now, fleet } = state;
  Object.assign(force, { position, port, square: chart.squareAt(position), track: [], wake: [] });
  Object.assign(force, { since: now, delayedUntil: now, warnedOfCoal: false });
  if (port !== null && port !== force.pool) force.pool = null;
  for (const ship of force.ships) castOff(ship);
  fleet.tows = fleet.tows.filter(({ forceId }) => forceId !== force.id);
  state.touches = state.touches.filter(({ forceId }) => forceId !== force.id);
}

/** The escorts that are in company go with it. */
export function moveForce(
  umpire: Umpire,
  { forceId, to }: Omit<RulingOf<'move force'>, 'kind'>,
  remark: string,
): void {
  const { state } = umpire;
  const force = forceOf(state, forceId);
  if (!force) throw new Refusal('Neither side has such a force.');
  const company = companyOf(state, force);
  for (const member of company) refuseInAction(state, member);
  const anchorage = anchorageFor(umpire, force.side, to);
  if (anchorage.port === force.port && distance(anchorage.position, force.position) === 0) {
    throw new Refusal(`${force.name} is there already.`);
  }
  for (const member of company) {
    const [from, left] = [stationOfForce(umpire, member), voyageEnded(member)];
    const orders = member === force ? reviseOrders(force, anchorage) : 'escort';
    carry(umpire, member, anchorage);
    tell(umpire, [member.side], {
      kind: 'umpire-moved',
      force: namedOf(member),
      ships: member.ships.map(shipNamed),
      to: stationOfForce(umpire, member),
      remark: member === force ? remark : '',
      joined: false,
      from,
      left,
      orders,
    });
  }
  if (anchorage.port === null) return;
  for (const member of company) enterPort(umpire, member, anchorage.port, false);
}

export function moveShip(
  umpire: Umpire,
  { shipId, to }: RulingOf<'move ship'>,
  remark: string,
): void {
  const { role } = umpire.state;
  const lodging = lodgingFor(umpire.state, shipId);
  const { ship, side } = lodging;
  const own = lodging.kind === 'force' ? lodging.force : null;
  if ('forceId' in to) {
    if (to.forceId === own?.id) throw new Refusal(`${ship.name} is with ${own.name} already.`);
  } else if (own?.ships.length === 1) {
    moveForce(umpire, { forceId: own.id, to }, remark);
    return;
  }
  if (own?.calling)
    throw new Refusal(`${ship.name} is no part of the navy. Move ${own.name} whole.`);
  const [from, left] = [stationOf(umpire, lodging), partingFrom(lodging)];
  castOff(ship);
  const force = setDown(umpire, { side, ship, to }, (arrival) => {
    const ships = [shipNamed(ship)];
    tell(umpire, [side], { kind: 'umpire-moved', ships, from, left, remark, ...arrival });
  });
  lift(umpire, lodging);
  if (own && role.inHand.includes(own.id) && !('forceId' in to)) role.inHand.push(force.id);
}
