import type { Setup } from '../state.ts';

export type RoleBooks = Record<string, never>;

export function openRoleBooks(setup: Setup): RoleBooks {
  return {};
}
