import type { Station } from '../../chart/chart.ts';
import { Vicinity } from '../../chart/vicinity.ts';
import { distance, type Point } from '../../plane.ts';
import { holderOf } from '../sides.ts';
import type { World } from '../umpire.ts';

const STATIONS = new WeakMap<World['scenario'], Record<string, Station[]>>();

/** WAR-1: wherever the side keeps a lookout ashore, its ports included. */
export function stationsOf({ scenario, chart, house }: World, side: string): Station[] {
  let known = STATIONS.get(scenario);
  if (!known) STATIONS.set(scenario, (known = {}));
  return (known[side] ??= [
    ...chart.ports,
    ...chart.stations,
    ...house.news.coastWatch.stations,
  ].filter(({ coast }) => holderOf(scenario, coast) === side));
}

/** How far a station sees on a clear day. */
export function stationSeesNm({ house }: World): number {
  return house.weather.visibilityNm.day * house.news.coastWatch.heightFactor;
}

export function nearestOf<Place extends { position: Point }>(
  places: readonly Place[],
  position: Point,
  withinNm: number,
): Place | undefined {
  let nearest: Place | undefined;
  let leastNm = Infinity;
  for (const place of places) {
    if (Math.abs(place.position.x - position.x) > withinNm) continue;
    const awayNm = distance(place.position, position);
    if (awayNm > withinNm || awayNm >= leastNm) continue;
    nearest = place;
    leastNm = awayNm;
  }
  return nearest;
}

const VICINITIES = new WeakMap<Station[], Vicinity<Station>>();

/** The nearest that could see the place on a clear day. It is asked of every force each hour. */
export function stationInSight(world: World, side: string, position: Point): Station | undefined {
  const stations = stationsOf(world, side);
  const seesNm = stationSeesNm(world);
  let vicinity = VICINITIES.get(stations);
  if (vicinity?.reachNm !== seesNm) {
    vicinity = new Vicinity(stations, (station) => station.position, seesNm);
    VICINITIES.set(stations, vicinity);
  }
  return nearestOf(vicinity.about(position), position, seesNm);
}
