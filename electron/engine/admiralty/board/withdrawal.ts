import { oddsAgainst } from '../../campaign/force.ts';
import { beatOf } from '../../campaign/sailing-orders.ts';
import type { ForceView } from '../../campaign/view.ts';
import { HOUR } from '../../clock.ts';
import { distance, round } from '../../plane.ts';
import type { Duty } from '../books.ts';
import type { Reason } from '../reason.ts';
import { leastOddsOf, newsFor, sendHome, type Board } from './board.ts';
import { armOf, worstHurt } from './forces.ts';
import { isGathering } from './scheme.ts';

const WATCHING: readonly (Duty['task'] | undefined)[] = ['sally', 'shadow', 'night attack'];

/** Cruisers on the watch are there to see what they cannot fight, and bait to be seen by it. */
function isMeantToMeet({ ledger }: Board, force: ForceView): boolean {
  const task = ledger.duties[force.id]?.task;
  const watching = beatOf(force).length > 0 || WATCHING.includes(task);
  return task === 'bait' || (watching && ['cruisers', 'flotilla'].includes(armOf(force)));
}

function badOdds(board: Board, force: ForceView): Reason | null {
  const { world, view, ledger, tables } = board;
  if (isMeantToMeet(board, force)) return null;
  const { newsHours, withinNm } = tables.withdrawal;
  const near = newsFor(board, force, newsHours).filter(
    ({ ships, position }) => ships && distance(position, force.position) <= withinNm,
  );
  if (near.length === 0) return null;
  const duty = ledger.duties[force.id];
  const isGathered = isGathering(board, force);
  // Forces that are on their way to meet each other knew the odds when they sailed.
  const isToJoin = (id: string): boolean =>
    isGathered && ledger.duties[id]?.missionId === duty?.missionId;
  const friends = view.forces.filter(
    ({ id, port, pool, inCompany, position }) =>
      port === null &&
      pool === null &&
      !inCompany &&
      (distance(position, force.position) <= withinNm || isToJoin(id)),
  );
  const strength = friends.reduce((total, friend) => total + friend.strength, 0);
  const leastOdds = round(leastOddsOf(board), 2);
  for (const report of near) {
    const odds = oddsAgainst(world, strength, report.ships ?? []);
    if (odds < leastOdds) return { kind: 'outmatched', report, odds, leastOdds };
  }
  return null;
}

function damage({ temper }: Board, force: ForceView): Reason | null {
  const { ship, damage } = worstHurt(force);
  if (damage <= temper.mostDamage) return null;
  const [damagePct, mostPct] = [Math.ceil(damage * 100), round(temper.mostDamage * 100)];
  return { kind: 'damaged', ship, damagePct, mostPct };
}

function timeUp({ ledger, view }: Board, { id }: ForceView): Reason | null {
  const duty = ledger.duties[id];
  const isClosed = (directiveId: string): boolean =>
    !view.war.directives.some(({ id }) => id === directiveId);
  if (duty?.directiveId !== undefined && isClosed(duty.directiveId))
    return { kind: 'objective closed' };
  if (!duty || view.now < duty.until) return null;
  return { kind: 'relieved', hoursOut: round((view.now - duty.since) / HOUR) };
}

/** Calls a force home if it is hurt, outmatched or overdue. Says whether it has. */
export function withdraw(board: Board, force: ForceView): boolean {
  // In a sortie there is no tomorrow to save a ship for, and an operation has its own breaking point.
  const husbanded = board.world.scenario.scope === 'war';
  const reason =
    (husbanded ? damage(board, force) : null) ?? badOdds(board, force) ?? timeUp(board, force);
  if (reason) sendHome(board, force, reason);
  return reason !== null;
}
