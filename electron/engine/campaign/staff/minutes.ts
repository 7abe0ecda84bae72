import type { Minute } from '../../clock.ts';
import type { Pace } from '../../tables/staff-tables.ts';
import { beginningOf } from '../calendar.ts';
import type { Campaign, Force, Setup } from '../state.ts';
import type { Minutes } from './books.ts';

export function paceOf({ house, scenario }: Pick<Setup, 'house' | 'scenario'>): Pace {
  return house.staff[scenario.scope];
}

/** When the player last had anything to decide, or the program to decide it for him. */
export function lastStopAt({ staff, setup }: Campaign): Minute {
  return Math.max(
    staff.stops[0]?.at ?? beginningOf(setup.scenario),
    staff.delegatedAt ?? -Infinity,
  );
}

export function minutesOf({ staff }: Campaign, { id }: Pick<Force, 'id'>): Minutes {
  return staff.minutes[id] ?? {};
}

export function minute(state: Campaign, force: Force, note: Minutes): void {
  state.staff.minutes[force.id] = Object.assign(minutesOf(state, force), note);
}

/** A force whose ships are all in dock will be formed again. */
export function forgetLostForces({ staff, forces, fleet }: Campaign): void {
  const isAfloat = (forceId: string): boolean =>
    forces.some(({ id }) => id === forceId) ||
    [...fleet.berths, ...fleet.errands].some(({ parent }) => parent.forceId === forceId);
  staff.minutes = Object.fromEntries(Object.entries(staff.minutes).filter(([id]) => isAfloat(id)));
  staff.handedOver = staff.handedOver.filter(isAfloat);
  staff.kept = staff.kept.filter(isAfloat);
}
