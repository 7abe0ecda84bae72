import { isPlayers } from '../campaign/role/command.ts';
import { found } from '../campaign/sides.ts';
import type { Campaign, Force } from '../campaign/state.ts';
import { cupFor, tell, type Umpire } from '../campaign/umpire.ts';
import type { Temper } from '../tables/strategy-tables.ts';
import type { Ledger } from './books.ts';

export function ledgerOf({ admiralty }: Campaign, side: string): Ledger {
  return found(admiralty[side], `admiralty for ${side}`);
}

/** FOR-6: the losses at which an operation breaks off. In a war an admiralty sets them by its temper. */
export function breakOffPctFor(umpire: Umpire, force: Force): number {
  const { state, house, scenario } = umpire;
  if (scenario.scope !== 'war' || isPlayers(umpire, force)) return house.operations.breakOffLossPct;
  return house.strategy.tempers[ledgerOf(state, force.side).temper].breakOffLossPct;
}

/** WAR-2: gives a side's admiralty the temper chosen, or with none, one that is drawn in secret. */
export function setTemper(umpire: Umpire, side: string, chosen: Temper | null): void {
  const cup = cupFor(umpire, 'admiralty', side);
  const temper = chosen ?? cup.read(umpire.house.strategy.temper).result;
  ledgerOf(umpire.state, side).temper = temper;
  tell(umpire, [side], { kind: 'temper-set', temper }, cup.take());
}
