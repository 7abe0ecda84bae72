import seaAreas from '../../../assets/chart/sea-areas.json' with { type: 'json' };
import { distance, type Point } from '../plane.ts';
import { Vicinity } from './vicinity.ts';

const ROADSTEAD_NM = 3;
const OFFING_NM = 15;

/** What is said of a position on a painted sea when nothing more can be. */
export const OPEN_WATER = 'in open water';

/** Whether a chart's words for a position are only those that it has for anywhere. */
export function isOpenWater(whereabouts: string): boolean {
  return whereabouts === OPEN_WATER || whereabouts === seaAreas.sea.phrase;
}

interface Landmark {
  name: string;
  at: Point;
}

export interface Names {
  ports: Landmark[];
  landmarks: Landmark[];
  /** Where two overlap, the earlier gives the name. An `inshore` one says more than a landmark. */
  areas: { phrase: string; inshore: boolean; holds: (position: Point) => boolean }[];
  elsewhere: string;
}

function off(places: Vicinity<Landmark>, position: Point): string | undefined {
  let nearest: string | undefined;
  let leastNm = Infinity;
  for (const { name, at } of places.about(position)) {
    const awayNm = distance(at, position);
    if (awayNm > places.reachNm || awayNm >= leastNm) continue;
    nearest = name;
    leastNm = awayNm;
  }
  return nearest && `off ${nearest}`;
}

/** CHT-2: names a position by the most particular thing that can be said of it. */
export function whereaboutsIn(names: Names): (position: Point) => string {
  const { areas } = names;
  const ports = new Vicinity(names.ports, ({ at }) => at, ROADSTEAD_NM);
  const landmarks = new Vicinity([...names.ports, ...names.landmarks], ({ at }) => at, OFFING_NM);
  return (position) =>
    off(ports, position) ??
    areas.find((area) => area.inshore && area.holds(position))?.phrase ??
    off(landmarks, position) ??
    areas.find((area) => !area.inshore && area.holds(position))?.phrase ??
    names.elsewhere;
}
