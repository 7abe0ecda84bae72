import { HOUR, type Minute } from '../clock.ts';
import { clamp, distance, legsOf } from '../plane.ts';
import { burnTph } from './coal.ts';
import { forceOf, shipsWith } from './force.ts';
import type { Heading } from './movement.ts';
import { speedOnLegKn } from './navigation.ts';
import { forceIdsOf } from './open-battle.ts';
import type { Umpire } from './umpire.ts';

const LONGEST_TICK_MIN = 30;
/** The log's times are multiples of this, except with the enemy in sight. */
const MARK_MIN = 5;
/** No two forces close faster. */
const CLOSING_NM_A_MINUTE = 0.9;

function nextMultiple(at: Minute, of: number): Minute {
  return (Math.floor(at / of) + 1) * of;
}

/** With the enemy in sight, a tick is too short for him to get far within gun range unmarked. */
function minutesInTouch({ state, house }: Umpire): number {
  let minutes = Infinity;
  for (const { forceId, position, parted } of state.touches) {
    const force = forceOf(state, forceId);
    if (force?.side !== state.player) continue;
    if (state.openBattles.some((open) => forceIdsOf(open).includes(forceId))) continue;
    const spareNm = distance(force.position, position) - house.sighting.battleRangeNm;
    const safeMin = parted ? MARK_MIN : Math.floor(spareNm / CLOSING_NM_A_MINUTE);
    minutes = Math.min(minutes, clamp(safeMin, 1, MARK_MIN));
  }
  return minutes;
}

/** Until the force comes to the end of its track, or to a square in which it must check. */
function minutesToLandmark({ chart, state }: Umpire, { force, track, speedKn }: Heading): number {
  if (speedKn === 0 || track.length === 0) return Infinity;
  const checks = force.operation !== null || state.options.everySquare;
  let minutes = 0;
  for (const [from, to] of legsOf([force.position, ...track])) {
    const minutesAMile = HOUR / speedOnLegKn(chart, from, to, speedKn);
    if (checks && chart.squareAt(to) !== force.square) {
      const entered = chart.crossings([from, to]).find(({ square }) => square !== force.square);
      if (entered) return minutes + entered.fromNm * minutesAMile;
    }
    minutes += distance(from, to) * minutesAMile;
    if (minutes > LONGEST_TICK_MIN) break;
  }
  return minutes;
}

function minutesOfCoal(umpire: Umpire, { force, speedKn }: Heading): number {
  let hours = Infinity;
  for (const ship of shipsWith(umpire.state, force)) {
    if (ship.coalT > 0) hours = Math.min(hours, ship.coalT / burnTph(umpire, ship, speedKn));
  }
  return hours * HOUR;
}

/**
 * CLK-1: a tick runs to the next thing that the player's side will be told of. Its length hangs on
 * nothing else, or hidden things would show in the times of his log.
 */
export function tickLength(umpire: Umpire, headings: readonly Heading[]): number {
  const { now, player, engagements, stories } = umpire.state;
  let ends = nextMultiple(now, LONGEST_TICK_MIN);
  const expect = (at: number): void => {
    ends = Math.min(
      ends,
      Math.max(nextMultiple(now, MARK_MIN), Math.ceil(at / MARK_MIN) * MARK_MIN),
    );
  };
  for (const heading of headings) {
    const { side, delayedUntil } = heading.force;
    if (side !== player) continue;
    expect(now + minutesToLandmark(umpire, heading));
    expect(now + minutesOfCoal(umpire, heading));
    if (delayedUntil > now) expect(delayedUntil);
  }
  for (const { side, arrives } of stories) if (side === player) expect(arrives);
  for (const engagement of engagements) ends = Math.min(ends, Math.max(now + 1, engagement.ends));
  return Math.min(ends - now, minutesInTouch(umpire));
}
