import { HOUR } from '../clock.ts';
import {
  ahead,
  bearingDeg,
  distance,
  lengthOf,
  roundPoint,
  turnDeg,
  type Point,
} from '../plane.ts';
import { touchesOf } from './force.ts';
import { allowedTo } from './navigation.ts';
import { seeingAt } from './scene.ts';
import { propulsionOf } from './seams/propulsion.ts';
import type { Force, Stance, Touch } from './state.ts';
import { crosses, dangersTo, isWithin } from './tasks/minefields.ts';
import type { Umpire } from './umpire.ts';

interface Room {
  aheadNm: number;
  mostTurnDeg: number;
}

/** With several enemies about, the most pressing stance decides the course. */
const BY_URGENCY: readonly Stance[] = ['run', 'fight', 'challenge', 'shadow'];
const NEXT_FEW_MILES: Room = { aheadNm: 3, mostTurnDeg: 180 };
/** A force that is running looks further, so as not to be driven into a bay. */
const SEA_ROOM: Room = { aheadNm: 30, mostTurnDeg: 60 };
/** A pursuer is supposed to be this much the faster. */
const PURSUERS_EDGE = 1.2;
const COMPASS_DEG = Array.from({ length: 24 }, (_, point) => point * 15);
/** A shadower keeps between these shares of the distance at which she would lose sight. */
const SHADOWING = { nearest: 0.7, farthest: 0.88 };
/** How much a running force's destination counts, against getting straight away. */
const PULL_OF_DESTINATION = 0.45;
const LEAD_SHARE = 0.5;

export function presses({ stance }: Pick<Touch, 'stance'>): boolean {
  return stance === 'fight' || stance === 'challenge';
}

function governingTouch({ state }: Umpire, force: Force): Touch | undefined {
  const awayNm = ({ position }: Touch): number => distance(force.position, position);
  const urgency = ({ stance }: Touch): number => BY_URGENCY.indexOf(stance);
  return touchesOf(state, force)
    .filter(({ stance }) => BY_URGENCY.includes(stance))
    .sort((a, b) => urgency(a) - urgency(b) || awayNm(a) - awayNm(b))[0];
}

/** FOR-2: the course that a force steers because of the enemy, or null if it holds on. A null track is its own. */
export function manoeuvre(
  umpire: Umpire,
  force: Force,
  bestKn: number,
): { track: Point[] | null; speedKn: number } | null {
  const touch = governingTouch(umpire, force);
  if (!touch) return null;
  if (touch.stance === 'run' && getsThereFirst(umpire, force)) {
    return { track: null, speedKn: bestKn };
  }
  const wanted = wantedCourse(umpire, force, touch, bestKn);
  const { speedKn } = wanted;
  const way =
    touch.stance === 'run' ? propulsionOf(umpire).flight(umpire, force, wanted.courseDeg) : wanted;
  if ('refuge' in way) return { track: way.refuge, speedKn };
  const { courseDeg } = way;
  const offing = touch.stance === 'run' ? steer(umpire, force, courseDeg, SEA_ROOM) : undefined;
  // A long stride needs a mark that she will not overrun.
  const aheadNm = (speedKn * propulsionOf(umpire).inTouch.mostMin) / HOUR;
  const isLong = !offing && aheadNm > NEXT_FEW_MILES.aheadNm;
  const mark = isLong ? steer(umpire, force, courseDeg, { aheadNm, mostTurnDeg: 0 }) : offing;
  const clear = mark ?? steer(umpire, force, courseDeg, NEXT_FEW_MILES);
  // With no sea room, as in a fairway, the force can only keep to its track.
  return clear ? { track: [clear], speedKn } : null;
}

