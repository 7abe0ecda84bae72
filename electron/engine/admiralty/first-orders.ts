import { obey } from '../campaign/orders.ts';
import type { ScenarioForce } from '../campaign/scenario.ts';
import type { Force } from '../campaign/state.ts';
import { cupFor, type Umpire } from '../campaign/umpire.ts';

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
  const plan = drawn ? cupFor(umpire, forceId).draw('plan', listed.plans) : first;
  const { kind, waypoints, port = null, speedKn = force.speedKn } = plan;
  if (kind === 'bombard') {
    if (port !== null) obey(umpire, side, { kind, forceId, waypoints, port, speedKn }, reason);
    return;
  }
  obey(umpire, side, { kind, forceId, waypoints, port, speedKn }, reason);
}
