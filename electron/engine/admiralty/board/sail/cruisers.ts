/** WAR-2: what a force that is cruising under sail does about the news that has reached it. */
import type { ForceView, ReportView } from '../../../campaign/view.ts';
import { farthestClear } from '../../../campaign/navigation.ts';
import { ahead, bearingDeg, distance } from '../../../plane.ts';
import { isTrader } from '../../../ships/sail.ts';
import { cruisingOf } from '../../../tables/cruising-tables.ts';
import { decide, newsFor, sendHome, type Board } from '../board.ts';
import { PLAIN_SAIL_KN } from './duties.ts';
import { isGunboat, isSmall, LIGHT_AIRS, oddsIn, oddsWanted, windExpected } from './odds.ts';

/** A captain looks this far ahead for a failing wind. */
const CALM_AHEAD_HOURS = 6;

function newsNear(board: Board, force: ForceView, nm: number): ReportView[] {
  return newsFor(board, force, cruisingOf(board.world).news.hours).filter(
    ({ position }) => distance(position, force.position) <= nm,
  );
}

/** Small ships get an offing while there is still wind to do it with. A bold admiralty shaves it closer. */
function haulOff(board: Board, force: ForceView): boolean {
  const { world, temper } = board;
  const { id: forceId, position, order } = force;
  const windForce = windExpected(board, position, CALM_AHEAD_HOURS).force;
  if (!isSmall(force) || windForce > LIGHT_AIRS || order.kind === 'sail') return false;
  const berthNm = cruisingOf(world).gunboats.berthNm * temper.oddsFactor;
  const report = newsNear(board, force, berthNm).find(({ ships }) => ships?.some(isGunboat));
  if (!report) return false;
  const away = ahead(position, bearingDeg(report.position, position), berthNm);
  const waypoints = [farthestClear(world.chart, position, away)];
  const command = { kind: 'sail', forceId, waypoints, port: null, speedKn: PLAIN_SAIL_KN } as const;
  decide(board, force, command, { kind: 'hauling off', report, windForce });
  return true;
}

function oddsOn(board: Board, force: ForceView, { ships, position }: ReportView): number | null {
  return ships && oddsIn(board.world, [force], ships, windExpected(board, position).force);
}

/** A convoy's escort will not leave it, and gunboats cannot give chase. */
function withdraw(board: Board, force: ForceView): boolean {
  const leastOdds = oddsWanted(board);
  for (const report of newsNear(board, force, cruisingOf(board.world).news.dangerNm)) {
    const odds = oddsOn(board, force, report) ?? Infinity;
    const canChase = !report.ships?.some((ships) => isGunboat(ships) || isTrader(ships));
    if (!canChase || odds * board.world.house.admiralty.ignoreOdds >= leastOdds) continue;
    sendHome(board, force, { kind: 'outmatched', report, odds, leastOdds });
    return true;
  }
  return false;
}

function giveChase(board: Board, force: ForceView): void {
  const task = board.ledger.duties[force.id]?.task;
  if (force.order.kind !== 'patrol' || task === 'show the flag') return;
  const report = newsNear(board, force, cruisingOf(board.world).news.chaseNm).find(
    (each) =>
      each.at > (force.chased ?? -Infinity) &&
      each.heldBy !== force.id &&
      (task === 'hunt' || each.ships?.some(isTrader)) &&
      !each.ships?.some(isGunboat) &&
      (oddsOn(board, force, each) ?? 0) >= oddsWanted(board),
  );
  if (!report) return;
  const command = { kind: 'intercept', forceId: force.id, reportId: report.id } as const;
  decide(board, force, command, { kind: 'chasing', report });
}

export function steerCruiser(board: Board, force: ForceView): void {
  if (!haulOff(board, force) && !withdraw(board, force)) giveChase(board, force);
}
