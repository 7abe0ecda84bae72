import { captainsStance, patienceHours } from '../admiralty/stance.ts';
import { ledgerOf } from '../admiralty/temper.ts';
import { HOUR } from '../clock.ts';
import { distance, lengthOf } from '../plane.ts';
import { forceOf, isHomeward, shipsWith, strengthOf, touchesOf, underWay } from './force.ts';
import { homewardSpeedKn } from './sailing-orders.ts';
import { propulsionOf } from './seams/propulsion.ts';
import { touchOn } from './sighting.ts';
import type { Force, ShipCount, Stance, Touch } from './state.ts';
import { presses } from './tactics.ts';
import { restrained } from './tasks/stance.ts';
import { takeStance } from './touch.ts';
import type { Umpire } from './umpire.ts';
import { ForceSheet } from './force-view.ts';
import { stanceInTrade } from './commerce/stance.ts';

/** How long a captain must watch an enemy to tell whether she is chasing or only following. */
const WATCHING_MIN = 20;

/** What any lookout can see of an enemy in sight: that she is coming on at full speed. */
function isChased({ state }: Umpire, force: Force, { target }: Touch): boolean {
  const other = 'forceId' in target ? forceOf(state, target.forceId) : undefined;
  const theirs = other && touchOn(state, other, force);
  return theirs !== undefined && presses(theirs);
}

/** With every friend who has the same enemy in sight, and is near enough to share a battle. */
function strengthAtHand(umpire: Umpire, force: Force, { position }: Touch): number {
  const { state, house } = umpire;
  const friends = underWay(state).filter(
    (other) =>
      other.side === force.side &&
      other.pool === null &&
      distance(other.position, force.position) <= house.sighting.joinBattleNm &&
      touchesOf(state, other).some((touch) => distance(touch.position, position) === 0),
  );
  const ships = [...new Set([force, ...friends])].flatMap((each) => shipsWith(state, each));
  return strengthOf(umpire, ships);
}

export function isRunningForItsLife(umpire: Umpire, force: Force): boolean {
  return touchesOf(umpire.state, force).some(
    (touch) => touch.stance === 'run' && isChased(umpire, force, touch),
  );
}

/** FOR-2: what a force's captain would do about ships that he has just sighted. */
export function firstThoughts(umpire: Umpire, force: Force, seen: readonly ShipCount[]): Stance {
  const ledger = ledgerOf(umpire.state, force.side);
  return (
    stanceInTrade(umpire, force, seen) ??
    captainsStance(umpire, new ForceSheet(umpire, force), seen, ledger, umpire.state.now)
  );
}

function secondThoughts(umpire: Umpire, force: Force, touch: Touch): Stance {
  const runIfChased = (): Stance => (isChased(umpire, force, touch) ? 'run' : 'hold on');
  const inTrade = stanceInTrade(umpire, force, touch.seen);
  if (inTrade === 'run') return runIfChased();
  const view = new ForceSheet(umpire, force);
  view.strength = strengthAtHand(umpire, force, touch);
  const ledger = ledgerOf(umpire.state, force.side);
  const stance = inTrade ?? captainsStance(umpire, view, touch.seen, ledger, umpire.state.now);
  const watchedMin = umpire.state.now - touch.since;
  const isWeary = watchedMin >= patienceHours(umpire, view, touch.seen, ledger) * HOUR;
  if (stance === 'run' || (stance === 'shadow' && isWeary)) return runIfChased();
  if (isWeary) return 'hold on';
  if (presses(touch)) return touch.stance;
  const hasDoneEnough = force.operation === null && watchedMin >= umpire.house.patrols.shadowMin;
  return restrained(umpire, force, stance === 'shadow' && hasDoneEnough ? 'hold on' : stance);
}

function milesToGo({ position, track, order }: Force): number {
  return lengthOf([
    position,
    ...(track.length > 0 || !('waypoints' in order) ? track : order.waypoints),
  ]);
}

/**
 * FOR-2: each hour the program's captains look again. One stops running from an enemy who only
 * follows, one attacks now that help has come, one on routine duty leaves off shadowing, and one
 * bound for home suits his speed to the date and his coal.
 */
export function thinkAgain(umpire: Umpire, force: Force): void {
  const { state } = umpire;
  if (isHomeward(force) && !propulsionOf(umpire).windRules)
    force.speedKn = homewardSpeedKn(umpire, force, milesToGo(force));
  for (const touch of touchesOf(state, force)) {
    const watched = touch.seenAt === state.now && state.now - touch.since >= WATCHING_MIN;
    if (!watched || touch.parted || touch.balked) continue;
    const stance = secondThoughts(umpire, force, touch);
    if (stance !== touch.stance) takeStance(umpire, force, [touch], stance, 'captain');
  }
}
