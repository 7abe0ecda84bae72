import { toggle, type Lever } from '../lever.ts';
import type { FightingSide } from '../roster.ts';

const HEADING = {
  id: 'break-off',
  label: 'Break off the action',
  hint: 'Every ship goes to her captain, and runs. Unless you came only to get away, it gives up the day.',
  rule: 'HND-2',
};

export function breakOffLever(
  side: FightingSide,
  command: { orders: { byCaptain: boolean } }[],
): Lever {
  return toggle(HEADING, side.breakOff, (on) => {
    side.breakOff = on;
    if (on) for (const { orders } of command) orders.byCaptain = true;
  });
}
