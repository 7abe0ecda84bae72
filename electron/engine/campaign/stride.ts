import { HOUR, type Minute } from '../clock.ts';
import { clamp, distance, type Point } from '../plane.ts';
import type { Ship } from '../ships/ship.ts';
import { supplyLeft, usedAnHour } from './supply.ts';
import { forceOf, isEngaged, leaderOf, shipsWith } from './force.ts';
import { headingOf, type Heading } from './movement.ts';
import { speedOnLegKn, steam } from './navigation.ts';
import { propulsionOf } from './seams/propulsion.ts';
import type { Force } from './state.ts';
import type { Umpire } from './umpire.ts';

/**
 * CLK-1: a spell of steaming in which nothing is due to happen to a force. The force is moved only
 * when it ends. Its length hangs on nothing that its own side does not know, or hidden things would
 * show in the times and positions of that side's log.
 */
export interface Stride extends Heading {
  began: Minute;
  ends: Minute;
  inTouch: boolean;
  /** As they were when it began. A rule that changes any of them has ended it. */
  from: Pick<Force, 'position' | 'order' | 'track'>;
}

/** The log's times are multiples of this, except with the enemy in sight. */
const MARK_MIN = 5;

function nextMultiple(at: Minute, of: number): Minute {
  return (Math.floor(at / of) + 1) * of;
}

/** The first mark of the log that is after `now`, and not before `at`. */
export function markFor(now: Minute, at: number): Minute {
  return Math.max(nextMultiple(now, MARK_MIN), Math.ceil(at / MARK_MIN) * MARK_MIN);
}

/** With the enemy in sight, a stride is too short for him to get far within gun range unmarked. */
function minutesInTouch(umpire: Umpire, side: string): number {
  const { state, house } = umpire;
  const { stepMin, mostMin, closingNmAMinute } = propulsionOf(umpire).inTouch;
  let minutes = mostMin;
  for (const { forceId, position, parted, seenAt } of state.touches) {
    if (minutes === stepMin) break;
    if (parted || state.now - seenAt > mostMin) continue;
    const force = forceOf(state, forceId);
    if (force?.side !== side || isEngaged(state, force)) continue;
    const spareNm = distance(force.position, position) - house.sighting.battleRangeNm;
    const steps = Math.floor(spareNm / closingNmAMinute / stepMin);
    minutes = clamp(steps * stepMin, stepMin, minutes);
  }
  return minutes;
}

/** Until the force comes to the end of its track, or to a square in which it must check. */
function minutesToLandmark({ chart, state }: Umpire, { force, track, speedKn }: Heading): number {
  if (speedKn === 0 || track.length === 0) return Infinity;
  const checks = force.operation !== null || state.options.everySquare;
  let minutes = 0;
  let from = force.position;
  for (const to of track) {
    const minutesAMile = HOUR / speedOnLegKn(chart, from, to, speedKn);
    if (checks && chart.squareAt(to) !== force.square) {
      const entered = chart.crossings([from, to]).find(({ square }) => square !== force.square);
      if (entered) return minutes + entered.fromNm * minutesAMile;
    }
    minutes += distance(from, to) * minutesAMile;
    if (minutes > HOUR) break;
    from = to;
  }
  return minutes;
}

function minutesOfSupply(umpire: Umpire, ships: readonly Ship[], speedKn: number): number {
  let hours = Infinity;
  for (const ship of ships) {
    const left = supplyLeft(umpire, ship);
    if (left > 0) hours = Math.min(hours, left / usedAnHour(umpire, ship, speedKn));
  }
  return hours * HOUR;
}

function isJoining(umpire: Umpire, force: Force, escorts: readonly Force[]): boolean {
  const { state } = umpire;
  return escorts.some((escort) => {
    if (escort.port !== null || escort.order.kind !== 'escort') return false;
    if (escort !== force && escort.order.forceId !== force.id) return false;
    const charge = forceOf(state, escort.order.forceId);
    if (!charge || leaderOf(state, escort)) return false;
    return distance(charge.position, escort.position) <= 2 * propulsionOf(umpire).hoursRunNm;
  });
}

function nearsGate(umpire: Umpire, { order, position }: Force): boolean {
  const { gate } = umpire.scenario;
  const reachNm = gate.radiusNm + propulsionOf(umpire).hoursRunNm;
  return distance(position, gate.position) <= reachNm && order.kind === 'sail';
}

function endOf(umpire: Umpire, heading: Heading, ships: readonly Ship[], escorts: Force[]): Minute {
  const { state } = umpire;
  const { now } = state;
  const { force } = heading;
  if (isJoining(umpire, force, escorts) || nearsGate(umpire, force)) return markFor(now, now);
  const minutes = Math.min(
    minutesToLandmark(umpire, heading),
    minutesOfSupply(umpire, ships, heading.speedKn),
  );
  const sailsAt = 'sailsAt' in force.order ? force.order.sailsAt : undefined;
  let ends = now + minutes;
  if (force.delayedUntil > now) ends = Math.min(ends, force.delayedUntil);
  if (sailsAt !== undefined && sailsAt > now) ends = Math.min(ends, sailsAt);
  return markFor(now, ends);
}

export function beginStride(umpire: Umpire, force: Force, escorts: Force[]): Stride {
  const { now, touches } = umpire.state;
  const ships = shipsWith(umpire.state, force, escorts);
  const heading = headingOf(umpire, force, ships);
  const inTouch = touches.some(({ forceId }) => forceId === force.id);
  const due = inTouch
    ? now + minutesInTouch(umpire, force.side)
    : endOf(umpire, heading, ships, escorts);
  const ends = Math.min(nextMultiple(now, HOUR), due);
  const { position, order, track } = force;
  const from = { position, order, track };
  const { speedKn, plotted, straining } = heading;
  return {
    began: now,
    ends,
    inTouch,
    from,
    force,
    track: heading.track,
    speedKn,
    plotted,
    straining,
  };
}

export function stillHolds({ force, from }: Stride): boolean {
  return (
    force.position === from.position && force.order === from.order && force.track === from.track
  );
}

export function positionAt({ chart }: Umpire, stride: Stride, at: Minute): Point {
  const { from, track, speedKn, began } = stride;
  return steam(chart, from.position, track, speedKn, at - began).position;
}
