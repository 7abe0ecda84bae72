import { dayOf } from '../../clock.ts';
import { round, sum } from '../../plane.ts';
import { forceOf, strengthOf } from '../force.ts';
import { enemyOf, sideOf } from '../sides.ts';
import type { Campaign, Setup } from '../state.ts';
import { tell, type Umpire } from '../umpire.ts';
import { booksOf, type Prize, type RouteBooks } from './books.ts';
import type { Stoppage } from './facts.ts';
import { hasReached, straitsMinedAgainst } from './neutrals.ts';
import { awardTrade, bothSides } from './score.ts';
import { passesWithin, warWatersOf, type TradeRoute } from './waters.ts';

export function routesOf(side: string, setup: Pick<Setup, 'warWaters'>): TradeRoute[] {
  return warWatersOf(setup).routes.filter((route) => route.side === side);
}

export function routeBooksOf({ war }: Campaign, { id }: TradeRoute): RouteBooks {
  return (war.routes[id] ??= {
    stoppedDays: 0,
    stoppedOn: null,
    escortId: null,
    nextSailing: null,
    convoy: null,
  });
}

/** WAR-4: no trade runs to a country that has closed its ports to the side, or through her mines. */
export function isRouteClosed(state: Campaign, { side, partner, track }: TradeRoute): boolean {
  if (partner !== null && hasReached(state, side, partner, 'ports closed')) return true;
  return straitsMinedAgainst({ state }, side).some(({ position, radiusNm }) =>
    passesWithin(track, position, radiusNm),
  );
}

/** One side sinks or takes the other's merchantmen. The loser learns of it in the weekly return. */
export function recordTonnage(state: Campaign, taker: string, tons: number): void {
  booksOf(state, taker).takenT += tons;
  booksOf(state, enemyOf(state.setup.scenario, taker).id).unpostedT += tons;
}

/** A recaptured prize comes off the list, whether or not her loss has been published. */
export function restoreTonnage(state: Campaign, taker: string, { tons, published }: Prize): void {
  const owner = booksOf(state, enemyOf(state.setup.scenario, taker).id);
  booksOf(state, taker).takenT -= tons;
  if (published) owner.lostT -= tons;
  else owner.unpostedT -= tons;
}

/** WAR-3, once a watch: enemy warships on a route, with nothing as strong against them, stop a day's trade. */
export function watchTheRoutes(umpire: Umpire): void {
  const { state, house } = umpire;
  const { routeNm, leastStrength } = house.war.trade;
  const atSea = state.forces.filter(({ port, pool }) => port === null && pool === null);
  const today = dayOf(state.now);
  for (const route of warWatersOf(umpire).routes) {
    const strengthOn = (own: boolean): number => {
      const near = atSea.filter(
        ({ side, position }) =>
          (side === route.side) === own && passesWithin(route.track, position, routeNm),
      );
      return sum(near.map(({ ships }) => strengthOf(umpire, ships)));
    };
    const threat = strengthOn(false);
    if (threat < leastStrength || threat <= strengthOn(true)) continue;
    const books = routeBooksOf(state, route);
    const escort = books.escortId === null ? undefined : forceOf(state, books.escortId);
    const guard = strengthOf(umpire, escort?.ships ?? []) * house.war.convoy.escortWorth;
    if (books.stoppedOn === today || threat <= guard || isRouteClosed(state, route)) continue;
    books.stoppedOn = today;
    books.stoppedDays++;
  }
}

function stoppagesOf({ war, setup }: Campaign, side: string): Stoppage[] {
  return routesOf(side, setup)
    .map(({ id, name }) => ({ route: name, days: war.routes[id]?.stoppedDays ?? 0 }))
    .filter(({ days }) => days > 0);
}

function daysOf(stoppages: Stoppage[]): number {
  return sum(stoppages.map(({ days }) => days));
}

function returnTo(umpire: Umpire, side: string): void {
  const { state, scenario, house } = umpire;
  const { trade, convoy } = house.war;
  const enemy = enemyOf(scenario, side).id;
  const books = booksOf(state, side);
  const ownStopped = stoppagesOf(state, side);
  const enemyStopped = stoppagesOf(state, enemy);
  const enemyClosed = routesOf(enemy, umpire)
    .filter((route) => isRouteClosed(state, route))
    .map(({ name }) => name);
  const share = booksOf(state, enemy).convoy ? convoy.lossShare : 1;
  const earned =
    daysOf(enemyStopped) * trade.pointsPerStoppedDay * share +
    enemyClosed.length * trade.pointsPerClosedWeek;
  const points = awardTrade(state, side, earned);
  const lostT = books.unpostedT;
  const harmedT = lostT + daysOf(ownStopped) * trade.tonsPerStoppedDay;
  books.stopped = ownStopped.map(({ route }) => route);
  books.lostT += lostT;
  books.unpostedT = 0;
  books.weekTradePoints = 0;
  books.harmedT = [harmedT, ...books.harmedT].slice(0, convoy.weeks);
  tell(umpire, [side], {
    kind: 'trade-returned',
    lostT,
    ownStopped,
    enemyStopped,
    enemyClosed,
    points,
  });
}

/** WAR-3: the week's losses are published, and with them a week-old account of each side's objectives. */
export function publishReturns(umpire: Umpire): void {
  const { state, scenario, house } = umpire;
  for (const side of bothSides(state)) returnTo(umpire, side);
  for (const route of Object.values(state.war.routes)) route.stoppedDays = 0;
  for (const side of bothSides(state)) {
    const books = booksOf(state, side);
    const { points } = sideOf(state, side);
    const { estimate } = booksOf(state, enemyOf(scenario, side).id);
    estimate.shipping = points.shipping;
    estimate.objectives = books.claimed;
    books.claimed = points.objectives;
    for (const prize of books.prizes) prize.published = true;

    const harmedT = round(sum(books.harmedT));
    if (books.convoy || harmedT < house.war.convoy.afterTons) continue;
    if (warWatersOf(umpire).routes.length === 0) continue;
    books.convoy = true;
    tell(umpire, bothSides(state), { kind: 'convoy-introduced', side, harmedT });
  }
}
