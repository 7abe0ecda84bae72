import { rangeAtNm } from '../../campaign/supply.ts';
import type { Command } from '../../campaign/commands.ts';
import { isHomeward } from '../../campaign/force.ts';
import { allowedTo } from '../../campaign/navigation.ts';
import { isOfShipsAtSea } from '../../campaign/news/report.ts';
import { portOf } from '../../campaign/sides.ts';
import type { World } from '../../campaign/umpire.ts';
import type { ForceView, View } from '../../campaign/view.ts';
import { isOceanGoing } from '../../campaign/war/atlantic.ts';
import type { Cup } from '../../dice/cup.ts';
import { distance, roundPoint, type Point } from '../../plane.ts';

export const OPPONENTS = ['idle', 'random'] as const;
export type Opponent = (typeof OPPONENTS)[number];

/** A stand-in for the player. Each watch it sees his view, and gives his commands. */
export type Player = (world: World, view: View, cup: Cup) => Command[];

/** Each force is given a new order about once a week, which makes two a day in a whole fleet. */
const ORDER_CHANCE = 1 / 42;
const TRIES = 20;
const SPEED_KN = [10, 16] as const;
const COAL_MARGIN = 1.5;

/** Convoys, prizes and privateers are left to run themselves. */
function ownForces({ forces }: View): ForceView[] {
  return forces.filter(({ pool, inAction, calling }) => pool === null && !inAction && !calling);
}

/** He cancels every order, and calls home whatever is at sea. */
const idle: Player = (_world, view) =>
  ownForces(view).flatMap((force): Command[] => {
    const { id: forceId, port, order } = force;
    if (port === null) return isHomeward(force) ? [] : [{ kind: 'return', forceId }];
    return order.kind === 'stop' && order.resume.length === 0 ? [] : [{ kind: 'stop', forceId }];
  });

function anywhere({ chart }: World, cup: Cup): Point {
  const x = cup.drawBetween('x', 0, chart.columns * chart.squareNm);
  const y = cup.drawBetween('y', 0, chart.rows * chart.squareNm);
  return chart.nearestSea(roundPoint({ x, y }));
}

/** Any place on the chart that the force has the coal to go to and come back from. */
function placeFor(world: World, cup: Cup, force: ForceView, speedKn: number): Point {
  const reachNm = rangeAtNm(world, force.ships, speedKn) / (2 * COAL_MARGIN);
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const place = allowedTo(world, force, anywhere(world, cup.part(attempt)));
    if (distance(force.position, place) <= reachNm) return place;
  }
  return force.position;
}

/** One of each kind of order that this force is fit to carry out. */
function ordersOpenTo(world: World, view: View, cup: Cup, force: ForceView): Command[] {
  const forceId = force.id;
  const speedKn = Math.round(cup.drawBetween('speed', ...SPEED_KN));
  const here = placeFor(world, cup.part(1), force, speedKn);
  const there = placeFor(world, cup.part(2), force, speedKn);
  const route = { forceId, speedKn, waypoints: [here] };
  const { mines = 0, sweepers = 0, canBombard = false } = view.tasks.outfits[forceId] ?? {};
  const oneOf = <Item>(name: string, items: readonly Item[]): Item[] =>
    items.length > 0 ? [cup.draw(name, items)] : [];
  const ports = view.ports.filter(({ holder }) => holder === 'own');
  const charges = ownForces(view).filter(
    ({ id, order }) => id !== forceId && order.kind !== 'escort',
  );
  const reports = view.reports.filter((report) => isOfShipsAtSea(report) && report.heldBy === null);
  const fields = view.tasks.minefields.filter(({ own, standing }) => !own && !standing);
  const orders: (Command | false)[] = [
    { kind: 'sail', ...route, port: cup.draw('port', ports).id },
    { kind: 'sweep', ...route },
    { kind: 'patrol', ...route, waypoints: [here, there] },
    mines > 0 && { kind: 'lay mines', ...route },
    view.war.atlantic.open && force.ships.every(isOceanGoing) && { kind: 'break out', ...route },
    force.port === null && { kind: 'return', forceId },
    ...oneOf('target', canBombard ? view.tasks.targets : []).map((port): Command => ({
      kind: 'bombard',
      ...route,
      waypoints: [],
      port,
    })),
    ...oneOf('field', sweepers > 0 ? fields : []).map(({ centre }): Command => ({
      kind: 'sweep mines',
      ...route,
      waypoints: [centre],
    })),
    ...oneOf('charge', charges).map(({ id }): Command => ({
      kind: 'escort',
      forceId,
      escortedId: id,
    })),
    ...oneOf('report', reports).map(({ id }): Command => ({
      kind: 'intercept',
      forceId,
      reportId: id,
    })),
  ];
  return orders.filter((order) => order !== false);
}

function mustComeIn(world: World, force: ForceView): boolean {
  const { port, order, ships, position, home } = force;
  if (port !== null || isHomeward(force)) return false;
  const rangeNm = rangeAtNm(world, ships, world.house.coal.economicalKn);
  const isLow = rangeNm < distance(position, portOf(world, home).position) * COAL_MARGIN;
  return isLow || (order.kind === 'stop' && order.resume.length === 0);
}

/** He has no plan, but is no fool: he leaves no force idle at sea, lets none run out of coal, and sends out no cripple. */
const random: Player = (world, view, cup) =>
  ownForces(view).flatMap((force): Command[] => {
    if (mustComeIn(world, force)) return [{ kind: 'return', forceId: force.id }];
    const own = cup.part(force.id);
    const isFit = force.ships.every(({ needsDock }) => !needsDock);
    const isOrdered = isFit && !isHomeward(force) && own.drawBetween('chance', 0, 1) < ORDER_CHANCE;
    return isOrdered ? [own.draw('order', ordersOpenTo(world, view, own, force))] : [];
  });

export const PLAYERS: Record<Opponent, Player> = { idle, random };
