import { drawOne, totalStrength } from '../forces.ts';
import { partyOf, passageOf, routeOf, type Planner } from '../scheme.ts';
import { drawForce, fleetAround } from '../support.ts';
import { doglegOf, exposedPortsOf, offingOf } from '../waters.ts';

const RAID_KN = 14;
const FIRING_HOURS = 6;
const LANDFALL_NM = 20;

/** Battleships cross in silence, and shell a port. A dockyard is likelier to have a fleet in it. */
export const bombard: Planner = (board, cup, target) => {
  const port = target
    ? board.world.chart.ports.find(({ id }) => id === target.port)
    : drawOne(cup, 'port', exposedPortsOf(board, 'enemy'), ({ docks }) => 1 / (1 + docks));
  const leader = port && drawForce(board, cup, ['battle'], port.position);
  if (!port || !leader) return null;
  const leastStrength = target?.leastStrength ?? 0;
  const fleet = fleetAround(board, leader, leastStrength);
  const landfall = offingOf(board, port, LANDFALL_NM);
  const waypoints = [...doglegOf(board, cup, leader.position, landfall), landfall];
  const passage = passageOf(board, fleet, waypoints, RAID_KN);
  if (!passage || totalStrength([leader, ...passage.consorts]) < leastStrength) return null;
  const command = { kind: 'bombard', ...routeOf(passage), port: port.id } as const;
  const manner = { silent: true, stayHours: FIRING_HOURS };
  return { position: port.position, parties: [partyOf('bombard', passage, command, manner)] };
};
