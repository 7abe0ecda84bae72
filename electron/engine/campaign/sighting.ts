import { HOUR, type Minute } from '../clock.ts';
import { ahead, between, clamp, distance, nearestOnLeg, roundPoint, type Point } from '../plane.ts';
import { forceOf, leaderOf, namedOf } from './force.ts';
import { sceneAt } from './scene.ts';
import { propulsionOf } from './seams/propulsion.ts';
import { reportTouch } from './signals.ts';
import type { Campaign, Force, Touch } from './state.ts';
import { positionAt, type Stride } from './stride.ts';
import { sightingRangeNm } from './tactics.ts';
import { sightEachOther } from './touch.ts';
import { tell, type Umpire } from './umpire.ts';

export type Pair = [Force, Force];

const ORIGIN: Point = { x: 0, y: 0 };

export function touchOn({ touches }: Campaign, force: Force, other: Force): Touch | undefined {
  return touches.find(
    ({ forceId, target }) =>
      forceId === force.id && 'forceId' in target && target.forceId === other.id,
  );
}

/** How often the light and the weather are looked at again, between two forces that are closing. */
const FRESH_LOOK_MIN = 10;
const LOOKS_IN_A_STEP = 3;

function farthestSightNm(umpire: Umpire): number {
  const { weather, sighting } = umpire.house;
  return weather.visibilityNm.day * propulsionOf(umpire).loom(umpire) + sighting.searchLineMostNm;
}

function areParted({ state }: Umpire, [force, other]: Pair): boolean {
  return Boolean(touchOn(state, force, other)?.parted || touchOn(state, other, force)?.parted);
}

/** Every pair of hostile forces that could be within sight, in the best of weather. */
function nearPairs(umpire: Umpire, forces: readonly Force[]): Pair[] {
  const farthestNm = farthestSightNm(umpire);
  const pairs: Pair[] = [];
  forces.forEach((force, index) => {
    for (let place = index + 1; place < forces.length; place++) {
      const other = forces[place] ?? force;
      if (other.side === force.side || distance(force.position, other.position) > farthestNm)
        continue;
      if (!areParted(umpire, [force, other])) pairs.push([force, other]);
    }
  });
  return pairs;
}

function spreadOf({ searchLine, ships }: Force): number {
  return searchLine ? ships.length - 1 : 0;
}

function rangeOf(umpire: Umpire, pair: Pair, midway: Point, at: Minute): number {
  return sightingRangeNm(umpire, midway, Math.max(spreadOf(pair[0]), spreadOf(pair[1])), at);
}

function holdsInSight({ state }: Umpire, { force, began }: Stride, other: Force): boolean {
  return (touchOn(state, force, other)?.seenAt ?? -Infinity) >= began;
}

/** Whether they would be too far apart to see each other, though they steamed head on. */
function stayApart(ours: Stride, theirs: Stride, farthestNm: number, lineNm: number): boolean {
  const minutes = Math.min(ours.ends, theirs.ends) - Math.min(ours.began, theirs.began);
  const closedNm = ((ours.speedKn + theirs.speedKn) / HOUR) * minutes;
  const unusedLineNm = ours.force.searchLine || theirs.force.searchLine ? 0 : lineNm;
  return (
    distance(ours.force.position, theirs.force.position) > farthestNm - unusedLineNm + closedNm
  );
}

