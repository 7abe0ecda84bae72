import type { Setup } from '../state.ts';

export type WarBooks = Record<string, never>;

export function openWarBooks(setup: Setup): WarBooks {
  return {};
}
