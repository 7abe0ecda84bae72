import { between } from '../../../plane.ts';
import { drawOne, ready } from '../forces.ts';
import { partyOf, passageOf, routeOf, type Planner } from '../scheme.ts';
import { exposedPortsOf, lineAcross, nearestOf, offingOf, somewhereNear } from '../waters.ts';

const PATROL_KN = 11;
/** How far across the sea the line is set. */
const SHARE = [0.25, 0.55] as const;
const SCATTER_NM = 40;

/** Cruisers hold a line for some days, between their own coast and one of the enemy's ports. */
export const patrol: Planner = (board, cup) => {
  const { tables } = board;
  const leader = drawOne(cup, 'force', ready(board, 'cruisers'));
  const port = drawOne(cup, 'port', exposedPortsOf(board, 'enemy'), ({ docks }) => 1 + docks);
  const base = leader && nearestOf(exposedPortsOf(board, 'own'), leader.position);
  if (!leader || !port || !base) return null;
  const his = offingOf(board, port, 0);
  const wanted = between(offingOf(board, base, 0), his, cup.drawBetween('share', ...SHARE));
  const position = somewhereNear(board, cup, wanted, SCATTER_NM);
  const line = lineAcross(board, position, his, tables.patrolLineNm);
  const passage = passageOf(board, [leader], line, PATROL_KN);
  if (!passage) return null;
  const stayHours = 24 * cup.drawBetween('days', ...tables.patrolDays);
  const command = { kind: 'patrol', ...routeOf(passage) } as const;
  return {
    position,
    parties: [partyOf('patrol', passage, command, { stayHours, searchLine: true })],
  };
};
