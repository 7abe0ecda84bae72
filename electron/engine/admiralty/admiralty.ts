import type { World } from '../campaign/umpire.ts';
import type { View } from '../campaign/view.ts';
import { keyedDice } from '../dice/dice.ts';
import type { Decision } from './board/board.ts';
import { sit } from './board/sitting.ts';
import { openLedger } from './books.ts';
import { openWorldOf } from './open-world.ts';

export type { Decision };

/** WAR-2: the orders that a steady admiralty would give, if it took over a side with this view. */
export function planOrders(world: World, view: View): Decision[] {
  return sit({
    world: openWorldOf(world, view.side.id),
    view,
    ledger: openLedger(),
    dice: keyedDice(view.side.id),
    commanded: view.forces.map(({ id }) => id),
  }).decisions;
}
