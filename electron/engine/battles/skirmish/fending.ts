/** SKM-10: a change of course is never refused, so a ship that it lays across another is fended off. */
import { distance, roundPoint, type Point } from '../../plane.ts';
import { gapCm } from '../sailing/hulls.ts';
import type { Pose, Ship } from './battle.ts';
import { endOf, nearestOnKeel } from './deck.ts';
import { altered, type Passage } from './helm.ts';
import type { Tracks } from './passages.ts';
import type { Scene } from './play.ts';
import { isAshore } from './shore.ts';
import { STEPS } from './terms.ts';

/** Hulls may overlap by so much, and are eased apart by so much at a time. */
const EASE_CM = 0.5;
const MOST_EASINGS = 60;
/** She comes clear over the last steps of her move. */
const EASING_STEPS = 4;

/** From the other's keel toward hers, or from middle to middle where the keels cross. */
function wayOff(ship: Ship, at: Pose, other: Ship, there: Pose): Point {
  const first = nearestOnKeel(other, there, at.position);
  const hers = nearestOnKeel(ship, at, first);
  const theirs = nearestOnKeel(other, there, hers);
  const areCrossed = gapCm(ship, at, other, there) <= EASE_CM - (ship.beamCm + other.beamCm) / 2;
  const [from, to] = areCrossed ? [there.position, at.position] : [theirs, hers];
  const offCm = distance(from, to) || 1;
  return { x: (to.x - from.x) / offCm, y: (to.y - from.y) / offCm };
}

function eased(passage: Passage, to: Point): Passage {
  const end = endOf(passage).position;
  const poses = passage.poses.map((pose, step) => {
    const share = 1 - (STEPS - step) / EASING_STEPS;
    if (share <= 0) return pose;
    const { x, y } = pose.position;
    const position = roundPoint({ x: x + (to.x - end.x) * share, y: y + (to.y - end.y) * share });
    return { position, courseDeg: pose.courseDeg };
  });
  return altered(passage, { poses });
}

/** Only those of `passages` that have stirred give way, and all at once. The ships of `others` keep to their tracks. */
export function fendOff(
  { battle }: Scene,
  passages: Map<Ship, Passage>,
  others: Tracks = [],
): void {
  const ends = new Map<Ship, Pose>();
  for (const ship of battle.ships) {
    const track = passages.get(ship) ?? others[ship.place];
    if (track) ends.set(ship, endOf(track));
  }
  const shoveOf = (ship: Ship, at: Pose): Pose | null => {
    let { x, y } = at.position;
    for (const [other, there] of ends) {
      const isNear = distance(at.position, there.position) < (ship.lengthCm + other.lengthCm) / 2;
      if (other === ship || !isNear || gapCm(ship, at, other, there) >= -EASE_CM) continue;
      const way = wayOff(ship, at, other, there);
      x += way.x * EASE_CM;
      y += way.y * EASE_CM;
    }
    const isMoved = x !== at.position.x || y !== at.position.y;
    return isMoved && !isAshore(battle, { x, y })
      ? { position: { x, y }, courseDeg: at.courseDeg }
      : null;
  };
  const stirred = [...passages].filter(([, { poses }]) => poses.length > 1);
  for (let easing = 0; easing < MOST_EASINGS; easing++) {
    const shoves = stirred.flatMap(([ship, passage]) => {
      const pose = shoveOf(ship, ends.get(ship) ?? endOf(passage));
      return pose ? [{ ship, pose }] : [];
    });
    if (shoves.length === 0) break;
    for (const { ship, pose } of shoves) ends.set(ship, pose);
  }
  for (const [ship, passage] of stirred) {
    const end = ends.get(ship);
    if (end && end !== endOf(passage)) passages.set(ship, eased(passage, end.position));
  }
}
