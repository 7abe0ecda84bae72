import type { Resolver } from '../resolver.ts';

/** A battle under sail is fought so close that no ship is hidden. */
export const everyEnemyShip: Resolver<unknown>['sighted'] = ({ ships }, _turn, _lookouts, side) =>
  ships.flatMap((ship, place) => (ship.side === side || ship.shore ? [] : place));
