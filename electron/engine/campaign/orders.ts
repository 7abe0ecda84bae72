import { Refusal } from '../refusal.ts';
import type { ForceCommand } from './commands.ts';
import type { Reason } from './events.ts';
import { endErrand } from './fleet/books.ts';
import { forceOf, isEngaged, namedOf, touchesOf } from './force.ts';
import { sendDispatches } from './news/dispatch-vessel.ts';
import { rewriteOperation } from './operations.ts';
import { detach, merge } from './organisation.ts';
import { escort, intercept, patrol, returnToPort, sail, stop } from './sailing-orders.ts';
import { newsOf } from './seams/news.ts';
import { shareReports, signal } from './signals.ts';
import type { Force, Stance } from './state.ts';
import {
  anchor,
  bombard,
  layMines,
  rendezvous,
  shadow,
  sweep,
  sweepMines,
} from './tasks/assignments.ts';
import { takeStance } from './touch.ts';
import { tell, type Umpire } from './umpire.ts';

const ORDERS_FOR_A_POOL: readonly ForceCommand['kind'][] = [
  'return',
  'stance',
  'speed',
  'dispatches',
];
const ORDERS_ON_AN_ERRAND: readonly ForceCommand['kind'][] = [
  'speed',
  'stance',
  'wireless',
  'formation',
  'detach',
  'dispatches',
  'merge',
  'operation',
];

/** An enemy force is refused in the same words as one that does not exist. */
export function ownForce({ state }: Umpire, side: string, forceId: string): Force {
  const force = forceOf(state, forceId);
  if (force?.side !== side) throw new Refusal('You have no such force.');
  if (isEngaged(state, force)) {
    throw new Refusal(`${force.name} is in action, and can take no orders until it is over.`);
  }
  return force;
}

/** FOR-1: the one way in which an order is given. `reason` is null when it is the player's. */
export function obey(
  umpire: Umpire,
  side: string,
  command: ForceCommand,
  reason: Reason | null,
): void {
  const force = ownForce(umpire, side, command.forceId);
  if (force.pool !== null && !ORDERS_FOR_A_POOL.includes(command.kind)) {
    throw new Refusal(`${force.name} belongs to her base’s patrol, and takes no such order.`);
  }
  if (!ORDERS_ON_AN_ERRAND.includes(command.kind)) endErrand(umpire.state, force);
  const named = namedOf(force);
  switch (command.kind) {
    case 'sail':
      sail(umpire, force, command, reason);
      return;
    case 'patrol':
      patrol(umpire, force, command, reason);
      return;
    case 'intercept':
      intercept(umpire, force, command.reportId, reason);
      return;
    case 'escort':
      escort(umpire, force, ownForce(umpire, side, command.escortedId), reason);
      return;
    case 'return':
      returnToPort(umpire, force, reason);
      return;
    case 'stop':
      stop(umpire, force, reason);
      return;
    case 'detach':
      detach(umpire, force, command.shipIds);
      return;
    case 'merge':
      merge(umpire, force, ownForce(umpire, side, command.intoId));
      return;
    case 'stance':
      changeStance(umpire, force, command.stance, reason);
      return;
    case 'speed':
      force.speedKn = command.speedKn;
      tell(umpire, [side], { kind: 'speed-ordered', force: named, speedKn: force.speedKn });
      return;
    case 'formation':
      force.searchLine = command.searchLine;
      tell(umpire, [side], {
        kind: 'formation-ordered',
        force: named,
        searchLine: force.searchLine,
      });
      return;
    case 'dispatches':
      sendDispatches(umpire, force);
      return;
    case 'wireless':
      if (!newsOf(umpire).carriesOverSea) throw new Refusal('There is no wireless in this war.');
      force.silent = command.silent;
      tell(umpire, [side], { kind: 'wireless-ordered', force: named, silent: force.silent });
      if (!force.silent && shareReports(umpire, force)) signal(umpire, force, 'earlier sightings');
      return;
    case 'sweep':
      sweep(umpire, force, command, reason);
      return;
    case 'anchor':
      anchor(umpire, force, command, reason);
      return;
    case 'lay mines':
      layMines(umpire, force, command, reason);
      return;
    case 'sweep mines':
      sweepMines(umpire, force, command, reason);
      return;
    case 'bombard':
      bombard(umpire, force, command, reason);
      return;
    case 'shadow':
      shadow(umpire, force, command.reportId, reason);
      return;
    case 'rendezvous':
      rendezvous(umpire, [force, ownForce(umpire, side, command.withId)], command, reason);
      return;
    case 'operation':
      rewriteOperation(umpire, force, command);
  }
}

function changeStance(umpire: Umpire, force: Force, stance: Stance, reason: Reason | null): void {
  const touches = touchesOf(umpire.state, force);
  if (touches.length === 0) throw new Refusal(`${force.name} is not in touch with the enemy.`);
  takeStance(umpire, force, touches, stance, reason ? 'captain' : 'player');
}
