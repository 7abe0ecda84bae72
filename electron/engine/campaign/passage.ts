/** One cheap question for anyone who plans from a view: how long will this take, and can the force do it? */
import { HOUR, type Minute } from '../clock.ts';
import { lengthOf, round, type Point } from '../plane.ts';
import { Refusal } from '../refusal.ts';
import { writtenOut } from './force-view.ts';
import { trackFor } from './navigation.ts';
import { supplyLeft } from './supply.ts';
import type { World } from './umpire.ts';
import type { ForceView, View } from './view.ts';
import { Voyage } from './voyage.ts';

export interface Passage {
  /** From where the force is. */
  track: Point[];
  nm: number;
  /** From now, with any wait in port. */
  hours: number;
  arrives: Minute;
  /** The latest that it is likely to be there. */
  latest: Minute;
  /** Every ship will have something left in her bunkers or her hold. Add the way home to ask about that too. */
  hasSupply: boolean;
}

/** Null if the force has no way there: by sea, or for gunboats inshore. */
export function passageOf(
  world: World,
  view: Pick<View, 'now' | 'weather' | 'forces'>,
  force: ForceView,
  waypoints: readonly Point[],
  speedKn = force.bestSpeedKn,
): Passage | null {
  if (speedKn === 0) return null;
  try {
    const track = [force.position, ...trackFor(world, force, force.position, waypoints, true)];
    const bound = writtenOut(force);
    bound.order = { kind: 'stop', resume: [] };
    const voyage = new Voyage(world, view, bound, track, speedKn, view.now);
    const arrives = round(voyage.timeAfter(voyage.nm));
    return {
      track,
      nm: round(lengthOf(track)),
      hours: round((arrives - view.now) / HOUR, 1),
      arrives,
      latest: voyage.likely?.[1] ?? arrives,
      hasSupply: voyage.shipsAfter(voyage.nm).every((ship) => supplyLeft(world, ship) > 0),
    };
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}