/** The first minute, before either stride ends, in which two forces come within sight. */
function minuteOfSighting(umpire: Umpire, ours: Stride, theirs: Stride): Minute {
  const { force } = ours;
  const other = theirs.force;
  const ends = Math.min(ours.ends, theirs.ends);
  const closingNmAMinute = (ours.speedKn + theirs.speedKn) / HOUR;
  const farthestNm = farthestSightNm(umpire);
  if (holdsInSight(umpire, ours, other) && holdsInSight(umpire, theirs, force)) return Infinity;
  if (areParted(umpire, [force, other])) return Infinity;

  const placesAt = (at: Minute): [Point, Point] => [
    positionAt(umpire, ours, at),
    positionAt(umpire, theirs, at),
  ];
  const offsetOf = ([from, to]: [Point, Point]): Point => ({ x: to.x - from.x, y: to.y - from.y });
  const leastMin = Math.ceil(propulsionOf(umpire).inTouch.stepMin / LOOKS_IN_A_STEP);
  for (let at = umpire.state.now; at < ends;) {
    const places = placesAt(at);
    const gapNm = distance(
      ORIGIN,
      nearestOnLeg(ORIGIN, offsetOf(places), offsetOf(placesAt(at + 1))),
    );
    const far = gapNm > farthestNm;
    const rangeNm = far ? farthestNm : rangeOf(umpire, [force, other], between(...places, 0.5), at);
    if (gapNm <= rangeNm && umpire.chart.isClear(...places)) return at;
    const safeMin = gapNm > rangeNm ? Math.floor((gapNm - rangeNm) / closingNmAMinute) : 1;
    at += clamp(safeMin, leastMin, far ? HOUR : FRESH_LOOK_MIN);
  }
  return Infinity;
}

export interface Sighting {
  at: Minute;
  strides: [Stride, Stride];
}

/** FOR-2: when a new stride will bring its force within sight of each other, so that none slips past. */
export function sightingsOn(umpire: Umpire, stride: Stride, others: Iterable<Stride>): Sighting[] {
  const farthestNm = farthestSightNm(umpire);
  const { searchLineMostNm } = umpire.house.sighting;
  const sightings: Sighting[] = [];
  for (const other of others) {
    if (other.force.side === stride.force.side) continue;
    if (stayApart(other, stride, farthestNm, searchLineMostNm)) continue;
    const at = minuteOfSighting(umpire, other, stride);
    if (at < Infinity) sightings.push({ at, strides: [other, stride] });
  }
  return sightings;
}

/**
 * Makes the sightings that are due, keeps up the old ones, and gives up those gone cold. `moved`
 * are the forces that have just been brought up to this minute.
 */
export function keepLookout(umpire: Umpire, due: readonly Pair[], moved: readonly Force[]): void {
  const { state, chart } = umpire;
  const inSight = nearPairs(umpire, moved).filter((pair) => {
    const [{ position: from }, { position: to }] = pair;
    const rangeNm = rangeOf(umpire, pair, between(from, to, 0.5), state.now);
    return distance(from, to) <= rangeNm && chart.isClear(from, to);
  });
  for (const [force, other] of [...due, ...inSight]) sightEachOther(umpire, force, other);
  for (const touch of [...state.touches]) {
    const force = forceOf(state, touch.forceId);
    if (!force) continue;
    // An escort in company sees with its leader's eyes.
    if (leaderOf(state, force)) state.touches = state.touches.filter((other) => other !== touch);
    else if (moved.includes(force)) keepTouch(umpire, force, touch);
  }
}

function keepTouch(umpire: Umpire, force: Force, touch: Touch): void {
  const { state, house } = umpire;
  if ('stranger' in touch.target) followStranger(umpire, force, touch);

  const { seen, seenAt, stance, parted, reportedAt } = touch;
  if (state.now - seenAt >= house.sighting.memoryMin) {
    state.touches = state.touches.filter((other) => other !== touch);
    if (parted) return;
    const scene = sceneAt(umpire, force.position);
    tell(umpire, [force.side], {
      kind: 'touch-lost',
      force: namedOf(force),
      scene,
      seen,
      lastSeen: seenAt,
      stance,
    });
  } else if (
    seenAt === state.now &&
    state.now - reportedAt >= house.sighting.signalEveryMin &&
    !parted
  ) {
    reportTouch(umpire, force, touch, 'touch');
  }
}

/** ENC-8: a neutral taken for the enemy holds her course, and is soon gone about her business. */
function followStranger(umpire: Umpire, force: Force, touch: Touch): void {
  const { state, house } = umpire;
  if (state.now - touch.since > house.sighting.strangerStaysMin) return;
  const runNm =
    (Math.min(house.coal.economicalKn, house.reports.assumedSpeedKn) * (state.now - touch.seenAt)) /
    HOUR;
  const position = roundPoint(ahead(touch.position, touch.courseDeg, runNm));
  if (distance(force.position, position) > sightingRangeNm(umpire, force.position, 0)) return;
  touch.position = position;
  touch.seenAt = state.now;
}