/** A point to steer for, on the nearest course to the one wanted that has water enough ahead, and no known mines. */
function steer(
  umpire: Umpire,
  force: Force,
  wantedDeg: number,
  { aheadNm, mostTurnDeg }: Room,
): Point | undefined {
  const { position, side } = force;
  const mines = dangersTo(umpire, side).filter((field) => !isWithin(position, field));
  const fairPoint = (deg: number): Point | undefined => {
    const point = roundPoint(ahead(position, deg, aheadNm));
    const isMined = mines.some((field) => crosses([position, point], field));
    const isOpen = !isMined && umpire.chart.isFair(position, point);
    return isOpen && allowedTo(umpire, force, point) === point ? point : undefined;
  };
  const turnOf = (deg: number): number => Math.abs(turnDeg(wantedDeg, deg));
  const straight = fairPoint(wantedDeg);
  if (straight) return straight;
  const courseDeg = COMPASS_DEG.filter((deg) => turnOf(deg) <= mostTurnDeg)
    .sort((a, b) => turnOf(a) - turnOf(b))
    .find(fairPoint);
  return courseDeg === undefined ? undefined : fairPoint(courseDeg);
}

function pursuersOf({ state }: Umpire, force: Force): Point[] {
  return touchesOf(state, force)
    .filter(({ stance }) => stance === 'run')
    .map(({ position }) => position);
}

/** A force that no pursuer can cut off from the end of its route just makes a dash for it. */
function getsThereFirst(umpire: Umpire, force: Force): boolean {
  const { order, position } = force;
  if (order.kind !== 'sail') return false;
  const goal = order.waypoints.at(-1);
  const nm = lengthOf([position, ...order.waypoints]);
  return (
    goal !== undefined &&
    pursuersOf(umpire, force).every((enemy) => distance(enemy, goal) > nm * PURSUERS_EDGE)
  );
}

function wantedCourse(
  umpire: Umpire,
  force: Force,
  touch: Touch,
  bestKn: number,
): { courseDeg: number; speedKn: number } {
  const { state, house } = umpire;
  const { position } = force;
  const runSinceNm = (house.reports.assumedSpeedKn * (state.now - touch.seenAt)) / HOUR;
  const enemy = ahead(touch.position, touch.courseDeg, runSinceNm);
  const rangeNm = distance(position, enemy);
  const towardsDeg = bearingDeg(position, enemy);

  if (touch.stance === 'run') {
    return { courseDeg: courseAway(force, pursuersOf(umpire, force)), speedKn: bestKn };
  }
  if (presses(touch)) {
    const aim = ahead(enemy, touch.courseDeg, rangeNm * LEAD_SHARE);
    return { courseDeg: bearingDeg(position, aim), speedKn: bestKn };
  }
  const share = rangeNm / sightingRangeNm(umpire, position, 0);
  if (share < SHADOWING.nearest) return { courseDeg: towardsDeg + 180, speedKn: bestKn };
  if (share > SHADOWING.farthest) return { courseDeg: towardsDeg, speedKn: bestKn };
  return { courseDeg: touch.courseDeg, speedKn: Math.min(bestKn, house.reports.assumedSpeedKn) };
}

/** Away from every pursuer, the nearest counting most, and edging towards the end of the route. */
function courseAway({ position, order }: Force, enemies: readonly Point[]): number {
  const pushed = enemies.reduce(
    (point, enemy) =>
      ahead(point, bearingDeg(enemy, position), 1 / (1 + distance(enemy, position))),
    position,
  );
  const away = ahead(position, bearingDeg(position, pushed), 1);
  const destination = 'waypoints' in order ? order.waypoints.at(-1) : undefined;
  const aim = destination
    ? ahead(away, bearingDeg(position, destination), PULL_OF_DESTINATION)
    : away;
  return bearingDeg(position, aim);
}

/** FOR-2: visibility, widened by smoke or topsails on a clear day, and by a line of so many more ships. */
export function sightingRangeNm(
  umpire: Umpire,
  position: Point,
  shipsSpread: number,
  at = umpire.state.now,
): number {
  const { searchLineSpacing, searchLineMostNm } = umpire.house.sighting;
  const { light, sky, visibilityNm } = seeingAt(umpire, umpire.state.weather, position, at);
  const loom = light === 'day' && sky === 'clear' ? propulsionOf(umpire).loom(umpire) : 1;
  const lineNm = Math.min(searchLineMostNm, shipsSpread * searchLineSpacing * visibilityNm);
  return visibilityNm * loom + lineNm;
}
