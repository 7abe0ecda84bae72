import { HOUR } from '../clock.ts';
import { ahead, between, distance, nearestOnLeg, roundPoint, type Point } from '../plane.ts';
import { forceOf, isEngaged, leaderOf, namedOf, underWay } from './force.ts';
import type { Heading } from './movement.ts';
import { steam } from './navigation.ts';
import { sceneAt } from './scene.ts';
import { reportTouch } from './signals.ts';
import type { Campaign, Force, Touch } from './state.ts';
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

/** Every pair of hostile forces that could be within sight after closing by so many miles. */
export function nearPairs({ state, house }: Umpire, closingNm: number): Pair[] {
  const { smokeFactor, searchLineMostNm } = house.sighting;
  const farthestNm = house.weather.visibilityNm.day * smokeFactor + searchLineMostNm + closingNm;
  const forces = underWay(state);
  const pairs: Pair[] = [];
  forces.forEach((force, index) => {
    for (const other of forces.slice(index + 1)) {
      if (other.side === force.side || distance(force.position, other.position) > farthestNm)
        continue;
      const parted = touchOn(state, force, other)?.parted || touchOn(state, other, force)?.parted;
      if (!parted) pairs.push([force, other]);
    }
  });
  return pairs;
}

function rangeOf(umpire: Umpire, pair: Pair): number {
  const spread = pair.map(({ searchLine, ships }) => (searchLine ? ships.length - 1 : 0));
  const midway = between(pair[0].position, pair[1].position, 0.5);
  return sightingRangeNm(umpire, midway, Math.max(...spread));
}

function hasSeaBetween({ chart }: Umpire, [force, other]: Pair): boolean {
  return chart.isClear(force.position, other.position);
}

function areInSight({ state }: Umpire, [force, other]: Pair): boolean {
  return [touchOn(state, force, other), touchOn(state, other, force)].every(
    (touch) => touch?.seenAt === state.now,
  );
}

/** FOR-2: cuts a tick short at the minute of a sighting, so that no force slips past another. */
export function nextSighting(
  umpire: Umpire,
  headings: readonly Heading[],
  minutes: number,
): { minutes: number; pairs: Pair[] } {
  const positionOf = (force: Force, after: number): Point => {
    const heading = headings.find((each) => each.force === force);
    if (!heading) return force.position;
    return steam(umpire.chart, force.position, heading.track, heading.speedKn, after).position;
  };
  const offsetOf = ([force, other]: Pair, after: number): Point => {
    const [ours, theirs] = [positionOf(force, after), positionOf(other, after)];
    return { x: theirs.x - ours.x, y: theirs.y - ours.y };
  };

  const closingKn = 2 * Math.max(0, ...headings.map(({ speedKn }) => speedKn));
  const watched = nearPairs(umpire, (closingKn * minutes) / HOUR)
    .filter((pair) => !areInSight(umpire, pair))
    .map((pair) => ({ pair, rangeNm: rangeOf(umpire, pair), due: 0 }));
  const meets = (watch: (typeof watched)[number], after: number): boolean => {
    if (after < watch.due) return false;
    const { pair, rangeNm } = watch;
    const nearest = nearestOnLeg(ORIGIN, offsetOf(pair, after), offsetOf(pair, after + 1));
    const spareNm = distance(ORIGIN, nearest) - rangeNm;
    watch.due = after + (spareNm * HOUR) / closingKn;
    return (
      spareNm <= 0 && umpire.chart.isClear(positionOf(pair[0], after), positionOf(pair[1], after))
    );
  };
  for (let after = 0; after < minutes && watched.length > 0; after++) {
    const sighted = watched.filter((watch) => meets(watch, after));
    if (sighted.length > 0) return { minutes: after, pairs: sighted.map(({ pair }) => pair) };
  }
  return { minutes, pairs: [] };
}

/** Makes the sightings that are due, keeps up the old ones, and gives up those gone cold. */
export function keepLookout(umpire: Umpire, due: readonly Pair[]): void {
  const inSight = nearPairs(umpire, 0).filter(
    (pair) =>
      distance(pair[0].position, pair[1].position) <= rangeOf(umpire, pair) &&
      hasSeaBetween(umpire, pair),
  );
  for (const [force, other] of [...due, ...inSight]) sightEachOther(umpire, force, other);
  for (const touch of [...umpire.state.touches]) keepTouch(umpire, touch);
}

function keepTouch(umpire: Umpire, touch: Touch): void {
  const { state, house } = umpire;
  const force = forceOf(state, touch.forceId);
  if (!force || isEngaged(state, force)) return;
  if (leaderOf(state, force)) {
    // An escort in company sees with its leader's eyes.
    state.touches = state.touches.filter((other) => other !== touch);
    return;
  }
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
  const runNm = (house.coal.economicalKn * (state.now - touch.seenAt)) / HOUR;
  const position = roundPoint(ahead(touch.position, touch.courseDeg, runNm));
  if (distance(force.position, position) > sightingRangeNm(umpire, force.position, 0)) return;
  touch.position = position;
  touch.seenAt = state.now;
}
