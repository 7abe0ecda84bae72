import type { Ship } from '../../ships/ship.ts';
import type { Fact } from '../events.ts';
import type { Campaign } from '../state.ts';

/** The ships in these books, and so in no force or pool. */
export function shipsInWarBooks({ war }: Campaign): Ship[] {
  return war.cruises.flatMap(({ ships }) => ships);
}

/** The IDs of the ships that a fact takes off the books for good. */
export function struckOffByWar(fact: Fact): string[] {
  if (fact.kind === 'cruise-interned') return fact.ships.map(({ id }) => id);
  if (fact.kind !== 'atlantic-action') return [];
  return [fact.raider, fact.hunter].flatMap(({ ship, fate }) =>
    ship && fate === 'sunk' ? [ship.id] : [],
  );
}
