import type { Ship } from '../../ships/ship.ts';
import type { Fact } from '../events.ts';
import type { Campaign } from '../state.ts';
import { awaitedBy, shipsOf } from './reinforcements.ts';

/**
 * The ships in these books, and so in no force or pool: those in dockyard hands, and the scenario's
 * reinforcements that have yet to arrive. So every ship that a scenario lists is counted from its first minute.
 */
export function shipsInFleetBooks(state: Campaign): Ship[] {
  const awaited = state.sides.flatMap(({ id }) => awaitedBy(state, id));
  return [
    ...state.fleet.berths.map(({ ship }) => ship),
    ...awaited.flatMap((batch) => shipsOf(state.setup, batch)),
  ];
}

/** The IDs of the ships that a fact takes off the books for good. A prize went with her battle. */
export function struckOffByFleet(fact: Fact): string[] {
  if (fact.kind === 'interned') return fact.ships.map(({ id }) => id);
  return fact.kind === 'ship-lost' || fact.kind === 'umpire-removed' ? [fact.ship.id] : [];
}
