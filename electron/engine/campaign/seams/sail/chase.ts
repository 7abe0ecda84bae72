/** WND-5: flight and pursuit go by the speed that each can make on her course. */
import { bearingDeg, RADIANS_PER_DEGREE, turnDeg } from '../../../plane.ts';
import { classOf, namedOf, shipsWith } from '../../force.ts';
import { sceneAt } from '../../scene.ts';
import type { Force, Touch } from '../../state.ts';
import { presses } from '../../tactics.ts';
import { tell, type Umpire } from '../../umpire.ts';
import type { Encounter, Flight } from '../propulsion.ts';
import { isOverpowered, onCourseKn } from './speed.ts';
import { sailTablesOf } from './tables.ts';
import { companyOfForce, isInShoals, wayToShoals, windAt } from './way.ts';

const ALTERATIONS_DEG = [0, 15, -15, 30, -30, 45, -45, 60, -60];
/** Boats will not make for shoals that lie nearer than this to the enemy's bearing. */
const CUT_OFF_DEG = 60;

function shallowShips(umpire: Umpire, force: Force): boolean[] {
  const { draughtM } = sailTablesOf(umpire).shoals;
  return shipsWith(umpire.state, force).map(
    (ship) => (classOf(umpire, ship).sail?.draughtM ?? Infinity) <= draughtM,
  );
}

function cosOf(deg: number): number {
  return Math.cos(deg * RADIANS_PER_DEGREE);
}

/** Small craft make for the shoals. Any other takes the course that opens the range fastest. */
export function flight(umpire: Umpire, force: Force, awayDeg: number): Flight {
  const { position } = force;
  const refuge = shallowShips(umpire, force).includes(false) ? null : wayToShoals(umpire, position);
  const isOpen = refuge?.every(
    (point) => Math.abs(turnDeg(awayDeg + 180, bearingDeg(position, point))) > CUT_OFF_DEG,
  );
  if (refuge && isOpen) return { refuge };
  const company = companyOfForce(umpire, force);
  const wind = windAt(umpire, position);
  const opening = ALTERATIONS_DEG.map(
    (deg) => onCourseKn(company, wind, awayDeg + deg) * cosOf(deg),
  );
  return { courseDeg: awayDeg + (ALTERATIONS_DEG[opening.indexOf(Math.max(...opening))] ?? 0) };
}

function isOutOfHerDepth(umpire: Umpire, presser: Force, quarry: Force): boolean {
  return (
    !shallowShips(umpire, presser).includes(true) &&
    !shallowShips(umpire, quarry).includes(false) &&
    isInShoals(umpire, quarry.position)
  );
}

function haulOff(umpire: Umpire, force: Force, touch: Touch): void {
  touch.stance = 'hold on';
  touch.balked = true;
  tell(umpire, [force.side], {
    kind: 'balked-by-shoals',
    force: namedOf(force),
    scene: sceneAt(umpire, force.position),
    seen: touch.seen,
  });
}

/** Within gun range, a battle still needs one side that wants it and can close. */
export function escapes(
  umpire: Umpire,
  { presser, pressing, quarry, answering }: Encounter,
): boolean {
  const [ours, theirs] = [companyOfForce(umpire, presser), companyOfForce(umpire, quarry)];
  const [ourWind, theirWind] = [windAt(umpire, presser.position), windAt(umpire, quarry.position)];
  if (isOverpowered(ours, ourWind.force)) return true;
  const comesOut = presses(answering) && !isOverpowered(theirs, theirWind.force);
  if (!comesOut && isOutOfHerDepth(umpire, presser, quarry)) {
    haulOff(umpire, presser, pressing);
    return true;
  }
  const towardsDeg = bearingDeg(presser.position, quarry.position);
  const isAvoiding = answering.stance === 'run' || answering.stance === 'shadow';
  const openingKn = isAvoiding
    ? onCourseKn(theirs, theirWind, quarry.courseDeg) * cosOf(quarry.courseDeg - towardsDeg)
    : 0;
  return onCourseKn(ours, ourWind, towardsDeg) <= Math.max(0, openingKn);
}
