export type { Task } from '../../engine/campaign/tasks/order.ts';
export type { TaskReckoning } from '../../engine/campaign/tasks/reckoning.ts';
export type { MinefieldView } from '../../engine/campaign/tasks/view.ts';
