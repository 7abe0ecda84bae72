import { distance, lengthOf, type Point } from '../../plane.ts';
import { Refusal } from '../../refusal.ts';
import type { Reason } from '../events.ts';
import { forceOf, isEngaged, namedOf, strengthOf } from '../force.ts';
import { endOperation } from '../operations.ts';
import { obey } from '../orders.ts';
import { portOf } from '../sides.ts';
import type { Campaign, Force } from '../state.ts';
import { tell, type Umpire } from '../umpire.ts';
import { booksOf } from './books.ts';
import { isRouteClosed, routeBooksOf, routesOf } from './trade.ts';
import type { TradeRoute } from './waters.ts';

/** An escort this far astern of its station puts on speed. */
const ASTERN_NM = 3;
/** Two torpedo boats. */
const LEAST_STRENGTH = 0.8;

export function routeEscortedBy(
  { war, setup }: Campaign,
  { id, side }: Force,
): TradeRoute | undefined {
  return routesOf(side, setup).find((route) => war.routes[route.id]?.escortId === id);
}

/** FOR-6: convoy work is routine duty, so it opens no operation. */
export function steer(force: Force, waypoints: Point[], port: string, speedKn: number): void {
  force.order = { kind: 'sail', waypoints, port, resume: [] };
  force.track = [];
  force.speedKn = speedKn;
}

function makeForAssembly(umpire: Umpire, force: Force, { port }: TradeRoute): void {
  if (force.port === port) force.order = { kind: 'stop', resume: [] };
  else steer(force, [portOf(umpire, port).position], port, umpire.house.coal.economicalKn);
}

function routeFor(umpire: Umpire, force: Force, routeId: string | undefined): TradeRoute {
  const { state } = umpire;
  const open = routesOf(force.side, umpire).filter((route) => !isRouteClosed(state, route));
  const nmTo = ({ port }: TradeRoute): number =>
    distance(force.position, portOf(umpire, port).position);
  const isFree = ({ id }: TradeRoute): boolean =>
    [null, force.id].includes(state.war.routes[id]?.escortId ?? null);
  const [route] = open
    .filter((each) => (routeId === undefined ? isFree(each) : each.id === routeId))
    .toSorted((a, b) => nmTo(a) - nmTo(b));
  if (!route) {
    throw new Refusal(
      routeId === undefined ? 'Every open route has an escort.' : 'No convoys sail on that route.',
    );
  }
  if (!isFree(route)) throw new Refusal(`The ${route.name} has an escort already.`);
  return route;
}

export function assignEscort(
  umpire: Umpire,
  force: Force,
  routeId: string | undefined,
  reason: Reason | null,
): void {
  const { state } = umpire;
  if (!booksOf(state, force.side).convoy) {
    throw new Refusal('There are no convoys to escort: your merchantmen still sail alone.');
  }
  if (force.pool !== null) throw new Refusal(`${force.name} belongs to her base’s patrol.`);
  if (strengthOf(umpire, force.ships) < LEAST_STRENGTH) {
    throw new Refusal(`${force.name} is too weak to protect a convoy.`);
  }
  const route = routeFor(umpire, force, routeId);
  const former = routeEscortedBy(state, force);
  if (former === route) throw new Refusal(`${force.name} is on that duty already.`);
  if (former) routeBooksOf(state, former).escortId = null;
  routeBooksOf(state, route).escortId = force.id;
  const port = portOf(umpire, route.port).name;
  const named = namedOf(force);
  tell(umpire, [force.side], {
    kind: 'escort-assigned',
    force: named,
    route: route.name,
    port,
    reason,
  });
  endOperation(umpire, force, 'called off');
  makeForAssembly(umpire, force, route);
}

function release(umpire: Umpire, force: Force, route: TradeRoute): void {
  routeBooksOf(umpire.state, route).escortId = null;
  tell(umpire, [force.side], { kind: 'escort-released', force: namedOf(force), route: route.name });
}

export function releaseEscort(umpire: Umpire, force: Force, reason: Reason | null): void {
  const route = routeEscortedBy(umpire.state, force);
  if (!route) throw new Refusal(`${force.name} is not on convoy duty.`);
  release(umpire, force, route);
  if (force.port === null) obey(umpire, force.side, { kind: 'return', forceId: force.id }, reason);
  else force.order = { kind: 'stop', resume: [] };
}

/** The route's escort, sent to the port where its convoys gather. Any other order ends the duty. */
export function musterEscort(umpire: Umpire, route: TradeRoute): Force | null {
  const { state } = umpire;
  const books = routeBooksOf(state, route);
  if (books.escortId === null) return null;
  const force = forceOf(state, books.escortId);
  if (!force) {
    books.escortId = null;
    return null;
  }
  if (isEngaged(state, force)) return force;
  const { order, port } = force;
  const onDuty =
    order.kind === 'stop' ? port !== null : order.kind === 'sail' && order.port === route.port;
  if (!onDuty || force.operation !== null || isRouteClosed(state, route)) {
    release(umpire, force, route);
    return null;
  }
  if (order.kind === 'stop' && port !== route.port) makeForAssembly(umpire, force, route);
  return force;
}

/** An escort that has been held up makes up the distance, and then keeps the convoy's speed. */
export function keepStation({ house }: Umpire, force: Force, convoyLeftNm: number): void {
  if (force.order.kind !== 'sail' || force.port !== null) return;
  const { speedKn, rejoinKn } = house.war.convoy;
  const asternNm = lengthOf([force.position, ...force.order.waypoints]) - convoyLeftNm;
  if (asternNm >= -ASTERN_NM) force.speedKn = asternNm > ASTERN_NM ? rejoinKn : speedKn;
}
