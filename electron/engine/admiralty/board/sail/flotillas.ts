/** WAR-2: gunboats wait at the narrows for word of the enemy, and for the wind to fail him. */
import type { ForceView, ReportView } from '../../../campaign/view.ts';
import { round } from '../../../plane.ts';
import { isTrader } from '../../../ships/sail.ts';
import { cruisingOf } from '../../../tables/cruising-tables.ts';
import { newsFor, type Board } from '../board.ts';
import { ambushFor, passingsOf } from './ambush.ts';
import { inHand, post } from './duties.ts';
import { oddsIn, oddsWanted, rows, windExpected } from './odds.ts';

export const LURKING_NM = 4;

function gatherOn(board: Board, report: ReportView, divisions: ForceView[]): void {
  const { world } = board;
  const { ships } = report;
  if (!ships) return;
  const isConvoy = ships.some(isTrader);
  const passings = passingsOf(board, report);
  const sent = divisions.flatMap((force) => {
    const ambush = ambushFor(board, force, passings);
    return ambush ? [{ force, ...ambush }] : [];
  });
  const odds = oddsIn(
    world,
    sent.map(({ force }) => force),
    ships,
    0,
  );
  // Any convoy is worth lying in wait for, since something may lag.
  if (!isConvoy && odds < oddsWanted(board)) return;
  for (const { force, position, dueHours } of sent) {
    const hours = dueHours + (isConvoy ? cruisingOf(world).gunboats.waitHours : 0);
    const windForce = windExpected(board, position, dueHours).force;
    post(
      board,
      force,
      { task: 'sally', position, beatNm: LURKING_NM, hours },
      { kind: 'lying in wait', report, hours: round(dueHours), windForce, odds },
    );
  }
}

export function mayPutOut(board: Board, force: ForceView): boolean {
  const { mostForce } = cruisingOf(board.world).gunboats;
  return windExpected(board, force.position).force <= mostForce;
}

export function gatherGunboats(board: Board): void {
  const divisions = inHand(board).filter((force) => rows(force) && mayPutOut(board, force));
  if (divisions.length === 0) return;
  for (const report of newsFor(board, null, cruisingOf(board.world).news.hours)) {
    gatherOn(
      board,
      report,
      divisions.filter((force) => board.free.includes(force)),
    );
  }
}
