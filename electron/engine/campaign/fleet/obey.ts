import { Refusal } from '../../refusal.ts';
import type { Reason } from '../events.ts';
import type { Umpire } from '../umpire.ts';
import type { FleetCommand } from './commands.ts';

export function obeyFleetCommand(
  umpire: Umpire,
  side: string,
  command: FleetCommand,
  reason: Reason | null,
): void {
  throw new Refusal('That order cannot be given.');
}
