import { targetAt } from '../../../campaign/tasks/targets.ts';
import type { Port } from '../../../chart/chart.ts';
import { DAY, HOUR } from '../../../clock.ts';
import type { Board } from '../board.ts';
import { drawOne, totalStrength } from '../forces.ts';
import { partyOf, passageOf, routeOf, type Planner } from '../scheme.ts';
import { drawForce, fleetAround } from '../support.ts';
import { coastalPortsOf, doglegOf, offingOf } from '../waters.ts';

const RAID_KN = 14;
const LANDFALL_NM = 20;

function isStanding({ world, view }: Board, { id }: Port): boolean {
  return targetAt(world, view.tasks.shore, id, false) !== null;
}

/** Battleships cross in silence, and shell a port. A dockyard is likelier to have a fleet in it. */
export const bombard: Planner = (board, cup, target) => {
  const { world, view } = board;
  const port = target
    ? world.chart.ports.find(({ id }) => id === target.port)
    : drawOne(cup, 'port', coastalPortsOf(board, 'enemy'), ({ docks }) => (1 + docks) ** -2);
  const leader =
    port && isStanding(board, port) && drawForce(board, cup, ['battle'], port.position);
  if (!leader || !view.tasks.outfits[leader.id]?.canBombard) return null;
  const leastStrength = target?.leastStrength ?? 0;
  const fleet = fleetAround(board, leader, leastStrength);
  const landfall = offingOf(board, port, LANDFALL_NM);
  const waypoints = [...doglegOf(board, cup, leader.position, landfall), landfall];
  const passage = passageOf(board, fleet, waypoints, RAID_KN);
  if (!passage || totalStrength([leader, ...passage.consorts]) < leastStrength) return null;
  // Coming in with the dawn means crossing his patrol lines in the dark. A sortie has no day to spare.
  const atDawn = world.scenario.scope === 'war';
  const command = { kind: 'bombard', port: port.id, atDawn, ...routeOf(passage) } as const;
  const manner = { silent: true, stayHours: DAY / HOUR };
  return { position: port.position, parties: [partyOf('bombard', passage, command, manner)] };
};
