import { totalStrength } from '../forces.ts';
import { partyOf, passageOf, routeOf, type Planner } from '../scheme.ts';
import { BATTLE_FLEET_KN, drawForce, fleetAround } from '../support.ts';
import { doglegOf } from '../waters.ts';

const STAY_HOURS = 6;

/** A force that is strong enough to be noticed goes where the government wants it seen. */
export const showTheFlag: Planner = (board, cup, target) => {
  if (!target) return null;
  const { position, leastStrength } = target;
  const leader =
    drawForce(board, cup, ['cruisers', 'battle'], position, leastStrength) ??
    drawForce(board, cup, ['battle'], position);
  if (!leader) return null;
  const waypoints = [...doglegOf(board, cup, leader.position, position), position];
  const fleet = fleetAround(board, leader, leastStrength);
  const passage = passageOf(board, fleet, waypoints, BATTLE_FLEET_KN);
  if (!passage || totalStrength([leader, ...passage.consorts]) < leastStrength) return null;
  const command = { kind: 'anchor', ...routeOf(passage), hours: STAY_HOURS } as const;
  const party = partyOf('show the flag', passage, command, { stayHours: STAY_HOURS });
  return { position, parties: [party] };
};
