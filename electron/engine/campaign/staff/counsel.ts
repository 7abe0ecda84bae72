import { DAY, HOUR } from '../../clock.ts';
import type { Force } from '../state.ts';
import { tell, type Umpire } from '../umpire.ts';
import type { Seen } from '../view.ts';
import { isWar } from '../war/score.ts';
import { routesOf } from '../war/trade.ts';
import { lastStopAt, paceOf } from './minutes.ts';
import { WORKS, type Offer, type Work } from './offer.ts';
import { forcesInHand, isFitToFight, isIdle } from './readiness.ts';
import { FINDERS } from './work.ts';

/** What he has heard, and let pass, is not raised again so soon. */
const AGAIN_AFTER_MIN = 7 * DAY;
/** These answer nothing that the enemy has done. They are for a fleet with no squadron out on an operation. */
const VENTURES: readonly Work[] = ['raid trade', 'break out', 'lay mines', 'bombard'];

/** The work that there is for a side's idle forces, or for one of them. */
export function workFor(world: Seen, side: string, works: readonly Work[], only?: Force): Offer[] {
  if (!isWar(world.state)) return [];
  const idle = (only ? [only] : forcesInHand(world, side)).filter((force) => isIdle(world, force));
  const { unadvised = [] } = world.house.staff;
  return works
    .filter((work) => !unadvised.includes(work))
    .flatMap((work) => FINDERS[work](world, side, idle));
}

function isConvoyDue({ state }: Seen, side: string): boolean {
  return routesOf(side, state.setup).some(({ id }) => {
    const { escortId = null, nextSailing = null } = state.war.routes[id] ?? {};
    return escortId === null && nextSailing !== null && nextSailing - state.now <= DAY;
  });
}

function isTimely(world: Seen, side: string, work: Work): boolean {
  if (work === 'escort') return isConvoyDue(world, side);
  if (!VENTURES.includes(work)) return true;
  return !world.state.forces.some(
    (force) => force.side === side && force.operation !== null && isFitToFight(world, force),
  );
}

/** CLK-1: on a quiet morning the staff raises one matter, if there is an idle force to see to it. */
export function giveCounsel(umpire: Umpire): void {
  const { state } = umpire;
  const { staff, player, now } = state;
  if (state.role.umpire || staff.muted.includes('counsel')) return;
  if (now - lastStopAt(state) < paceOf(umpire).rumourGapHours * HOUR) return;
  for (const work of WORKS) {
    const isDue = now - (staff.counselled?.[work] ?? -Infinity) >= AGAIN_AFTER_MIN;
    if (!isDue || !isTimely(umpire, player, work)) continue;
    const offers = workFor(umpire, player, [work]);
    if (offers.length === 0) continue;
    staff.counselled = { ...staff.counselled, [work]: now };
    const about = [...new Set(offers.flatMap((offer) => offer.about ?? []))];
    tell(umpire, [player], { kind: 'staff-counselled', work, about });
    return;
  }
}
