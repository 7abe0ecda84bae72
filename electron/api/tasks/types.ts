export type { TasksView } from '../../engine/campaign/tasks/view.ts';
