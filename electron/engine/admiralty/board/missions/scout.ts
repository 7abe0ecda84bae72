import { drawOne } from '../forces.ts';
import { partyOf, passageOf, routeOf, type Planner } from '../scheme.ts';
import { drawForce } from '../support.ts';
import { doglegOf, exposedPortsOf, lineAcross, offingOf, somewhereNear } from '../waters.ts';

const SCOUTING_KN = 15;
const OFFING_NM = [60, 140] as const;
const SCATTER_NM = 35;

/** Cruisers sweep in line abreast across the way out of one of the enemy's ports. */
export const scout: Planner = (board, cup) => {
  const port = drawOne(cup, 'port', exposedPortsOf(board, 'enemy'), ({ docks }) => 1 + docks);
  if (!port) return null;
  const offing = offingOf(board, port, cup.drawBetween('offing', ...OFFING_NM));
  const position = somewhereNear(board, cup, offing, SCATTER_NM);
  const leader = drawForce(board, cup, ['cruisers'], position);
  if (!leader) return null;
  const line = lineAcross(board, position, port.position, board.tables.patrolLineNm);
  const waypoints = [...doglegOf(board, cup, leader.position, position), ...line];
  const passage = passageOf(board, [leader], waypoints, SCOUTING_KN);
  if (!passage) return null;
  const command = { kind: 'sweep', ...routeOf(passage) } as const;
  return { position, parties: [partyOf('scout', passage, command, { searchLine: true })] };
};
