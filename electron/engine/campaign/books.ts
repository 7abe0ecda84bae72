import { openAdmiraltyBooks } from '../admiralty/books.ts';
import { openFleetBooks } from './fleet/books.ts';
import { openRoleBooks } from './role/books.ts';
import { openStaffBooks } from './staff/books.ts';
import { openTasksBooks } from './tasks/books.ts';
import { openWarBooks } from './war/books.ts';
import type { Books, Setup } from './state.ts';

/** The books before anything is written in them. */
export function openBooks(setup: Setup): Books {
  return {
    tasks: openTasksBooks(),
    staff: openStaffBooks(setup),
    fleet: openFleetBooks(setup),
    war: openWarBooks(setup),
    role: openRoleBooks(setup),
    admiralty: openAdmiraltyBooks(setup),
  };
}
