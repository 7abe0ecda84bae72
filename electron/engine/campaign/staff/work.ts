/** CLK-1: what the staff can propose for forces that lie idle, from what their side knows. */
import { DAY } from '../../clock.ts';
import { alongTrack, distance, lengthOf, roundPoint, type Point } from '../../plane.ts';
import { classOf, strengthOf } from '../force.ts';
import { enemyOf, holderOf } from '../sides.ts';
import type { Force } from '../state.ts';
import { dangersTo, minesIn, sweepersIn } from '../tasks/minefields.ts';
import { canBombard, isOpenToFire, worksOf } from '../tasks/targets.ts';
import type { Seen } from '../view.ts';
import { hasCruiserWar, hasOceanBases, isOceanGoing, isOutwardBound } from '../war/atlantic.ts';
import { booksOf } from '../war/books.ts';
import { isRouteClosed, routesOf } from '../war/trade.ts';
import { passesWithin, type TradeRoute } from '../war/waters.ts';
import { allot, passageOf, withinReach } from './allotment.ts';
import type { Offer, Work } from './offer.ts';
import { hasBattleships, isFitToFight } from './readiness.ts';

type Finder = (world: Seen, side: string, idle: readonly Force[]) => Offer[];

const MOST_OFFERED = 2;
/** As shares of its length, the stretch of a trade route that lies clear of the ports at its ends. */
const OPEN_WATER = [0.4, 0.7] as const;
/** Mines so near one of the side's ports or trade routes are in its way. */
const IN_THE_WAY_NM = 40;
/** Mines are laid so far out from a base, beyond its guns and its lookouts. */
const OFFING_NM = 30;
/** Raiders are taken to be still out for so long after the last word of them. */
const RAIDERS_FEARED_MIN = 14 * DAY;

function beatsOn(
  routes: readonly TradeRoute[],
): { route: TradeRoute; position: Point; beat: Point[] }[] {
  return routes.map((route) => {
    const at = (share: number): Point =>
      roundPoint(alongTrack(route.track, share * lengthOf(route.track)));
    return { route, position: at(OPEN_WATER[0]), beat: OPEN_WATER.map(at) };
  });
}

/** Where the side's forces have been sent, and the beats that they will go back to. */
function placesSentTo({ state }: Seen, side: string): Point[] {
  return state.forces
    .filter((force) => force.side === side && force.pool === null)
    .flatMap(({ order }) => {
      const isToPort = order.kind === 'sail' && order.port !== null;
      const ahead = 'waypoints' in order ? order.waypoints.slice(0, isToPort ? -1 : undefined) : [];
      return [...ahead, ...('resume' in order ? order.resume : [])];
    });
}

function openRoutesOf({ state }: Seen, side: string): TradeRoute[] {
  return routesOf(side, state.setup).filter((route) => !isRouteClosed(state, route));
}

function unattended(world: Seen, side: string, routes: readonly TradeRoute[]): TradeRoute[] {
  const places = placesSentTo(world, side);
  const { routeNm } = world.house.war.trade;
  return routes.filter(({ track }) => !places.some((at) => passesWithin(track, at, routeNm)));
}

function enemyRoutesOf(world: Seen, side: string): TradeRoute[] {
  return unattended(world, side, openRoutesOf(world, enemyOf(world.scenario, side).id));
}

function cruisersAmong(world: Seen, forces: readonly Force[]): Force[] {
  return forces.filter(
    ({ ships }) =>
      ships.every((ship) => classOf(world, ship).type.endsWith('cruiser')) &&
      strengthOf(world, ships) >= world.house.war.trade.leastStrength,
  );
}

function oceanGoingAmong(world: Seen, forces: readonly Force[]): Force[] {
  return forces.filter(({ ships }) => ships.every((ship) => isOceanGoing(classOf(world, ship))));
}

function hasShipsForTheOcean(world: Seen, side: string): boolean {
  const { war, forces } = world.state;
  return (
    war.cruises.some((cruise) => cruise.side === side) ||
    forces.some((force) => force.side === side && isOutwardBound(world, force))
  );
}

const escorts: Finder = (world, side, idle) => {
  const { state } = world;
  if (!booksOf(state, side).convoy) return [];
  const fit = idle.filter((force) => isFitToFight(world, force) && !hasBattleships(world, force));
  const bare = openRoutesOf(world, side).filter(({ id }) => !state.war.routes[id]?.escortId);
  return allot(world, fit, beatsOn(bare)).map(({ force: { id: forceId }, place: { route } }) => ({
    aim: 'escort',
    forceId,
    about: route.name,
    command: { kind: 'convoy', forceId, routeId: route.id },
  }));
};

const sweeps: Finder = (world, side, idle) => {
  const { chart, scenario, house } = world;
  const ports = chart.ports.filter(({ coast }) => holderOf(scenario, coast) === side);
  const sentTo = placesSentTo(world, side);
  const fields = dangersTo(world, side)
    .filter(({ lapses }) => lapses !== null)
    .map(({ centre }) => ({ position: centre }))
    .filter(
      ({ position }) =>
        (ports.some((port) => distance(port.position, position) <= IN_THE_WAY_NM) ||
          routesOf(side, world).some(({ track }) =>
            passesWithin(track, position, IN_THE_WAY_NM),
          )) &&
        !sentTo.some((place) => distance(place, position) <= house.tasks.sweeping.reachNm),
    );
  const fit = idle.filter(({ ships }) => sweepersIn(world, ships).length > 0);
  return allot(world, fit, fields).map(({ force, place: { position } }) => ({
    aim: 'sweep mines',
    forceId: force.id,
    about: chart.squareAt(position),
    command: { kind: 'sweep mines', ...passageOf(world, force, [position]) },
  }));
};

