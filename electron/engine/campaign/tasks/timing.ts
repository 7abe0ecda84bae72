import { lightAt } from '../../chart/sky.ts';
import { DAY, HOUR, type Minute } from '../../clock.ts';
import { distance, legsOf, sum, type Point } from '../../plane.ts';
import { feelTrack, speedOnLegKn } from '../navigation.ts';
import type { World } from '../umpire.ts';

export interface Run {
  side: string;
  from: Point;
  waypoints: readonly Point[];
  speedKn: number;
}

export function passageMin(world: World, { side, from, waypoints, speedKn }: Run): number {
  const legs = legsOf([from, ...feelTrack(world, side, from, waypoints)]);
  const hours = legs.map((leg) => distance(...leg) / speedOnLegKn(world.chart, ...leg, speedKn));
  return Math.ceil(sum(hours) * HOUR);
}

/** The last whole hour at which a force can sail, and still arrive in time. It may be past. */
export function whenToSail(world: World, run: Run, arrives: Minute): Minute {
  return Math.floor((arrives - passageMin(world, run)) / HOUR) * HOUR;
}

/** The first whole hour of a new day's light at a place, at or after a time. */
export function nextDawn({ chart }: World, position: Point, from: Minute): Minute {
  const place = chart.lonLatOf(position);
  const first = Math.ceil(from / HOUR) * HOUR;
  for (let at = first; at <= first + DAY + HOUR; at += HOUR) {
    if (lightAt(place, at) === 'day' && lightAt(place, at - HOUR) !== 'day') return at;
  }
  return first;
}
