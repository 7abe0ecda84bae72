import { DAY, dayOf, HOUR } from '../../clock.ts';
import { endOperation } from '../operations.ts';
import { shelterFromGale } from '../routine.ts';
import { MEETINGS } from '../scenario.ts';
import type { Force } from '../state.ts';
import type { Umpire } from '../umpire.ts';
import { reviewChase } from './leash.ts';
import { forgetLostForces } from './minutes.ts';
import { reportToFlag } from './morning.ts';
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

export function staffOnTheHour(umpire: Umpire): void {
  const { state, scenario, house } = umpire;
  for (const force of state.forces) {
    if (scenario.scope === 'war') {
      closeIdleOperation(umpire, force);
      reviewChase(umpire, force);
    }
    shelterFromGale(umpire, force);
  }
  followWrittenOrders(umpire);
  if (state.now !== dayOf(state.now) * DAY + house.staff.morningHour * HOUR) return;
  forgetLostForces(state);
  reportToFlag(umpire);
}
