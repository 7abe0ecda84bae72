import { DAY, HOUR } from '../../clock.ts';
import { beginningOf } from '../calendar.ts';
import { namedOf } from '../force.ts';
import { endOperation } from '../operations.ts';
import { isInHand } from '../role/command.ts';
import { shelterFromGale } from '../routine.ts';
import { MEETINGS } from '../scenario.ts';
import type { Force } from '../state.ts';
import { tell, type Umpire } from '../umpire.ts';
import { forgetLostForces } from './minutes.ts';
import { followWrittenOrders } from './written-orders.ts';

const MUTED_IN_A_WAR = ['touch lost', 'skirmish'] as const;

/** A war has too many meetings for each to be put to the player. */
export function staffAtTheOutset({ state, scenario, house }: Umpire): void {
  if (scenario.scope !== 'war') return;
  for (const { standingOrders } of state.sides) {
    for (const meeting of MEETINGS) {
      if (standingOrders[meeting] !== 'ask') continue;
      standingOrders[meeting] = house.staff.warStandingOrders[meeting] ?? 'ask';
    }
  }
  const { staff } = state;
  staff.muted = [...new Set([...staff.muted, ...MUTED_IN_A_WAR])];
  if (staff.sightingOrders.weaker === 'ask') staff.sightingOrders.weaker = 'captain';
}

/** FOR-6: in a war, an operation does not outlast its ships' time at sea. */
function closeIdleOperation(umpire: Umpire, force: Force): void {
  const { operation, port, order, since } = force;
  if (!operation || port === null || order.kind !== 'stop') return;
  endOperation(umpire, force, since > operation.began ? 'home' : 'called off');
}

/** CLK-1: the clock does not run on for days while the fleet lies idle, and the player unaware. */
function reportLull(umpire: Umpire): void {
  const { state, scenario, house } = umpire;
  if (umpire.player === null) return;
  const since = state.staff.stops[0]?.at ?? beginningOf(scenario);
  const days = Math.floor((state.now - since) / DAY);
  if (days < house.staff.lullDays) return;
  const idle = state.forces.filter(
    (force) =>
      force.side === state.player &&
      force.pool === null &&
      force.order.kind === 'stop' &&
      force.order.resume.length === 0 &&
      isInHand(state, force),
  );
  tell(umpire, [state.player], { kind: 'lull-reported', days, idle: idle.map(namedOf) });
}

export function staffOnTheHour(umpire: Umpire): void {
  const { state, scenario, house } = umpire;
  for (const force of state.forces) {
    if (scenario.scope === 'war') closeIdleOperation(umpire, force);
    shelterFromGale(umpire, force);
  }
  followWrittenOrders(umpire);
  if (state.now % DAY !== house.staff.lullToldAtHour * HOUR) return;
  forgetLostForces(state);
  reportLull(umpire);
}
