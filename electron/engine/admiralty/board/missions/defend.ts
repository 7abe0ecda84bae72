import type { Port } from '../../../chart/chart.ts';
import { HOUR } from '../../../clock.ts';
import type { Cup } from '../../../dice/cup.ts';
import { between } from '../../../plane.ts';
import type { Board } from '../board.ts';
import { partyOf, passageOf, routeOf, type Scheme } from '../scheme.ts';
import { BATTLE_FLEET_KN, drawForce, fleetAround } from '../support.ts';
import { hisBaseFrom, lineAcross, offingOf, somewhereNear } from '../waters.ts';

/** How far towards the enemy's nearest base the line is set. */
const SHARE = { 'lie off': 0.08, 'bar the way': 0.3 };
const SCATTER_NM = 20;

/** All that can be got together patrols before a port that the enemy is expected to attack. */
export function defend(board: Board, cup: Cup, port: Port, how: keyof typeof SHARE): Scheme | null {
  const { view, tables } = board;
  const leader = drawForce(board, cup, ['battle'], port.position);
  const base = hisBaseFrom(board, port.position);
  if (!leader || !base) return null;
  const his = offingOf(board, base, 0);
  const position = somewhereNear(
    board,
    cup,
    between(offingOf(board, port, 0), his, SHARE[how]),
    SCATTER_NM,
  );
  const line = lineAcross(board, position, his, tables.patrolLineNm);
  const passage = passageOf(board, fleetAround(board, leader, Infinity), line, BATTLE_FLEET_KN);
  if (!passage) return null;
  const stayHours = view.ends === null ? tables.coverHours : (view.ends - view.now) / HOUR;
  const command = { kind: 'patrol', ...routeOf(passage) } as const;
  return {
    position,
    parties: [partyOf('defend', passage, command, { stayHours, searchLine: true })],
  };
}
