import type { Seen } from '../view.ts';

export type TasksView = Record<string, never>;

export function tasksViewOf(world: Seen, side: string): TasksView {
  return {};
}