const hunts: Finder = (world, side, idle) => {
  const { heard } = booksOf(world.state, side);
  const isLately = heard !== null && world.state.now - heard.at < RAIDERS_FEARED_MIN;
  if (!isLately || !hasOceanBases(world, side) || hasShipsForTheOcean(world, side)) return [];
  return oceanGoingAmong(world, idle)
    .slice(0, MOST_OFFERED)
    .map(({ id: forceId }) => ({ aim: 'hunt', forceId, command: { kind: 'hunt', forceId } }));
};

const guards: Finder = (world, side, idle) => {
  const { stopped = [], convoy } = booksOf(world.state, side);
  if (convoy) return [];
  const beset = openRoutesOf(world, side).filter(({ name }) => stopped.includes(name));
  const beats = beatsOn(unattended(world, side, beset));
  return allot(world, cruisersAmong(world, idle), beats).map(({ force, place }) => ({
    aim: 'guard trade',
    forceId: force.id,
    about: place.route.name,
    command: { kind: 'patrol', ...passageOf(world, force, place.beat) },
  }));
};

const raids: Finder = (world, side, idle) =>
  allot(world, cruisersAmong(world, idle), beatsOn(enemyRoutesOf(world, side)))
    .slice(0, MOST_OFFERED)
    .map(({ force, place }) => ({
      aim: 'raid trade',
      forceId: force.id,
      about: place.route.name,
      command: {
        kind: 'sweep',
        ...passageOf(world, force, place.beat),
        purpose: {
          name: `Raid on the ${place.route.name}`,
          orders: `Sweep along the ${place.route.name}, take what prizes you can, and return.`,
          aim: `Stop the ${place.route.name}.`,
        },
      },
    }));

const breakOuts: Finder = (world, side, idle) => {
  if (!hasCruiserWar(world)) return [];
  if (hasOceanBases(world, side) || hasShipsForTheOcean(world, side)) return [];
  return withinReach(world, oceanGoingAmong(world, idle), world.scenario.gate.position)
    .slice(0, MOST_OFFERED)
    .map((force) => ({
      aim: 'break out',
      forceId: force.id,
      command: { kind: 'break out', ...passageOf(world, force, []) },
    }));
};

/** The way out of the nearest of the bases that the enemy was known to use when the war began. */
function groundForMines(
  world: Seen,
  side: string,
  { position }: Force,
): { name: string; position: Point } | undefined {
  const { chart, scenario, state } = world;
  const bases = new Set(enemyOf(scenario, side).forces.map(({ port }) => port));
  const own = state.tasks.fields.filter((field) => field.side === side);
  return chart.ports
    .filter(({ id }) => bases.has(id))
    .flatMap(({ name, position: base }) => {
      const way = chart.route(base, position, { canal: false });
      return way
        ? { name, nm: lengthOf(way), position: roundPoint(alongTrack(way, OFFING_NM)) }
        : [];
    })
    .filter((ground) =>
      chart.ports.every((port) => distance(port.position, ground.position) >= OFFING_NM / 2),
    )
    .sort((one, other) => one.nm - other.nm)
    .find((ground) => !own.some(({ centre }) => distance(centre, ground.position) <= OFFING_NM));
}

const minelaying: Finder = (world, side, idle) => {
  const { state, house } = world;
  const down = state.tasks.fields.filter((field) => field.side === side).length;
  if (down >= house.tasks.mines.mostFields) return [];
  return idle.flatMap((force): Offer[] => {
    const layers = force.ships.filter((ship) => classOf(world, ship).type === 'minelayer');
    const ground = minesIn(world, layers) > 0 ? groundForMines(world, side, force) : undefined;
    if (!ground || withinReach(world, [force], ground.position).length === 0) return [];
    const command = { kind: 'lay mines', ...passageOf(world, force, [ground.position]) } as const;
    return [{ aim: 'lay mines', forceId: force.id, about: ground.name, command }];
  });
};

/** Battleships may shell the works, never the bare town, of a port at which the enemy was not known to keep a squadron. */
const bombardments: Finder = (world, side, idle) => {
  const { chart, scenario, state } = world;
  const enemy = enemyOf(scenario, side);
  const ports = chart.ports.filter(
    ({ id, coast }) =>
      holderOf(scenario, coast) === enemy.id &&
      isOpenToFire(id, state.shore, chart) &&
      worksOf(id, state.shore, chart).some(({ military, standing }) => military && standing) &&
      !enemy.forces.some(({ port, ships }) => port === id && hasBattleships(world, { ships })),
  );
  const fit = idle.filter(
    (force) => hasBattleships(world, force) && canBombard(world, force.ships),
  );
  return allot(world, fit, ports)
    .slice(0, MOST_OFFERED)
    .map(({ force, place: { id: port, name } }) => ({
      aim: 'bombard',
      forceId: force.id,
      about: name,
      command: { kind: 'bombard', port, atDawn: true, ...passageOf(world, force, []) },
    }));
};

export const FINDERS: Record<Work, Finder> = {
  escort: escorts,
  'sweep mines': sweeps,
  hunt: hunts,
  'guard trade': guards,
  'raid trade': raids,
  'break out': breakOuts,
  'lay mines': minelaying,
  bombard: bombardments,
};
