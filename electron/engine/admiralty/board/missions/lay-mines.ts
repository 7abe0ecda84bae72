import { drawOne } from '../forces.ts';
import { partyOf, passageOf, routeOf, type Planner } from '../scheme.ts';
import { drawForce } from '../support.ts';
import { doglegOf, exposedPortsOf, offingOf, somewhereNear } from '../waters.ts';

const LAYING_KN = 14;
const LAYING_HOURS = 4;
const OFFING_NM = [10, 45] as const;
const SCATTER_NM = 4;

/** Minelayers steal across, and lay a field on the way out of one of the enemy's bases. */
export const layMines: Planner = (board, cup, target) => {
  const port = drawOne(cup, 'port', exposedPortsOf(board, 'enemy'), ({ coalingTph }) => coalingTph);
  const offing = port && offingOf(board, port, cup.drawBetween('offing', ...OFFING_NM));
  const position = target?.position ?? (offing && somewhereNear(board, cup, offing, SCATTER_NM));
  const leader = position && drawForce(board, cup, ['minelayers'], position);
  if (!position || !leader) return null;
  const waypoints = [...doglegOf(board, cup, leader.position, position), position];
  const passage = passageOf(board, [leader], waypoints, LAYING_KN);
  if (!passage) return null;
  const command = { kind: 'lay mines', ...routeOf(passage) } as const;
  const manner = { silent: true, stayHours: LAYING_HOURS };
  return { position, parties: [partyOf('lay mines', passage, command, manner)] };
};
