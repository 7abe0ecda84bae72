import type { SideCommand } from '../../campaign/direction.ts';
import { briefOf } from '../../campaign/sides.ts';
import type { ForceView } from '../../campaign/view.ts';
import { HOUR } from '../../clock.ts';
import { distance, lengthOf, type Point } from '../../plane.ts';
import type { Board } from './board.ts';
import { hasCoalToDash, PASSAGE_SHARE } from './forces.ts';
import type { Intruder } from './intruder.ts';
import { hoursOn, passageOf, routeOf, type Passage } from './scheme.ts';
import { beyond, hisBaseFrom, lineAcross, middleOf, offingOf } from './waters.ts';

const FULL_SPEED_KN = 30;
/** A search may be long, so it is not made at the top of the engines' power. */
const SEARCH_KN = 16;
const MOST_HOURS_TO_SEARCH = 30;
const STEP_NM = 15;
const SWEEP_NM = 50;

/** How one force could come up with an intruder. */
export interface Way {
  passage: Passage;
  command: SideCommand;
  hours: number;
  /** The port that it would cut him off from. Null if it steers for the report itself. */
  base: string | null;
}

/** The way that he must go in the end: to where he is known to be bound, or else home. */
export function hisWayOn(board: Board, position: Point): { track: Point[]; base: string } | null {
  const { chart, scenario } = board.world;
  const { enemyBoundFor } = briefOf(scenario, board.view.side.id);
  const port = hisBaseFrom(board, position);
  const goal = enemyBoundFor ?? (port && offingOf(board, port, board.tables.homeWatersNm / 2));
  const track = goal && chart.route(position, goal, { canal: false });
  return track ? { track, base: (enemyBoundFor ? null : port?.name) ?? scenario.gate.name } : null;
}

/** Through the place, along the coast each way from it, and back through it. */
export function searchOf(board: Board, position: Point): Point[] {
  const line = lineAcross(board, position, middleOf(board.world.chart), SWEEP_NM);
  return [position, ...line, position];
}

function sweeping(passage: Passage, hours: number, base: string | null): Way | null {
  if (lengthOf([passage.leader.position, ...passage.waypoints]) < STEP_NM) return null;
  return { passage, command: { kind: 'sweep', ...routeOf(passage) }, hours, base };
}

function dashTo(board: Board, force: ForceView, place: Point): Passage | null {
  const passage = passageOf(board, [force], [place], FULL_SPEED_KN);
  return passage && hoursOn(board, passage) <= board.tables.sally.mostHours ? passage : null;
}

function straightAt(board: Board, force: ForceView, { report }: Intruder): Way | null {
  const nm = distance(force.position, report.position);
  const dash = { nm: nm + SWEEP_NM, speedKn: force.bestSpeedKn * PASSAGE_SHARE };
  const passage = hasCoalToDash(board, force, dash, nm) && dashTo(board, force, report.position);
  if (!passage) return null;
  const command = { kind: 'intercept', forceId: force.id, reportId: report.id } as const;
  return { passage, command, hours: hoursOn(board, passage), base: null };
}

function acrossHisWay(board: Board, force: ForceView, { report }: Intruder): Way | null {
  const { world, view, tables } = board;
  const his = hisWayOn(board, report.position);
  if (!his) return null;
  // He is taken to spend a while on his errand, before he turns for home.
  const startHours = tables.sally.directHours - (view.now - report.at) / HOUR;
  for (let nm = 0; nm <= lengthOf(his.track); nm += STEP_NM) {
    const [point = report.position] = beyond(his.track, nm);
    const ownHours = distance(force.position, point) / (force.bestSpeedKn * PASSAGE_SHARE);
    if (ownHours > nm / world.house.reports.assumedSpeedKn + startHours) continue;
    const passage = dashTo(board, force, point);
    const waypoints = [point, ...beyond(his.track, nm - SWEEP_NM).slice(0, 1)];
    return passage && sweeping({ ...passage, waypoints }, hoursOn(board, passage), his.base);
  }
  return null;
}

export function searchFor(board: Board, force: ForceView, { report }: Intruder): Way | null {
  if (distance(force.position, report.position) / SEARCH_KN > MOST_HOURS_TO_SEARCH) return null;
  const passage = passageOf(board, [force], searchOf(board, report.position), SEARCH_KN);
  const out = passage && passageOf(board, [force], [report.position], passage.speedKn);
  if (!out || hoursOn(board, out) > MOST_HOURS_TO_SEARCH) return null;
  return sweeping(passage, hoursOn(board, out), null);
}

/** A search if he is staying, a dash if he is near, and otherwise a place on his way home. */
export function wayFor(board: Board, force: ForceView, intruder: Intruder): Way | null {
  const { view, tables } = board;
  const { report, stay } = intruder;
  if (stay) return searchFor(board, force, intruder);
  const hours = distance(force.position, report.position) / (force.bestSpeedKn * PASSAGE_SHARE);
  if (hours + (view.now - report.at) / HOUR <= tables.sally.directHours) {
    return straightAt(board, force, intruder);
  }
  return hours <= 2 * tables.sally.mostHours ? acrossHisWay(board, force, intruder) : null;
}

/** The ways of those of these forces that have one, the soonest first. */
export function waysFor(
  board: Board,
  forces: readonly ForceView[],
  intruder: Intruder,
  wayOf = wayFor,
): Way[] {
  return forces
    .flatMap((force) => wayOf(board, force, intruder) ?? [])
    .sort((a, b) => a.hours - b.hours);
}
