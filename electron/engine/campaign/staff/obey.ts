import { ownForce } from '../orders.ts';
import type { Umpire } from '../umpire.ts';
import type { StaffCommand } from './commands.ts';
import { sealEnvelope } from './envelopes.ts';
import { handOver, handOverAll } from './handing-over.ts';
import { pressOn } from './no-return.ts';
import { giveSightingOrder } from './sightings.ts';

export function obeyStaffCommand(umpire: Umpire, side: string, command: StaffCommand): void {
  const { staff } = umpire.state;
  switch (command.kind) {
    case 'hand over':
      handOver(umpire, side, command.forceId, command.toAdmiralty);
      return;
    case 'hand over all':
      handOverAll(umpire, side, command.toAdmiralty);
      return;
    case 'press on':
      pressOn(umpire, ownForce(umpire, side, command.forceId));
      return;
    case 'sighting order':
      giveSightingOrder(umpire, side, command.match, command.order);
      return;
    case 'stop for':
      staff.muted = staff.muted.filter((cause) => cause !== command.cause);
      if (!command.on) staff.muted.push(command.cause);
      return;
    case 'write for the enemy':
      sealEnvelope(umpire, side, command.plans, command.blank);
  }
}
