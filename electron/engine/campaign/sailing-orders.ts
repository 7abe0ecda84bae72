import { DAY, HOUR, type Minute } from '../clock.ts';
import { distance, lengthOf, type Point } from '../plane.ts';
import { Refusal } from '../refusal.ts';
import type { Ship } from '../ships/ship.ts';
import { isKnownTo } from './news/report.ts';
import { newsOf } from './seams/news.ts';
import { voiced } from './lexicon/lexicon.ts';
import { STOCK_ORDERS } from './lexicon/stock-orders.ts';
import { enduranceNm, mustMakePort, rangeAtNm } from './supply.ts';
import type { FactOf, Reason } from './events.ts';
import { isNeutralPort } from './fleet/neutral-ports.ts';
import { bestSpeedKn, isHomeward, namedOf, shipsWith, titleOf, touchesOf } from './force.ts';
import { interceptionOf, type Interception } from './interception.ts';
import { keepToOwnWaters } from './movement.ts';
import { feelTrack, havenFor, trackFor, waypointAt } from './navigation.ts';
import { beginOperation } from './operations.ts';
import { holderOf, portOf, shipsBoundTo, sideOf } from './sides.ts';
import type { Force, Order, Report } from './state.ts';
import { clearOfMines } from './tasks/detours.ts';
import { taskOf } from './tasks/order.ts';
import { tell, type Umpire, type World } from './umpire.ts';
import { ForceSheet } from './force-view.ts';
import { isPortClosed } from './war/neutrals.ts';

export interface Route {
  waypoints: readonly Point[];
  port: string | null;
  speedKn: number;
  sailAt?: Minute | undefined;
}

const LEAST_BEAT_NM = 5;
const MOST_DAYS_AHEAD = 30;
/** A force that must be home by a date allows itself this much more speed than it needs. */
const HOMEWARD_MARGIN = 1.15;
/** Any slower, and the standing load burns more on the longer passage than the engines save. */
const THRIFTIEST_KN = 6;
const LAST_MARGIN = 1.05;

/** The patrol that a force is on, or will go back to. */
export function beatOf({ order }: Pick<Force, 'order'>): Point[] {
  if (order.kind === 'escort') return [];
  return order.kind === 'patrol' ? order.waypoints : order.resume;
}

/** A route's waypoints moved to sea, with its port as the last. */
export function waypointsOf(
  { chart, scenario }: World,
  side: string,
  route: Omit<Route, 'speedKn'>,
): Point[] {
  const waypoints = route.waypoints.map((wanted) => waypointAt(chart, wanted));
  if (route.port === null) return waypoints;
  const port = chart.ports.find(({ id }) => id === route.port);
  if (!port) throw new Refusal('There is no such port on the chart.');
  const holder = holderOf(scenario, port.coast);
  if (holder !== null && holder !== side)
    throw new Refusal(`${port.name} is not one of your ports.`);
  return [...waypoints, port.position];
}

/** An hour that has come already means at once. */
export function sailingHour({ state }: Umpire, sailAt?: Minute): { sailsAt?: Minute } {
  if (sailAt === undefined || sailAt <= state.now) return {};
  if (sailAt > state.now + MOST_DAYS_AHEAD * DAY) {
    throw new Refusal(`A sailing can be put off by at most ${MOST_DAYS_AHEAD} days.`);
  }
  return { sailsAt: sailAt };
}

function sailsAtOf(order: Order): Minute | undefined {
  return 'sailsAt' in order ? order.sailsAt : undefined;
}

function refuseOnShortAllowance(umpire: Umpire, force: Force, order: Order): void {
  if (force.port !== null || isHomeward({ order }) || !mustMakePort(umpire, force.ships)) return;
  throw new Refusal(`${force.name} is on short allowance, and must make straight for a port.`);
}

export function give(
  umpire: Umpire,
  force: Force,
  order: Order,
  goal: string | null,
  reason: Reason | null,
): void {
  if (reason) keepToOwnWaters(umpire, force, order);
  else refuseOnShortAllowance(umpire, force, order);
  const waypoints = 'waypoints' in order ? order.waypoints : [];
  const track = trackFor(umpire, force, force.position, waypoints, reason === null);
  force.track = clearOfMines(umpire, force, track);
  const sailsAt = sailsAtOf(order);
  const task = taskOf({ order });
  if (force.delayedUntil === sailsAtOf(force.order)) force.delayedUntil = umpire.state.now;
  if (sailsAt !== undefined) force.delayedUntil = Math.max(force.delayedUntil, sailsAt);
  if (taskOf(force)?.kind === 'sweep') force.searchLine = false;
  force.order = order;
  // The player's order to go somewhere is also an order to leave the enemy be.
  if (!reason) for (const touch of touchesOf(umpire.state, force)) touch.stance = 'hold on';
  const end = waypoints.at(-1);
  const fact: FactOf<'ordered'> = {
    kind: 'ordered',
    force: namedOf(force),
    order: order.kind,
    goal,
    squares: waypoints.map((waypoint) => umpire.chart.squareAt(waypoint)),
    speedKn: Math.min(force.speedKn, bestSpeedKn(umpire, shipsWith(umpire.state, force), 0)),
    reason,
    routine: force.operation === null,
    ...(end && { whereabouts: umpire.chart.whereabouts(end) }),
    ...(task && { task }),
    ...(sailsAt !== undefined && { sailsAt }),
  };
  tell(umpire, [force.side], fact);
}

