import { drawOne } from '../forces.ts';
import { partyOf, passageOf, routeOf, type Planner } from '../scheme.ts';
import { drawForce } from '../support.ts';
import { coastalPortsOf, doglegOf, lineAcross, middleOf, offingOf } from '../waters.ts';

const RAIDING_KN = 16;
const OFFING_NM = 12;
const LANE_NM = 50;

/** Cruisers cross in silence, and run along the enemy's coast where his merchantmen pass. */
export const raidTrade: Planner = (board, cup, target) => {
  const port = drawOne(cup, 'port', coastalPortsOf(board, 'enemy'));
  const position = target?.position ?? (port && offingOf(board, port, OFFING_NM));
  if (!position) return null;
  const leader = drawForce(board, cup, ['cruisers'], position, target?.leastStrength);
  if (!leader) return null;
  const [first = position, last = position] = lineAcross(
    board,
    position,
    middleOf(board.world.chart),
    LANE_NM,
  );
  const waypoints = [...doglegOf(board, cup, leader.position, position), first, position, last];
  const passage = passageOf(board, [leader], waypoints, RAIDING_KN);
  if (!passage) return null;
  const command = { kind: 'sweep', ...routeOf(passage) } as const;
  const manner = { silent: true, searchLine: true };
  return { position, parties: [partyOf('raid trade', passage, command, manner)] };
};
