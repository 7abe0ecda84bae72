import type { ShipCount, Stance } from '../campaign/state.ts';
import type { World } from '../campaign/umpire.ts';
import type { ForceView } from '../campaign/view.ts';
import type { Minute } from '../clock.ts';
import { openLedger } from './books.ts';
import type { Instructions } from './fleet-stance.ts';
import { schoolOf } from './school.ts';

export { isRaider, isTorpedoCraft } from './board/forces.ts';

/** FOR-2, ENC-9: what a captain does on sighting the enemy, from what he sees and what he was told. */
export function captainsStance(
  world: World,
  force: ForceView,
  seen: readonly ShipCount[],
  instructions: Instructions = openLedger(),
  now?: Minute,
): Stance {
  return schoolOf(world).stance(world, force, seen, instructions, now);
}

/** How long a captain goes on with a chase or a shadowing that has brought no battle. */
export function patienceHours(
  world: World,
  force: ForceView,
  seen: readonly ShipCount[],
  instructions: Instructions = openLedger(),
): number {
  return schoolOf(world).patienceHours(world, force, seen, instructions);
}
