import { thinkAgain } from '../campaign/captains.ts';
import { underWay } from '../campaign/force.ts';
import { obey } from '../campaign/orders.ts';
import { isPlayers } from '../campaign/role/command.ts';
import type { Force } from '../campaign/state.ts';
import type { Umpire } from '../campaign/umpire.ts';
import { viewOf } from '../campaign/view.ts';
import { Refusal } from '../refusal.ts';
import { planOrders } from './admiralty.ts';

export function admiraltiesOnTheHour(umpire: Umpire): void {
  for (const { id } of umpire.state.sides) playSide(umpire, id);
}

function playSide(umpire: Umpire, side: string): void {
  const forces = umpire.state.forces.filter(
    (force) => force.side === side && !isPlayers(umpire, force),
  );
  if (forces.length === 0) return;
  for (const force of underWay(umpire.state)) if (forces.includes(force)) thinkAgain(umpire, force);
  giveOrders(umpire, side, forces);
}

/** A search that has drawn blank goes on to any newer report, before it would turn for its beat. */
export function followUpSearches(umpire: Umpire): void {
  for (const force of underWay(umpire.state)) {
    const { side, order } = force;
    const drewBlank = order.kind === 'stop' && order.resume.length > 0;
    if (drewBlank && !isPlayers(umpire, force)) giveOrders(umpire, side, [force]);
  }
}

function giveOrders(umpire: Umpire, side: string, forces: readonly Force[]): void {
  const { state, chart, scenario, traffic, classes, tables, house } = umpire;
  const world = { chart, scenario, traffic, classes, tables, house };
  for (const { command, reason } of planOrders(world, viewOf(state, side))) {
    if (!forces.some(({ id }) => id === command.forceId)) continue;
    try {
      obey(umpire, side, command, reason);
    } catch (error) {
      // The force keeps its old orders. A refusal would stall the watch, and tell the player of them.
      if (!(error instanceof Refusal)) throw error;
    }
  }
}
