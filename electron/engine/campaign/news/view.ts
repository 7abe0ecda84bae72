import type { Seen } from '../view.ts';

export type NewsView = Record<string, never>;

export function newsViewOf(world: Seen, side: string): NewsView {
  return {};
}
