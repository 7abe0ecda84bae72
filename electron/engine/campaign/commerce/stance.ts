/** FOR-2: what merchantmen, prizes and privateers do on sighting the enemy, and what is done about them. */
import { isTrader } from '../../ships/sail.ts';
import { escortsOf, isHomeward, oddsAgainst, strengthOf } from '../force.ts';
import type { Force, ShipCount, Stance } from '../state.ts';
import type { Umpire } from '../umpire.ts';
import { isCharge, isPrivateer } from './calling.ts';
import { commerceTablesOf } from './trades.ts';

/** Null where the choice is any captain's. */
export function stanceInTrade(
  umpire: Umpire,
  force: Force,
  seen: readonly ShipCount[],
): Stance | null {
  const isPrey = seen.every(isTrader);
  if (isCharge(force))
    return isPrey || escortsOf(umpire.state, force).length > 0 ? 'hold on' : 'run';
  if (isPrey) return isHomeward(force) && isPrivateer(force) ? 'hold on' : 'fight';
  if (!isPrivateer(force)) return null;
  const odds = oddsAgainst(umpire, strengthOf(umpire, force.ships), seen);
  return odds >= commerceTablesOf(umpire).privateers.fightOdds ? 'fight' : 'run';
}
