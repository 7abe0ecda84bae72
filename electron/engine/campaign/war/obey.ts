import { Refusal } from '../../refusal.ts';
import type { Reason } from '../events.ts';
import type { Umpire } from '../umpire.ts';
import type { WarCommand } from './commands.ts';

export function obeyWarCommand(
  umpire: Umpire,
  side: string,
  command: WarCommand,
  reason: Reason | null,
): void {
  throw new Refusal('That order cannot be given.');
}
