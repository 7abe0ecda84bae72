/** What is too much for rules that put every gun and every figure on deck. They still play it. */
import type { ShipClass } from '../../ships/ship-class.ts';

/** The longest frigates are just within it. */
export const MOST_LENGTH_M = 50;
export const MOST_SHIPS = 6;
/** Two gunboats count as one ship. */
export const GUNBOATS_A_SHIP = 2;

/** Why one side's ships do not suit the skirmish rules, or null if they do. */
export function tooMuchFor(
  ships: readonly { name: string; shipClass: ShipClass }[],
): string | null {
  const giant = ships.find(
    ({ shipClass }) => shipClass.type === 'ship of the line' || shipClass.lengthM > MOST_LENGTH_M,
  );
  if (giant) {
    return `${giant.name} is too large for the skirmish rules, which go up to a frigate of ${MOST_LENGTH_M} metres`;
  }
  const gunboats = ships.filter(({ shipClass }) => shipClass.type === 'gunboat').length;
  if (ships.length - gunboats + gunboats / GUNBOATS_A_SHIP <= MOST_SHIPS) return null;
  return `The skirmish rules suit ${MOST_SHIPS} ships a side at most, or ${MOST_SHIPS * GUNBOATS_A_SHIP} gunboats`;
}
