import type { Stance } from '../state.ts';
import { taskOf, type Order } from './order.ts';

/** FOR-2: a captain with a job to do is not drawn off it by an enemy whom he could fight or follow. */
export function stanceOnTask(force: { order: Order }, stance: Stance): Stance {
  const task = taskOf(force);
  if (task?.kind === 'shadow') return 'shadow';
  if (task?.kind === 'bombard') return stance === 'run' ? 'run' : 'hold on';
  if (task?.kind !== 'lay mines' && task?.kind !== 'sweep mines') return stance;
  return stance === 'shadow' || stance === 'run' ? 'run' : 'hold on';
}
