import type { Setup } from '../state.ts';

export type StaffBooks = Record<string, never>;

export function openStaffBooks(setup: Setup): StaffBooks {
  return {};
}
