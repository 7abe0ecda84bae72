import type { ForceView, ReportView } from '../../campaign/view.ts';
import { between, round } from '../../plane.ts';
import { cupOf, leastOddsOf, named, temperOn, type Board } from './board.ts';
import { isCapital, strengthSeen, totalStrength } from './forces.ts';
import { dispatch, hoursOn, partyOf, passageOf, routeOf } from './scheme.ts';
import { BATTLE_FLEET_KN, drawForce, fleetAround } from './support.ts';
import {
  exposedPortsOf,
  hisBaseFrom,
  lineAcross,
  nearestOf,
  offingOf,
  somewhereNear,
} from './waters.ts';

/** How far from our coast to his the line is set. */
const SHARE = [0.3, 0.6] as const;
const SCATTER_NM = 30;

/** News that may mean nothing is acted on only if the die says so. There is one throw a report. */
export function actsOn(board: Board, report: ReportView, forces: readonly ForceView[]): boolean {
  const cup = cupOf(board, report.id);
  const acted = cup.passes(board.tables.vagueNews, temperOn(board, board.temper.alarmModifier));
  const fact = { square: report.square, forces: acted ? forces.map(named) : [] };
  board.notes.push({ fact: { kind: 'news-weighed', ...fact }, rolls: cup.take() });
  return acted;
}

/** An agent says that a squadron has sailed, but not where to. A stronger one goes to lie in its way. */
export function barHisReturn(board: Board, report: ReportView): void {
  const { world, ledger, tables } = board;
  const isOut = Object.values(ledger.duties).some(({ task }) => task === 'defend');
  const base = hisBaseFrom(board, report.position);
  if (isOut || !report.ships || !base) return;
  const cup = cupOf(board, report.id, 'line');
  const leader = drawForce(
    board,
    cup,
    [report.ships.some(isCapital) ? 'battle' : 'cruisers'],
    base.position,
  );
  const ours = leader && nearestOf(exposedPortsOf(board, 'own'), leader.position);
  if (!leader || !ours) return;

  const his = offingOf(board, base, 0);
  const wanted = between(offingOf(board, ours, 0), his, cup.drawBetween('share', ...SHARE));
  const position = somewhereNear(board, cup, wanted, SCATTER_NM);
  const theirs = strengthSeen(world, report.ships);
  const fleet = fleetAround(board, leader, theirs * tables.sally.wantedOdds * leastOddsOf(board));
  const line = lineAcross(board, position, his, tables.patrolLineNm);
  const passage = passageOf(board, fleet, line, BATTLE_FLEET_KN);
  if (!passage) return;
  const forces = [leader, ...passage.consorts];
  const odds = round(totalStrength(forces) / theirs, 2);
  if (odds < leastOddsOf(board) || !actsOn(board, report, forces)) return;
  const command = { kind: 'patrol', ...routeOf(passage) } as const;
  const party = partyOf('defend', passage, command, { searchLine: true, silent: false });
  const hours = round(hoursOn(board, passage));
  dispatch(board, party, position, { kind: 'forestalling', report, hours, odds });
}