/** The port or the gate at the end of a route, by name. */
export function goalOf({ chart, scenario }: World, end: Point, port: string | null): string | null {
  const { gate } = scenario;
  if (distance(end, gate.position) <= gate.radiusNm) return gate.name;
  return chart.ports.find(({ id }) => id === port)?.name ?? null;
}

/** FOR-6: a passage to port that never leaves the side's own coast is routine. */
function isCoasting(world: World, force: Force, waypoints: Point[]): boolean {
  const { chart, scenario } = world;
  const track = [force.position, ...feelTrack(world, force.side, force.position, waypoints)];
  return chart
    .crossings(track)
    .every(({ square }) =>
      chart.coastsOf(square).some((coast) => holderOf(scenario, coast) === force.side),
    );
}

export function sail(umpire: Umpire, force: Force, route: Route, reason: Reason | null): void {
  const { port, speedKn } = route;
  const waypoints = waypointsOf(umpire, force.side, route);
  const end = waypoints.at(-1);
  if (!end) throw new Refusal('A route needs at least one waypoint.');
  if (waypoints.length === 1 && port !== null && port === force.port) {
    throw new Refusal(`${force.name} is in that port already.`);
  }
  if (port !== null && isPortClosed(umpire, force.side, port)) {
    throw new Refusal(`${portOf(umpire, port).name} has been closed to your warships.`);
  }
  const sailing = sailingHour(umpire, route.sailAt);
  const goal = goalOf(umpire, end, port);
  if (port === null || !isCoasting(umpire, force, waypoints)) {
    const place = goal ?? umpire.chart.squareAt(end);
    const stock = voiced(umpire, STOCK_ORDERS);
    beginOperation(umpire, force, {
      name: `${goal === null ? stock.sweep : 'Passage'} to ${place}`,
      orders: stock.proceed(place),
      aim: `Reach ${place}.`,
    });
  }
  force.speedKn = speedKn;
  give(umpire, force, { kind: 'sail', waypoints, port, resume: [], ...sailing }, goal, reason);
}

export function patrol(
  umpire: Umpire,
  force: Force,
  route: Omit<Route, 'port'>,
  reason: Reason | null,
): void {
  const waypoints = waypointsOf(umpire, force.side, { ...route, port: null });
  if (!reason && lengthOf(waypoints) < LEAST_BEAT_NM) {
    throw new Refusal(
      `A patrol needs two or more waypoints, at least ${LEAST_BEAT_NM} miles apart.`,
    );
  }
  force.speedKn = route.speedKn;
  give(
    umpire,
    force,
    { kind: 'patrol', waypoints, ...sailingHour(umpire, route.sailAt) },
    null,
    reason,
  );
}

/** The way to head off a report that the force has been told of. */
export function chaseOf(
  umpire: Umpire,
  force: Force,
  reportId: string,
): Interception & { report: Report } {
  const { state } = umpire;
  const report = sideOf(state, force.side).reports.find(({ id }) => id === reportId);
  if (!report) throw new Refusal('That report is too old to act on.');
  if (!isKnownTo(report, force.id)) {
    const why = newsOf(umpire).carriesOverSea
      ? 'is keeping wireless silence'
      : 'has not yet got word home';
    throw new Refusal(`${force.name} has not been told: the force that saw them ${why}.`);
  }
  return { report, ...interceptionOf(umpire, new ForceSheet(umpire, force), report, state.now) };
}

export function intercept(
  umpire: Umpire,
  force: Force,
  reportId: string,
  reason: Reason | null,
): void {
  const { report, waypoints, speedKn } = chaseOf(umpire, force, reportId);
  const resume = beatOf(force);
  if (resume.length === 0) {
    beginOperation(umpire, force, {
      ...voiced(umpire, STOCK_ORDERS).search(report.square),
    });
  }
  force.chased = report.at;
  force.speedKn = speedKn;
  give(umpire, force, { kind: 'intercept', waypoints, resume }, null, reason);
}

