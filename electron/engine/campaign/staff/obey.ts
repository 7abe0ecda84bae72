import type { Umpire } from '../umpire.ts';
import type { StaffCommand } from './commands.ts';
import { handOver, handOverAll } from './handing-over.ts';

export function obeyStaffCommand(umpire: Umpire, side: string, command: StaffCommand): void {
  switch (command.kind) {
    case 'hand over':
      handOver(umpire, side, command.forceId, command.toAdmiralty);
      return;
    case 'hand over all':
      handOverAll(umpire, side, command.toAdmiralty);
  }
}
