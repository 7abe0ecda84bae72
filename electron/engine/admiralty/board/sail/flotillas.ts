/** WAR-2: gunboats wait at the narrows for word of the enemy, and for the wind to fail him. */
import { passageSpeedKn } from '../../../campaign/force.ts';
import { allowedTo } from '../../../campaign/navigation.ts';
import type { ForceView, ReportView } from '../../../campaign/view.ts';
import { HOUR } from '../../../clock.ts';
import { bearingDeg, distance, round, turnDeg, type Point } from '../../../plane.ts';
import { isTrader } from '../../../ships/sail.ts';
import { cruisingOf } from '../../../tables/cruising-tables.ts';
import { newsFor, type Board } from '../board.ts';
import { inHand, post, rowingNm } from './duties.ts';
import { lanesOf, MARK_NM } from './lanes.ts';
import { isGunboat, LIGHT_AIRS, oddsIn, oddsWanted, rows, windExpected } from './odds.ts';

export const LURKING_NM = 4;
/** What a convoy is supposed to make good. */
const CONVOY_KN = 2.5;
/** No ambush is laid farther ahead of a report. */
export const AHEAD_NM = 70;
const ON_THE_LANE_NM = 12;
const ABEAM_DEG = 90;

/** Where the enemy should come, and in how many hours. */
interface Passing {
  position: Point;
  dueHours: number;
}

function passingsOf(board: Board, { position, courseDeg, at }: ReportView): Passing[] {
  const ageHours = (board.view.now - at) / HOUR;
  return lanesOf(board, 'enemy').flatMap((lane) => {
    const offNm = lane.map((mark) => distance(mark, position));
    const nearest = offNm.indexOf(Math.min(...offNm));
    const [here, next] = lane.slice(nearest);
    if (!here || !next || distance(here, position) > ON_THE_LANE_NM) return [];
    const isAgainst =
      courseDeg !== null && Math.abs(turnDeg(courseDeg, bearingDeg(here, next))) > ABEAM_DEG;
    if (isAgainst) return [];
    return lane
      .slice(nearest, nearest + AHEAD_NM / MARK_NM)
      .map((mark, ahead) => ({
        position: mark,
        dueHours: (ahead * MARK_NM) / CONVOY_KN - ageHours,
      }));
  });
}

/** The first of these places that a division can be at in time, with a wind that it can work in. */
function ambushFor(board: Board, force: ForceView, passings: Passing[]): Passing | undefined {
  const { world } = board;
  const { mostForce, reachNm } = cruisingOf(world).gunboats;
  const rowingKn = passageSpeedKn(world, force.ships);
  return passings.find(({ position, dueHours }) => {
    const straightNm = distance(force.position, position);
    if (straightNm > reachNm || straightNm / rowingKn > dueHours) return false;
    if (windExpected(board, position, dueHours).force > mostForce) return false;
    return (
      allowedTo(world, force, position) === position && rowingNm(board, force, position) !== null
    );
  });
}

/** A ship that is becalmed will be where she was seen, for as long as the calm holds. */
function whereBecalmed(board: Board, { position }: ReportView): Passing[] {
  const isCalmIn = (hours: number): boolean =>
    windExpected(board, position, hours).force <= LIGHT_AIRS;
  const dueHours = [8, 4].find(isCalmIn);
  return dueHours !== undefined && isCalmIn(0) ? [{ position, dueHours }] : [];
}

function gatherOn(board: Board, report: ReportView, divisions: ForceView[]): void {
  const { world } = board;
  const { ships } = report;
  if (!ships || ships.some(isGunboat)) return;
  const isConvoy = ships.some(isTrader);
  const passings = [
    ...whereBecalmed(board, report),
    ...(isConvoy ? passingsOf(board, report) : []),
  ];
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
