import { obey } from '../campaign/orders.ts';
import type { Plan, ScenarioForce } from '../campaign/scenario.ts';
import { shipsBoundTo } from '../campaign/sides.ts';
import type { Force } from '../campaign/state.ts';
import { cupFor, type Umpire } from '../campaign/umpire.ts';
import { distance } from '../plane.ts';

export function giveFirstOrders(
  umpire: Umpire,
  force: Force,
  listed: ScenarioForce,
  drawn: boolean,
): void {
  const { id: forceId, side } = force;
  const reason = { kind: 'plan' } as const;
  if (listed.escorts !== null) {
    obey(umpire, side, { kind: 'escort', forceId, escortedId: listed.escorts }, reason);
    return;
  }
  const [first] = listed.plans;
  if (!first) return;
  carryOutPlan(umpire, force, drawn ? cupFor(umpire, forceId).draw('plan', listed.plans) : first);
}

export function carryOutPlan(umpire: Umpire, force: Force, plan: Plan): void {
  const { id: forceId, side } = force;
  const reason = { kind: 'plan' } as const;
  const { kind, waypoints, port = null, speedKn = force.speedKn } = plan;
  if (kind === 'bombard') {
    if (port !== null) obey(umpire, side, { kind, forceId, waypoints, port, speedKn }, reason);
    return;
  }
  obey(umpire, side, { kind, forceId, waypoints, port, speedKn }, reason);
}

/** A force with ships that must break out makes for the gate, whatever its plan left undone. */
export function sendRaidersOut(umpire: Umpire, force: Force): void {
  const { id: forceId, side, order, ships, speedKn } = force;
  const { gate } = umpire.scenario;
  const raiders = shipsBoundTo(umpire.scenario, side, 'break out');
  if (!ships.some(({ id }) => raiders.includes(id))) return;
  if (order.kind !== 'stop' && (order.kind !== 'sail' || order.port !== null)) return;
  const planned = order.kind === 'sail' ? order.waypoints : [];
  if (planned.some((point) => distance(point, gate.position) <= gate.radiusNm)) return;
  const waypoints = [...planned, gate.position];
  obey(umpire, side, { kind: 'sail', forceId, waypoints, port: null, speedKn }, { kind: 'plan' });
}
