import type { Reason } from './events.ts';
import { fleetCommands, type FleetCommand } from './fleet/commands.ts';
import { obeyFleetCommand } from './fleet/obey.ts';
import type { ForceCommand } from './force-commands.ts';
import { obey } from './orders.ts';
import { staffCommands, type StaffCommand } from './staff/commands.ts';
import { obeyStaffCommand } from './staff/obey.ts';
import type { Umpire } from './umpire.ts';
import { warCommands, type WarCommand } from './war/commands.ts';
import { obeyWarCommand } from './war/obey.ts';
import type { CommerceCommand } from './commerce/commands.ts';
import { heedCallings, orderConvoy } from './commerce/obey.ts';

/** What a side can order, whether the player or the program's admiralty has it. */
export type SideCommand = ForceCommand | FleetCommand | StaffCommand | WarCommand | CommerceCommand;

function isAmong<Kind extends SideCommand['kind']>(
  schemas: readonly { shape: { kind: { value: Kind } } }[],
  command: SideCommand,
): command is Extract<SideCommand, { kind: Kind }> {
  return schemas.some(({ shape }) => shape.kind.value === command.kind);
}

/** The one way in which a side acts. `reason` is null when the order is the player's. */
export function direct(
  umpire: Umpire,
  side: string,
  command: SideCommand,
  reason: Reason | null,
): void {
  heedCallings(umpire, side, command);
  if (command.kind === 'order convoy') orderConvoy(umpire, side, command, reason);
  else if (isAmong(fleetCommands, command)) obeyFleetCommand(umpire, side, command, reason);
  else if (isAmong(staffCommands, command)) obeyStaffCommand(umpire, side, command);
  else if (isAmong(warCommands, command)) obeyWarCommand(umpire, side, command, reason);
  else obey(umpire, side, command, reason);
}