export function escort(umpire: Umpire, force: Force, charge: Force, reason: Reason | null): void {
  const escorted = umpire.state.forces.some(
    ({ order }) => order.kind === 'escort' && order.forceId === force.id,
  );
  if (charge === force) throw new Refusal('A force cannot escort itself.');
  if (charge.order.kind === 'escort') throw new Refusal(`${charge.name} is itself an escort.`);
  if (escorted) throw new Refusal(`${force.name} has an escort of its own.`);
  if (charge.operation) {
    const title = titleOf(namedOf(charge));
    beginOperation(umpire, force, {
      name: `Escort of ${title}`,
      orders: voiced(umpire, STOCK_ORDERS).escort(title),
      aim: `See ${title} safe.`,
    });
  }
  give(umpire, force, { kind: 'escort', forceId: charge.id }, charge.name, reason);
}

/** The hours left to a force that has to be home by the scenario's end, or null if it need not be. */
export function hoursToGetHome({ state, scenario }: Umpire, { side, ships }: Force): number | null {
  const due = shipsBoundTo(scenario, side, 'get home');
  if (state.ends === null || !ships.some(({ id }) => due.includes(id))) return null;
  return Math.max(1, (state.ends - state.now) / HOUR);
}

/** As fast as the date calls for, if the engines and the coal allow. */
export function homewardSpeedKn(umpire: Umpire, force: Force, nm: number): number {
  const { economicalKn, reserve } = umpire.house.coal;
  const hours = hoursToGetHome(umpire, force);
  const neededKn = hours === null ? 0 : Math.ceil((nm * HOMEWARD_MARGIN) / hours);
  const bestKn = Math.floor(bestSpeedKn(umpire, force.ships, 0));
  const rangeNm = (speedKn: number): number => rangeAtNm(umpire, force.ships, speedKn);
  let speedKn = Math.max(economicalKn, Math.min(neededKn, bestKn));
  while (speedKn > economicalKn && rangeNm(speedKn) < nm * reserve) speedKn--;
  // The reserve is there to be burnt. Only a force that would fall short even so crawls home.
  while (speedKn > THRIFTIEST_KN && rangeNm(speedKn) < nm * LAST_MARGIN) speedKn--;
  return speedKn;
}

export function returnToPort(umpire: Umpire, force: Force, reason: Reason | null): void {
  if (force.port !== null && !isNeutralPort(umpire, force.port))
    throw new Refusal(`${force.name} is in port already.`);
  const { port, nm } = havenFor(umpire, force, force.position);
  const resume = reason?.kind === 'coal' ? beatOf(force) : [];
  force.speedKn = homewardSpeedKn(umpire, force, nm);
  give(
    umpire,
    force,
    { kind: 'sail', waypoints: [port.position], port: port.id, resume },
    port.name,
    reason,
  );
}

/** Nobody dawdles on the enemy's doorstep, unless his coal makes him. */
export function retiringKn(
  world: World,
  ships: readonly Ship[],
  outwardKn: number,
  nm: number,
): number {
  const { reserve, economicalKn } = world.house.coal;
  let speedKn = Math.max(economicalKn, Math.floor(outwardKn));
  while (speedKn > economicalKn && rangeAtNm(world, ships, speedKn) < nm * reserve) speedKn--;
  return speedKn;
}

/** A force whose task is done goes to its own base if its coal allows, and keeps its patrol for afterwards. */
export function goHomeFromTask(umpire: Umpire, force: Force): void {
  const { side, position, home } = force;
  const base = portOf(umpire, home);
  const toBaseNm = lengthOf([position, ...feelTrack(umpire, side, position, [base.position])]);
  const reachesBase =
    toBaseNm > 0 && toBaseNm < enduranceNm(umpire, shipsWith(umpire.state, force));
  const { port, nm } = reachesBase
    ? { port: base, nm: toBaseNm }
    : havenFor(umpire, force, position);
  const speedKn = retiringKn(umpire, shipsWith(umpire.state, force), force.speedKn, nm);
  const leastKn = homewardSpeedKn(umpire, force, nm);
  force.speedKn = speedKn > umpire.house.coal.economicalKn ? Math.max(speedKn, leastKn) : leastKn;
  const passage = { waypoints: [port.position], port: port.id, resume: beatOf(force) };
  give(umpire, force, { kind: 'sail', ...passage, dutyDone: true }, port.name, {
    kind: 'duty done',
  });
}

export function stop(umpire: Umpire, force: Force, reason: Reason | null): void {
  give(umpire, force, { kind: 'stop', resume: [] }, null, reason);
}
