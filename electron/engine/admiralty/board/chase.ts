import { oddsAgainst } from '../../campaign/force.ts';
import { interceptionOf, meetingWith } from '../../campaign/interception.ts';
import { beatOf } from '../../campaign/sailing-orders.ts';
import { briefOf } from '../../campaign/sides.ts';
import type { ForceView, ReportView } from '../../campaign/view.ts';
import { HOUR } from '../../clock.ts';
import { distance, lengthOf, type Point } from '../../plane.ts';
import type { Duty } from '../books.ts';
import { decide, leastOddsOf, newsFor, type Board } from './board.ts';
import { armOf, hasCoalToDash, isArmoured, isCapital, isTorpedoCraft } from './forces.ts';
import { LINGERING } from './intruder.ts';
import { isBarred, offCoastNm } from './waters.ts';

/** The duties whose whole object is to meet the enemy. */
const SEEKING: readonly Duty['task'][] = [
  'scout',
  'fleet sweep',
  'cover',
  'sally',
  'challenge',
  'shadow',
  'night attack',
  'defend',
];
const SEARCH_HOURS = 4;
const PROLONGED_HOURS = 12;

function isWorthChasing(board: Board, force: ForceView, { ships, position }: ReportView): boolean {
  const arm = armOf(force);
  const task = board.ledger.duties[force.id]?.task;
  // A square and a time would only draw these off a search that covers it already.
  if (task === 'shadow' || task === 'night attack') return ships?.some(isArmoured) ?? false;
  if (task === 'challenge' && ships === null) return false;
  if (arm === 'flotilla' && offCoastNm(board, 'own', position) > board.tables.homeWatersNm)
    return false;
  // In a war, most vague news is of patrols and pickets, and only cruisers go to look.
  if (ships === null) return arm === 'cruisers' || board.world.scenario.scope === 'sortie';
  if (ships.every(isTorpedoCraft) && arm !== 'flotilla') return false;
  // Battleships cannot catch cruisers, unless these are being led to them.
  const isTrap = task === 'cover';
  if (force.ships.some(isCapital) && !ships.some(isTrap ? isArmoured : isCapital)) return false;
  // In a sortie cruisers go to shadow what they cannot fight. Any other force stays out of its way.
  const mayShadow =
    arm === 'cruisers' && force.operation !== null && board.world.scenario.scope === 'sortie';
  return mayShadow || oddsAgainst(board.world, force.strength, ships) >= leastOddsOf(board);
}

function fromBeatNm(force: ForceView, point: Point): number {
  return Math.min(...beatOf(force).map((turn) => distance(turn, point)));
}

/** A force on routine duty stays near its beat, and so does one that guards the enemy's goal. */
function strays({ world }: Board, force: ForceView, meeting: Point): boolean {
  if (beatOf(force).length === 0) return false;
  const { routineReachNm } = world.house.admiralty;
  const { enemyBoundFor } = briefOf(world.scenario, force.side);
  const isLastLine = enemyBoundFor !== null && fromBeatNm(force, enemyBoundFor) <= routineReachNm;
  return (force.operation === null || isLastLine) && fromBeatNm(force, meeting) > routineReachNm;
}

/** Vague news from the enemy's own waters is of his patrols, and ships seen under his guns are safe. */
function isInHisWaters(board: Board, { position, ships }: ReportView): boolean {
  return offCoastNm(board, 'enemy', position) < board.tables.homeWatersNm * (ships ? 0.5 : 1);
}

/** Heavy ships off the coast are worth a long run, and so is any news of them to the port's own guard. */
function threatensCoast(board: Board, { position, ships }: ReportView, duty?: Duty): boolean {
  const ownNm = offCoastNm(board, 'own', position);
  if (duty?.task === 'defend' && ownNm <= LINGERING.offCoastNm) return true;
  return ownNm <= board.tables.homeWatersNm && (ships?.some(isCapital) ?? false);
}

/** A force that is out to find the enemy steers for the newest report that it can reach in time. */
export function chase(board: Board, force: ForceView): boolean {
  const { world, view, ledger, tables } = board;
  const { chaseAgeHours, chaseMostHours, newCourseNm } = world.house.admiralty;
  const duty = ledger.duties[force.id];
  if (beatOf(force).length === 0 && !(duty && SEEKING.includes(duty.task))) return false;
  // Where he is bound is anybody's guess in a war, so old news is soon worthless.
  const isBound = briefOf(world.scenario, force.side).enemyBoundFor !== null;
  const ageHours = isBound ? chaseAgeHours : tables.sally.directHours;
  const isTooFar = ({ position }: ReportView, hours: number): boolean =>
    !isBound && distance(force.position, position) > force.bestSpeedKn * hours * 1.5;

  const [steeredFor] = force.order.kind === 'intercept' ? force.order.waypoints : [];
  for (const report of newsFor(board, force, ageHours)) {
    const isNew = report.at > Math.max(force.chased ?? -Infinity, duty?.heard ?? -Infinity);
    // The force at the gate leaves it only for ships that are in sight of a friend.
    if (duty?.task === 'gate' && report.source !== 'sighting') continue;
    if (!isNew || isTooFar(report, Math.max(chaseMostHours, tables.sally.directHours))) continue;
    if (!isWorthChasing(board, force, report)) continue;
    const isThreat = threatensCoast(board, report, duty);
    const mostHours = isBound || isThreat ? chaseMostHours : tables.sally.directHours;
    if (isTooFar(report, mostHours) || isInHisWaters(board, report)) continue;
    const hoped = meetingWith(world, force, report, view.now);
    if (hoped.hours === null || hoped.hours > mostHours) continue;
    const { waypoints, hours, speedKn } = interceptionOf(world, force, report, view.now, hoped);
    const [meeting] = waypoints;
    if (!meeting || hours === null) continue;
    if (isBarred(board, [force.position, meeting]) || (!isThreat && strays(board, force, meeting)))
      continue;
    const dash = { nm: lengthOf([force.position, ...waypoints]), speedKn };
    if (!hasCoalToDash(board, force, dash, offCoastNm(board, 'own', meeting))) continue;
    // News that only bears out the present course calls for no new order.
    const nearEnoughNm = isBound ? newCourseNm : newCourseNm / 3;
    if (steeredFor && distance(steeredFor, meeting) < nearEnoughNm) return false;
    const command = { kind: 'intercept', forceId: force.id, reportId: report.id } as const;
    decide(board, force, command, { kind: 'chasing', report });
    if (duty) {
      duty.position = meeting;
      // A hot scent keeps it out a little longer, but only once.
      if (!duty.prolonged && duty.until < view.now + (hours + SEARCH_HOURS) * HOUR) {
        Object.assign(duty, { until: duty.until + PROLONGED_HOURS * HOUR, prolonged: true });
      }
    }
    return true;
  }
  return false;
}
