/** WND-5: a captain does not at once chase again what has just got away from him. */
import { HOUR } from '../clock.ts';
import { isCharge } from './commerce/calling.ts';
import { classOf, companyOf, shipsWith } from './force.ts';
import { propulsionOf } from './seams/propulsion.ts';
import { sailTablesOf } from './seams/sail/tables.ts';
import type { Force, Touch } from './state.ts';
import type { Umpire } from './umpire.ts';

function isLately(umpire: Umpire, at: number): boolean {
  return umpire.state.now - at < (sailTablesOf(umpire).chase?.givenUpHours ?? 0) * HOUR;
}

/** A convoy can always be caught again, and what gunboats can do changes with the wind. */
export function noteEscape(umpire: Umpire, hunter: Force, quarry: Force): void {
  const { state } = umpire;
  if (!propulsionOf(umpire).windRules || companyOf(state, quarry).some(isCharge)) return;
  const ships = [hunter, quarry].flatMap((force) => shipsWith(state, force));
  if (ships.some((ship) => classOf(umpire, ship).type === 'gunboat')) return;
  const others = Object.entries(hunter.outsailedBy ?? {}).filter(([, at]) => isLately(umpire, at));
  hunter.outsailedBy = { ...Object.fromEntries(others), [quarry.id]: state.now };
}

export function wasOutsailed(umpire: Umpire, { outsailedBy }: Force, { target }: Touch): boolean {
  const at = 'forceId' in target ? outsailedBy?.[target.forceId] : undefined;
  return at !== undefined && isLately(umpire, at);
}
