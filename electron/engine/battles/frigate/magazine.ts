/** HND-1: her shot, counted in broadsides. */
import { sum } from '../../plane.ts';
import { roundsLeftIn } from '../sailing/magazine.ts';
import type { Battle, Firer, Ship } from './battle.ts';

/** The rounds of each battery that go to one broadside. */
function roundsABroadside({ combatant: { shipClass, condition }, rating }: Ship): number[] {
  return shipClass.batteries.map(({ count }, place) =>
    Math.ceil((count - (condition.gunsLost[place] ?? 0)) / (rating.firesAhead ? 1 : 2)),
  );
}

export function stowShot({ edits }: Battle, ship: Ship): void {
  const rounds = sum(roundsABroadside(ship));
  if (rounds > 0) ship.broadsides = Math.floor(sum(roundsLeftIn(ship.combatant, edits)) / rounds);
}

export function broadsidesLeftIn(firer: Firer): number {
  return firer.kind === 'ship' ? (firer.broadsides ?? Infinity) - firer.fired : Infinity;
}

/** With those of her earlier battles. */
export function roundsFiredBy({ edits }: Battle, ship: Ship): number[] {
  const { combatant, fired } = ship;
  const brought = roundsLeftIn(combatant, edits);
  return roundsABroadside(ship).map(
    (rounds, place) =>
      (combatant.condition.roundsFired[place] ?? 0) + Math.min(brought[place] ?? 0, fired * rounds),
  );
}
