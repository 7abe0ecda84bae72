import type { Setup } from '../state.ts';

export type FleetBooks = Record<string, never>;

export function openFleetBooks(setup: Setup): FleetBooks {
  return {};
}
