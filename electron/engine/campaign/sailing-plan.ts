/** WND-6: what the route planner adds where the wind rules. */
import { HOUR, type Minute } from '../clock.ts';
import {
  ahead,
  bearingDeg,
  between,
  distance,
  legsOf,
  round,
  roundPoint,
  type Point,
} from '../plane.ts';
import { allowedTo } from './navigation.ts';
import { passageOf } from './passage.ts';
import type { Going } from './seams/propulsion.ts';
import { supplyLeft } from './supply.ts';
import type { World } from './umpire.ts';
import type { ForceView, View } from './view.ts';
import type { Voyage } from './voyage.ts';

/** Part of a route that is all sailed in one way. */
export interface Stretch {
  going: Going;
  /** It lies beyond the forecast. */
  seasonal: boolean;
  track: Point[];
  nm: number;
  hours: number;
}

/** The same route with one more waypoint, and sooner over. */
export interface BetterWay {
  /** The new waypoint goes before the one at this place in the route. */
  before: number;
  waypoint: Point;
  savesHours: number;
}

export interface Sailing {
  stretches: Stretch[];
  soonest: Minute;
  latest: Minute;
  /** The weather is expected to keep the force in port until it sails. */
  held: boolean;
  /** In the ship that will have least. */
  storesDays: number;
  better?: BetterWay | undefined;
}

/** How far to either side a way round is tried, as shares of the leg. */
const OFFSETS = [0.2, -0.2, 0.4, -0.4];
/** The forecast reaches no farther than this along a leg, so the turn is tried within it. */
const FARTHEST_TURN_NM = 60;
const LEAST_SAVING = { hours: 1, share: 0.05 };

export function sailingOf(world: World, voyage: Voyage, ready: Minute): Sailing | undefined {
  if (!voyage.likely) return undefined;
  const stretches: Stretch[] = [];
  for (const { from, to, nm, speedKn, going = 'fair', seasonal = false } of voyage.legs) {
    let last = stretches.at(-1);
    if (last?.going !== going || last.seasonal !== seasonal) {
      last = { going, seasonal, track: [roundPoint(from)], nm: 0, hours: 0 };
      stretches.push(last);
    }
    last.track.push(roundPoint(to));
    last.nm = round(last.nm + nm, 2);
    last.hours = round(last.hours + nm / speedKn, 2);
  }
  const [soonest, latest] = voyage.likely;
  const left = voyage.shipsAfter(voyage.nm).map((ship) => supplyLeft(world, ship));
  const storesDays = round(Math.min(...left), 1);
  return { stretches, soonest, latest, held: voyage.sails > ready, storesDays };
}

/** A few turns to either side of the first legs are timed, since a calm or a gale may be passed round. */
export function betterWayFor(world: World, view: View, force: ForceView): BetterWay | undefined {
  const { order, position, speedKn } = force;
  if (order.kind !== 'sail' || order.task || !force.way) return undefined;
  const { waypoints } = order;
  const hoursBy = (route: Point[]): number => {
    const passage = passageOf(world, view, force, route, speedKn);
    return passage ? (passage.arrives - view.now) / HOUR : Infinity;
  };
  const direct = hoursBy(waypoints);
  const tries = legsOf([position, ...waypoints.slice(0, 2)]).flatMap(([from, to], before) => {
    const halfNm = Math.min(FARTHEST_TURN_NM, distance(from, to) / 2);
    if (halfNm === 0) return [];
    const abreast = between(from, to, halfNm / distance(from, to));
    return OFFSETS.map((share) =>
      roundPoint(ahead(abreast, bearingDeg(from, to) + 90, 2 * halfNm * share)),
    )
      .filter((turn) => world.chart.isSea(turn) && allowedTo(world, force, turn) === turn)
      .map((waypoint) => {
        const savesHours = round(direct - hoursBy(waypoints.toSpliced(before, 0, waypoint)));
        return { before, waypoint, savesHours };
      });
  });
  const [best] = tries.sort((one, other) => other.savesHours - one.savesHours);
  const leastHours = Math.max(LEAST_SAVING.hours, direct * LEAST_SAVING.share);
  return best && best.savesHours >= leastHours ? best : undefined;
}
