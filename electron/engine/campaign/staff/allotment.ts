import { distance, type Point } from '../../plane.ts';
import { rangeAtNm } from '../supply.ts';
import { bestSpeedKn } from '../force.ts';
import { allowedTo } from '../navigation.ts';
import type { Force } from '../state.ts';
import type { Seen } from '../view.ts';

interface Passage {
  forceId: string;
  waypoints: Point[];
  speedKn: number;
}

const CRUISING_KN = 12;
/** Out and home as the gull flies, and as much again for the coast, the work and a chase. */
const LEGS_OF_COAL = 3;

export function cruisingKnOf(world: Seen, { ships }: Force): number {
  return Math.max(1, Math.min(CRUISING_KN, Math.floor(bestSpeedKn(world, ships, 0))));
}

export function passageOf(world: Seen, force: Force, waypoints: Point[]): Passage {
  return { forceId: force.id, waypoints, speedKn: cruisingKnOf(world, force) };
}

/** Those with the coal to go there and come back, the nearest first. */
export function withinReach(world: Seen, forces: readonly Force[], place: Point): Force[] {
  const nmOf = ({ position }: Force): number => distance(position, place);
  return forces
    .filter((force) => allowedTo(world, force, place) === place)
    .filter(
      (force) =>
        world.state.options.noCoal ||
        rangeAtNm(world, force.ships, cruisingKnOf(world, force)) >= LEGS_OF_COAL * nmOf(force),
    )
    .sort((one, other) => nmOf(one) - nmOf(other));
}

/** Each place has the nearest force that no other has. The shortest passages come first. */
export function allot<Place extends { position: Point }>(
  world: Seen,
  forces: readonly Force[],
  places: readonly Place[],
): { force: Force; place: Place }[] {
  const pairs = places
    .flatMap((place) =>
      withinReach(world, forces, place.position).map((force) => ({
        force,
        place,
        nm: distance(force.position, place.position),
      })),
    )
    .sort((one, other) => one.nm - other.nm);
  const allotted: typeof pairs = [];
  for (const pair of pairs) {
    if (!allotted.some(({ force, place }) => force === pair.force || place === pair.place)) {
      allotted.push(pair);
    }
  }
  return allotted;
}
