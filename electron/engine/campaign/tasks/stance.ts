import { isSmallCraft } from '../../ships/ship-class.ts';
import { shellPctOf, torpedoesLeftIn } from '../fleet/magazines.ts';
import { classOf, shipsWith } from '../force.ts';
import type { Force, Stance } from '../state.ts';
import { presses } from '../tactics.ts';
import type { Seen } from '../view.ts';
import { taskOf, type Order } from './order.ts';

/** FOR-2: a captain with a job to do is not drawn off it by an enemy whom he could fight or follow. */
function stanceOnTask(force: { order: Order }, stance: Stance): Stance {
  const task = taskOf(force);
  if (task?.kind === 'shadow') return 'shadow';
  if (task?.kind === 'bombard') return stance === 'run' ? 'run' : 'hold on';
  if (task?.kind !== 'lay mines' && task?.kind !== 'sweep mines') return stance;
  return stance === 'shadow' || stance === 'run' ? 'run' : 'hold on';
}

/** FOR-3: no ship has shell enough for her heaviest guns, nor any boat a torpedo. */
function isSpent(world: Seen, force: Force): boolean {
  return shipsWith(world.state, force).every(
    (ship) =>
      shellPctOf(world, ship) < world.house.tasks.spentUnderPct &&
      !(isSmallCraft(classOf(world, ship)) && torpedoesLeftIn(world, ship) > 0),
  );
}

/** What a captain would do, held back by his orders and by empty magazines. */
export function restrained(world: Seen, force: Force, wanted: Stance): Stance {
  const stance = stanceOnTask(force, wanted);
  return presses({ stance }) && isSpent(world, force) ? 'shadow' : stance;
}
