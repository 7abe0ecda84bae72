import { rangeAtNm } from '../../campaign/coal.ts';
import type { Command } from '../../campaign/commands.ts';
import { isHomeward } from '../../campaign/force.ts';
import { portOf } from '../../campaign/sides.ts';
import type { World } from '../../campaign/umpire.ts';
import type { ForceView, View } from '../../campaign/view.ts';
import type { Cup } from '../../dice/cup.ts';
import { distance, roundPoint, type Point } from '../../plane.ts';

export const OPPONENTS = ['idle', 'random'] as const;
export type Opponent = (typeof OPPONENTS)[number];

/** A stand-in for the player. Each watch it sees his view, and gives his commands. */
export type Player = (world: World, view: View, cup: Cup) => Command[];

/** Each force is given a new order about once in three days. */
const ORDER_CHANCE = 1 / 18;
const SPEED_KN = [10, 16] as const;
const COAL_MARGIN = 1.5;

function ownForces({ forces }: View): ForceView[] {
  return forces.filter(({ pool, inAction }) => pool === null && !inAction);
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

function anyOrder(world: World, view: View, cup: Cup, { id: forceId }: ForceView): Command {
  const speedKn = Math.round(cup.drawBetween('speed', ...SPEED_KN));
  const [here, there] = [anywhere(world, cup.part(1)), anywhere(world, cup.part(2))];
  const route = { forceId, speedKn, waypoints: [here] };
  const portOfThe = (holder: string): string =>
    cup.draw(
      holder,
      view.ports.filter((port) => port.holder === holder),
    ).id;
  const orders: Command[] = [
    { kind: 'sail', ...route, port: portOfThe('own') },
    { kind: 'sweep', ...route },
    { kind: 'patrol', ...route, waypoints: [here, there] },
    { kind: 'bombard', ...route, waypoints: [], port: portOfThe('enemy') },
    { kind: 'lay mines', ...route },
    { kind: 'break out', ...route },
    { kind: 'escort', forceId, escortedId: cup.draw('charge', view.forces).id },
    { kind: 'return', forceId },
  ];
  if (view.reports.length > 0) {
    orders.push({ kind: 'intercept', forceId, reportId: cup.draw('report', view.reports).id });
  }
  return cup.draw('order', orders);
}

function mustComeIn(world: World, force: ForceView): boolean {
  const { port, order, ships, position, home } = force;
  if (port !== null || isHomeward(force)) return false;
  const rangeNm = rangeAtNm(world, ships, world.house.coal.economicalKn);
  const isLow = rangeNm < distance(position, portOf(world, home).position) * COAL_MARGIN;
  return isLow || (order.kind === 'stop' && order.resume.length === 0);
}

/** He has no plan, but is no fool: he leaves no force idle at sea, and lets none run out of coal. */
const random: Player = (world, view, cup) =>
  ownForces(view).flatMap((force): Command[] => {
    if (mustComeIn(world, force)) return [{ kind: 'return', forceId: force.id }];
    const own = cup.part(force.id);
    const isOrdered = !isHomeward(force) && own.drawBetween('chance', 0, 1) < ORDER_CHANCE;
    return isOrdered ? [anyOrder(world, view, own, force)] : [];
  });

export const PLAYERS: Record<Opponent, Player> = { idle, random };
