import type { Setup } from '../state.ts';

export type NewsBooks = Record<string, never>;

export function openNewsBooks(setup: Setup): NewsBooks {
  return {};
}
