import type { Setup } from '../state.ts';

export type TasksBooks = Record<string, never>;

export function openTasksBooks(setup: Setup): TasksBooks {
  return {};
}
