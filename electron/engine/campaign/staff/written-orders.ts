import { HOUR } from '../../clock.ts';
import { Refusal } from '../../refusal.ts';
import { supplyPctOf } from '../supply.ts';
import { errandOf } from '../fleet/books.ts';
import { isRearming } from '../fleet/magazines.ts';
import type { ForceCommand } from '../force-commands.ts';
import { forceOf, isEngaged, isHomeward, touchesOf } from '../force.ts';
import { beginOperation, endOperation } from '../operations.ts';
import { obey } from '../orders.ts';
import { isInHand } from '../role/command.ts';
import { portOf } from '../sides.ts';
import type { Force } from '../state.ts';
import { tell, type Umpire } from '../umpire.ts';
import type { Envelope } from './books.ts';
import type { EnemyPlan } from './enemy-plan.ts';
import { isUnderWrittenOrders } from './envelopes.ts';
import type { Upshot } from './facts.ts';

type Drawn = NonNullable<Envelope['drawn']>;

function commandOf({ task, waypoints, port, speedKn }: EnemyPlan, force: Force): ForceCommand {
  const route = { forceId: force.id, waypoints, speedKn };
  if (task === 'sail') return { kind: task, port: force.home, ...route };
  return task === 'bombard' ? { kind: task, port: port ?? '', ...route } : { kind: task, ...route };
}

function aimOf(umpire: Umpire, { task, port, waypoints }: EnemyPlan): string {
  if (task === 'bombard' && port !== null) return `Bombard ${portOf(umpire, port).name}.`;
  const squares = [...new Set(waypoints.map((each) => umpire.chart.squareAt(each)))];
  if (task === 'lay mines') return `Lay mines in ${squares.at(-1) ?? 'the enemy’s waters'}.`;
  const verb = { sail: 'Cruise through', sweep: 'Sweep', patrol: 'Patrol', bombard: 'Raid' }[task];
  return `${verb} ${squares.join(', ')}.`;
}

function close(
  umpire: Umpire,
  envelope: Envelope,
  upshot: Upshot,
  operationId: string | null,
): void {
  const { number, drawn } = envelope;
  const name = drawn?.plan.name ?? '';
  tell(umpire, [], { kind: 'envelope-acted-on', number, name, upshot, operationId });
  envelope.drawn = drawn && operationId !== null ? { ...drawn, operationId } : null;
}

/** The operation is opened first, so that the order does not begin one in words of its own. */
function sendOut(umpire: Umpire, envelope: Envelope, { plan }: Drawn, force: Force): void {
  const { name, orders } = plan;
  endOperation(umpire, force, 'called off');
  beginOperation(umpire, force, { name, orders, aim: aimOf(umpire, plan) });
  try {
    obey(umpire, force.side, commandOf(plan, force), { kind: 'written', name });
    close(umpire, envelope, 'sailed', force.operation?.id ?? null);
  } catch (error) {
    // A refusal would stall the watch, and tell the author what was drawn.
    if (!(error instanceof Refusal)) throw error;
    endOperation(umpire, force, 'called off');
    close(umpire, envelope, 'unfit', null);
  }
}

function isOnOtherOrders({ state }: Umpire, { operation }: Force): boolean {
  return state.staff.envelopes.some(
    ({ drawn }) => operation && drawn?.operationId === operation.id,
  );
}

/** A force that is wanted soon is called home, and a patrol that is in port stays there. */
function hold(umpire: Umpire, force: Force, name: string): void {
  if (force.port !== null) force.order = { kind: 'stop', resume: [] };
  else if (!isHomeward(force) && touchesOf(umpire.state, force).length === 0) {
    obey(umpire, force.side, { kind: 'return', forceId: force.id }, { kind: 'written', name });
  }
}

function awaitSailing(umpire: Umpire, envelope: Envelope, drawn: Drawn): void {
  const { state, house } = umpire;
  const { graceHours, coalPct } = house.staff.writtenOrders;
  const force = forceOf(state, drawn.plan.forceId);
  if (state.now > drawn.due + graceHours * HOUR) {
    close(umpire, envelope, force ? 'not ready' : 'no force', null);
    return;
  }
  if (!force || !isUnderWrittenOrders(state, force) || isInHand(state, force)) return;
  if (isEngaged(state, force) || errandOf(state, force) || isOnOtherOrders(umpire, force)) return;
  const isReady =
    force.port !== null && supplyPctOf(umpire, force.ships) >= coalPct && !isRearming(force);
  if (isReady && state.now >= drawn.due) sendOut(umpire, envelope, drawn, force);
  else hold(umpire, force, drawn.plan.name);
}

/** FOR-6: the enemy carries out what the dice drew for him, if he can. */
export function followWrittenOrders(umpire: Umpire): void {
  const { staff, now } = umpire.state;
  if (staff.envelopes.length === 0) return;
  for (const envelope of staff.envelopes) {
    if (envelope.drawn?.operationId === null) awaitSailing(umpire, envelope, envelope.drawn);
  }
  staff.envelopes = staff.envelopes.filter(({ until }) => now < until);
}
