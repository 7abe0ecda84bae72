import type { TasksFact } from '../../../engine/campaign/tasks/facts.ts';
import type { Tellers } from '../../telling.ts';
import * as orders from '../orders.ts';

export const TASKS_TELLERS: Tellers<TasksFact['kind']> = {
  ordered: orders.ordered,
};
