import {
  ahead,
  clamp,
  compassDeg,
  RADIANS_PER_DEGREE,
  round,
  roundPoint,
  turnDeg,
  type Point,
} from '../../plane.ts';
import type { Fix, ReplayMove } from '../replay.ts';
import { YARDS_PER_KNOT_MINUTE } from '../yards.ts';
import { bestSpeedKn, type Warship } from './battle.ts';
import type { Helm, Way } from './helm.ts';
import type { SteamTables } from './tables.ts';

export interface Step extends Way {
  position: Point;
}

/** One ship's move: where she began, and where each short step took her. */
export interface Track {
  ship: Warship;
  steps: Step[];
}

/** What the land or the bottom makes of the step that a ship means to take. */
export type Check = (ship: Warship, next: Step, step: number) => Step;

interface Run extends Track {
  helm: Helm;
  /** The step that she means to take. */
  next: Step;
  sheer: number;
  held: boolean;
}

/** The replay draws a smaller turn than this well enough from its two ends. */
const PLOTTED_TURN_DEG = 20;
const STEADY_DEG = 5;
const STEPS_PER_FIX = 2;
/** Two ships farther apart than this cannot meet within the steps that a lookout judges. */
const LOOKOUT_YD = 2200;

export function fixOf({ position, courseDeg }: Step): Fix {
  return [round(position.x), round(position.y), compassDeg(round(courseDeg))];
}

function stepOf({ position, courseDeg, speedKn }: Step): Step {
  return { position, courseDeg, speedKn };
}

/** STM-3: she gains and loses way slowly, and turns no tighter than her circle. */
function steam(ship: Warship, from: Step, way: Way, { turnMin, movement }: SteamTables): Step {
  if (ship.aground) return { position: from.position, courseDeg: from.courseDeg, speedKn: 0 };
  const { stepsPerTurn, loseKn, turningCircleLengths, steerageKn } = movement;
  const gainKn = ship.smallCraft ? movement.smallCraftGainKn : movement.gainKn;
  const wantedKn = clamp(way.speedKn, 0, ship.towedBy === null ? bestSpeedKn(ship) : Infinity);
  const speedKn =
    from.speedKn + clamp(wantedKn - from.speedKn, -loseKn / stepsPerTurn, gainKn / stepsPerTurn);
  const ydPerKn = (YARDS_PER_KNOT_MINUTE * turnMin) / stepsPerTurn;
  const radiusYd = (ship.lengthYd * turningCircleLengths) / 2;
  const swingsAtKn = wantedKn > 0 ? Math.max(speedKn, steerageKn) : speedKn;
  const mostDeg = (swingsAtKn * ydPerKn) / radiusYd / RADIANS_PER_DEGREE;
  const swingDeg = clamp(turnDeg(from.courseDeg, way.courseDeg), -mostDeg, mostDeg);
  return {
    position: ahead(from.position, from.courseDeg + swingDeg / 2, speedKn * ydPerKn),
    courseDeg: compassDeg(from.courseDeg + swingDeg),
    speedKn,
  };
}

/** Where a turn's steaming would take her if nothing were in the way, from where she is now. */
export function trackAhead(ship: Warship, way: Way, tables: SteamTables): Point[] {
  let next = stepOf(ship);
  const track = [ship.position];
  for (let step = 0; step < tables.movement.stepsPerTurn; step++) {
    next = steam(ship, next, way, tables);
    track.push(next.position);
  }
  return track;
}

/** Whether two ships, closing, would pass within `berthYd` in so many steps like their next. */
function foul(one: Run, other: Run, steps: number, berthYd: number): boolean {
  const x = other.ship.position.x - one.ship.position.x;
  const y = other.ship.position.y - one.ship.position.y;
  const byX = other.next.position.x - one.next.position.x - x;
  const byY = other.next.position.y - one.next.position.y - y;
  const closing = -(x * byX + y * byY);
  if (closing <= 0) return false;
  const when = Math.min(steps, closing / (byX * byX + byY * byY));
  return (x + byX * when) ** 2 + (y + byY * when) ** 2 < berthYd * berthYd;
}

/** How far the other lies ahead of her, and how far to starboard. */
function offsetOf({ ship }: Run, { position }: Warship): { aheadYd: number; abeamYd: number } {
  const angle = ship.courseDeg * RADIANS_PER_DEGREE;
  const x = position.x - ship.position.x;
  const y = position.y - ship.position.y;
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  return { aheadYd: x * sin - y * cos, abeamYd: x * cos + y * sin };
}

