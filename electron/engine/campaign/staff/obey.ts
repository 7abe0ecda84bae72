import { Refusal } from '../../refusal.ts';
import type { Reason } from '../events.ts';
import type { Umpire } from '../umpire.ts';
import type { StaffCommand } from './commands.ts';

export function obeyStaffCommand(
  umpire: Umpire,
  side: string,
  command: StaffCommand,
  reason: Reason | null,
): void {
  throw new Refusal('That order cannot be given.');
}
