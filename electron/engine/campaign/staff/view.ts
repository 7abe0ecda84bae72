import type { Seen } from '../view.ts';

export type StaffView = Record<string, never>;

export function staffViewOf(world: Seen, side: string): StaffView {
  return {};
}
