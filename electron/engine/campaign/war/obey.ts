import type { Reason } from '../events.ts';
import { ownForce } from '../orders.ts';
import type { Umpire } from '../umpire.ts';
import { orderBreakOut, orderConduct, orderHome, sendHunters } from './atlantic.ts';
import type { WarCommand } from './commands.ts';
import { makeAmends } from './diplomacy.ts';
import { assignEscort, releaseEscort } from './escorts.ts';

export function obeyWarCommand(
  umpire: Umpire,
  side: string,
  command: WarCommand,
  reason: Reason | null,
): void {
  switch (command.kind) {
    case 'break out':
      orderBreakOut(umpire, ownForce(umpire, side, command.forceId), command, reason);
      return;
    case 'convoy':
      assignEscort(umpire, ownForce(umpire, side, command.forceId), command.routeId, reason);
      return;
    case 'leave convoy':
      releaseEscort(umpire, ownForce(umpire, side, command.forceId), reason);
      return;
    case 'make amends':
      makeAmends(umpire, side, command.country);
      return;
    case 'hunt':
      sendHunters(umpire, ownForce(umpire, side, command.forceId), reason);
      return;
    case 'cruise':
      orderConduct(umpire, side, command.cruiseId, command.conduct);
      return;
    case 'come home':
      orderHome(umpire, side, command.cruiseId);
  }
}