function lookOut(run: Run, other: Warship): void {
  const { aheadYd, abeamYd } = offsetOf(run, other);
  if (aheadYd > 0 && run.ship.jammed === 0) run.sheer += abeamYd > 0 ? -1 : 1;
}

function closingPairs(runs: Run[], steps: number, berthYd: number): [Run, Run][] {
  const pairs: [Run, Run][] = [];
  for (const one of runs) {
    for (const other of runs) {
      if (other === one) break;
      const x = other.ship.position.x - one.ship.position.x;
      const y = other.ship.position.y - one.ship.position.y;
      if (x * x + y * y < LOOKOUT_YD * LOOKOUT_YD && foul(one, other, steps, berthYd))
        pairs.push([one, other]);
    }
  }
  return pairs;
}

/** The ship that is standing into the other, or both if each is or neither is. */
function atFault(one: Run, other: Run): Run[] {
  const moving = [one, other].filter(({ held }) => !held);
  const standingIn = moving.filter(
    (run) => offsetOf(run, (run === one ? other : one).ship).aheadYd > 0,
  );
  return standingIn.length > 0 ? standingIn : moving;
}

/** STM-3: a ship sheers away from one in her road, and goes full astern if that will not clear her. */
function keepClear(runs: Run[], tables: SteamTables): void {
  const { berthYd, lookoutSteps, touchingYd, sheerDeg } = tables.movement;
  const pairs = closingPairs(runs, lookoutSteps, berthYd);
  if (pairs.length === 0) return;
  for (const [one, other] of pairs) {
    lookOut(one, other.ship);
    lookOut(other, one.ship);
  }
  for (const run of runs.filter(({ sheer }) => sheer !== 0)) {
    const courseDeg = run.ship.courseDeg + Math.sign(run.sheer) * sheerDeg;
    run.next = steam(run.ship, run.ship, { courseDeg, speedKn: run.helm().speedKn }, tables);
  }
  for (;;) {
    const checked = closingPairs(runs, 1, touchingYd).flatMap(([one, other]) =>
      atFault(one, other),
    );
    if (checked.length === 0) return;
    for (const run of new Set(checked)) {
      run.held = true;
      run.next = { ...run.next, position: run.ship.position, speedKn: run.next.speedKn / 2 };
    }
  }
}

/** STM-1: every ship moves at once, in short steps, so that a line turns in succession. */
export function moveShips(helms: [Warship, Helm][], tables: SteamTables, check?: Check): Track[] {
  const runs = helms.map(([ship, helm]): Run => {
    ship.cameFrom = ship.position;
    ship.turnedDeg = 0;
    const start = stepOf(ship);
    return { ship, helm, steps: [start], next: start, sheer: 0, held: false };
  });
  for (let step = 0; step < tables.movement.stepsPerTurn; step++) {
    for (const run of runs) {
      run.next = steam(run.ship, run.ship, run.helm(), tables);
      run.sheer = 0;
      run.held = false;
    }
    keepClear(runs, tables);
    if (check) for (const run of runs) run.next = check(run.ship, run.next, step);
    for (const { ship, next, steps } of runs) {
      ship.turnedDeg += Math.abs(turnDeg(ship.courseDeg, next.courseDeg));
      ship.position = next.position;
      ship.courseDeg = next.courseDeg;
      ship.speedKn = next.speedKn;
      steps.push(next);
    }
  }
  for (const { ship, steps } of runs) {
    const gainedKn = ship.speedKn - (steps[0]?.speedKn ?? 0);
    ship.steadyTurns = ship.turnedDeg < STEADY_DEG && gainedKn < 1 ? ship.steadyTurns + 1 : 0;
    ship.position = roundPoint(ship.position, 0);
    ship.courseDeg = compassDeg(round(ship.courseDeg));
    ship.speedKn = round(ship.speedKn, 1);
    ship.turnedDeg = round(ship.turnedDeg);
  }
  return runs.sort((a, b) => a.ship.place - b.ship.place);
}

export function moveOf({ ship, steps }: Track): ReplayMove {
  const plotted =
    ship.turnedDeg < PLOTTED_TURN_DEG
      ? []
      : steps.slice(0, -1).filter((_, step) => step > 0 && step % STEPS_PER_FIX === 0);
  const move: ReplayMove = {
    ship: ship.place,
    speedKn: ship.speedKn,
    fixes: [...plotted.map(fixOf), fixOf(ship)],
  };
  if (ship.searchlightDeg !== null) move.searchlightDeg = ship.searchlightDeg;
  if (ship.towedBy !== null) move.towedBy = ship.towedBy;
  return move;
}
