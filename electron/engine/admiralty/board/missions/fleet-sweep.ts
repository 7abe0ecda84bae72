import { between } from '../../../plane.ts';
import { drawOne, ready } from '../forces.ts';
import { partyOf, passageOf, routeOf, type Planner } from '../scheme.ts';
import { BATTLE_FLEET_KN, fleetAround, likelyStrengthOf } from '../support.ts';
import { exposedPortsOf, lineAcross, offingOf, somewhereNear } from '../waters.ts';

/** How far across the sea the fleet goes. */
const SHARE = [0.5, 0.8] as const;
const SCATTER_NM = 40;

/** The battle fleet concentrates, and sweeps the enemy's side of the sea in search of a part of his. */
export const fleetSweep: Planner = (board, cup) => {
  const { tables } = board;
  const leader = drawOne(cup, 'force', ready(board, 'battle'), ({ strength }) => strength);
  const port = drawOne(cup, 'port', exposedPortsOf(board, 'enemy'), ({ docks }) => 1 + docks);
  if (!leader || !port) return null;
  const his = offingOf(board, port, 0);
  const wanted = between(leader.position, his, cup.drawBetween('share', ...SHARE));
  const position = somewhereNear(board, cup, wanted, SCATTER_NM);
  const needed = likelyStrengthOf(board);
  const line = lineAcross(board, position, his, tables.patrolLineNm);
  const passage = passageOf(board, fleetAround(board, leader, needed), line, BATTLE_FLEET_KN);
  if (!passage) return null;
  const command = { kind: 'sweep', ...routeOf(passage) } as const;
  return { position, parties: [partyOf('fleet sweep', passage, command, { searchLine: true })] };
};
