import type { Seen } from '../view.ts';

export type RoleView = Record<string, never>;

export function roleViewOf(world: Seen, side: string): RoleView {
  return {};
}
