import type { Setup } from '../campaign/state.ts';

export type AdmiraltyBooks = Record<string, never>;

export function openAdmiraltyBooks(setup: Setup): AdmiraltyBooks {
  return {};
}
