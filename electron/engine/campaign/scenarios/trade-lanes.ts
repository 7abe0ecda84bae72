/** WAR-3, WAR-4: trade routes and straits, for a war that has no printed ones. */
import type { Port } from '../../chart/chart.ts';
import { alongTrack, distance, lengthOf, roundPoint, type Point } from '../../plane.ts';
import { holderOf, portsHeldBy } from '../sides.ts';
import type { World } from '../umpire.ts';
import { tradeRouteOf, type Strait, type TradeRoute } from '../war/waters.ts';

const MOST_ROUTES = 3;
const SHORTEST_ROUTE_NM = 40;
const STRAIT = { outNm: 20, radiusNm: 12 };

/** Its coaling ports, the greatest first. */
export function basesOf(world: World, side: string): Port[] {
  return portsHeldBy(world, side)
    .filter(({ coalingTph }) => coalingTph > 0)
    .toSorted((a, b) => b.docks - a.docks || b.coalingTph - a.coalingTph);
}

export function wayBetween({ chart }: World, from: Point, to: Point): Point[] | null {
  return chart.route(from, to, { canal: false });
}

/** The place so many miles along a way by sea, or half way if it is shorter. */
export function outAlong({ chart }: World, way: readonly Point[], nm: number): Point {
  return chart.nearestSea(roundPoint(alongTrack(way, Math.min(nm, lengthOf(way) / 2))));
}

function neutralPortsOf({ chart, scenario }: World): Port[] {
  return chart.ports.filter(({ coast }) => holderOf(scenario, coast) === null);
}

/** Each great port trades with a different neutral, or else along its own coast, or else abroad. */
function routesFor(world: World, side: string): TradeRoute[] {
  const { scenario } = world;
  const routes: TradeRoute[] = [];
  const served = new Set<string>();
  for (const base of basesOf(world, side)) {
    const byDistance = (ports: readonly Port[]): Port[] =>
      ports.toSorted(
        (a, b) => distance(base.position, a.position) - distance(base.position, b.position),
      );
    const ends = [
      ...byDistance(neutralPortsOf(world)).map(({ name, position, coast }) => {
        const partner = scenario.coasts[coast] ?? coast;
        return { key: partner, name: `${name} trade`, position, partner };
      }),
      ...byDistance(portsHeldBy(world, side))
        .toReversed()
        .map(({ position }) => ({
          key: 'coast',
          name: `${base.name} coasting trade`,
          position,
          partner: null,
        })),
      {
        key: 'abroad',
        name: `${base.name} ocean trade`,
        position: scenario.gate.position,
        partner: null,
      },
    ];
    for (const { key, name, position, partner } of ends) {
      const track = served.has(key) ? null : wayBetween(world, base.position, position);
      if (!track || lengthOf(track) < SHORTEST_ROUTE_NM) continue;
      served.add(key);
      routes.push(
        tradeRouteOf({ id: `${side}/${base.id}`, side, name, port: base.id, partner, track }),
      );
      break;
    }
    if (routes.length === MOST_ROUTES) break;
  }
  return routes;
}

/** The lanes that the sea's maker marked from a side's ports, but for any that lead to its enemy. */
function markedRoutesFor(world: World, side: string): TradeRoute[] {
  const { chart, scenario } = world;
  return chart.marked.lanes.flatMap(({ name, port, toPort, to }, place) => {
    const from = basesOf(world, side).find(({ id }) => id === port);
    const coast = chart.portsById.get(toPort ?? '')?.coast;
    const holder = coast === undefined ? side : holderOf(scenario, coast);
    const track = from && (holder ?? side) === side && wayBetween(world, from.position, to);
    if (!track || lengthOf(track) === 0) return [];
    const partner = holder === null ? (scenario.coasts[coast ?? ''] ?? null) : null;
    const title = name.replace(/^the /i, '');
    return [tradeRouteOf({ id: `${side}/lane/${place}`, side, name: title, port, partner, track })];
  });
}

export function tradeRoutesOf(world: World): TradeRoute[] {
  return world.scenario.sides.flatMap(({ id }) => {
    const marked = markedRoutesFor(world, id);
    return marked.length > 0 ? marked : routesFor(world, id);
  });
}

/** Each neutral can mine the way to her first port. */
export function straitsOf(world: World): Strait[] {
  const { coasts, gate } = world.scenario;
  const straits = new Map<string, Strait>();
  for (const { name, coast, position } of neutralPortsOf(world)) {
    const country = coasts[coast] ?? coast;
    const way = straits.has(country) ? null : wayBetween(world, position, gate.position);
    if (!way) continue;
    straits.set(country, {
      country,
      name: `the approaches to ${name}`,
      position: outAlong(world, way, STRAIT.outNm),
      radiusNm: STRAIT.radiusNm,
    });
  }
  return [...straits.values()];
}
