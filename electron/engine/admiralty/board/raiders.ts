import { rangeAtNm } from '../../campaign/supply.ts';
import { oddsAgainst } from '../../campaign/force.ts';
import type { ForceView, ReportView } from '../../campaign/view.ts';
import { HOUR } from '../../clock.ts';
import {
  ahead,
  bearingDeg,
  distance,
  lengthOf,
  nearestOnLeg,
  round,
  turnDeg,
  type Point,
} from '../../plane.ts';
import type { Reason } from '../reason.ts';
import { decide, newsFor, sendHome, type Board } from './board.ts';
import { wayOf } from './waters.ts';

/** A detour clears the danger by this much more than it must, so that one is enough. */
const BERTH = 1.3;
/** A raider whose way out begins this far off the gate's bearing has the land between them. */
const EMBAYED_DEG = 35;
const EMBAYED_NM = 40;

function dangersTo(board: Board, force: ForceView): ReportView[] {
  const { chaseAgeHours, ignoreOdds } = board.world.house.admiralty;
  return newsFor(board, force, chaseAgeHours / 2).filter(
    ({ ships }) => ships === null || oddsAgainst(board.world, force.strength, ships) < ignoreOdds,
  );
}

/** A point abeam of the danger, on whichever hand the leg already passes it. */
function detourRound({ world }: Board, from: Point, to: Point, danger: Point): Point | undefined {
  const { chart, house } = world;
  const courseDeg = bearingDeg(from, to);
  const awayDeg = turnDeg(courseDeg, bearingDeg(from, danger)) > 0 ? -90 : 90;
  return [awayDeg, -awayDeg]
    .map((abeamDeg) => ahead(danger, courseDeg + abeamDeg, house.admiralty.dangerNm * BERTH))
    .find((point) => chart.isClear(from, point) && distance(point, to) < distance(from, to));
}

/** Why a raider should stop trying: the gate is out of reach, or she has been driven into a gulf. */
function whyGiveUp(board: Board, force: ForceView): Reason | null {
  const { world, view } = board;
  const { position, ships, bestSpeedKn } = force;
  const way = wayOf(board, position, view.gate.position) ?? [];
  const toGoNm = round(lengthOf(way) - view.gate.radiusNm);
  const byCoalNm = round(rangeAtNm(world, ships, world.house.coal.economicalKn));
  if (byCoalNm < toGoNm)
    return { kind: 'out of reach', lacking: 'coal', toGoNm, reachNm: byCoalNm };
  const byTimeNm = round((((view.ends ?? Infinity) - view.now) / HOUR) * bestSpeedKn);
  if (byTimeNm < toGoNm)
    return { kind: 'out of reach', lacking: 'time', toGoNm, reachNm: byTimeNm };

  const headland = way.find((turn) => distance(position, turn) > EMBAYED_NM) ?? view.gate.position;
  const offDeg = turnDeg(bearingDeg(position, view.gate.position), bearingDeg(position, headland));
  if (Math.abs(offDeg) < EMBAYED_DEG) return null;
  const report = dangersTo(board, force).find(
    (each) => each.ships && distance(each.position, headland) < distance(position, headland),
  );
  return report ? { kind: 'cornered', report, toGoNm } : null;
}

/** The way on to the gate, if it should change: round a fresh report, or past a point now astern. */
function betterWay(
  board: Board,
  force: ForceView,
  waypoints: Point[],
): { waypoints: Point[]; reason: Reason } | null {
  const { position } = force;
  const gate = board.view.gate.position;
  const [next] = waypoints;
  const isAstern = (point: Point): boolean => distance(point, gate) > distance(position, gate);
  if (!next || (isAstern(next) && board.world.chart.isClear(position, waypoints[1] ?? gate))) {
    const onward = waypoints.filter((point) => !isAstern(point));
    return { waypoints: onward.length > 0 ? onward : [gate], reason: { kind: 'driven off' } };
  }
  const { dangerNm } = board.world.house.admiralty;
  const report = dangersTo(board, force).find(
    (each) =>
      [position, next].every((end) => distance(end, each.position) > dangerNm) &&
      distance(nearestOnLeg(each.position, position, next), each.position) < dangerNm / 2,
  );
  const detour = report && detourRound(board, position, next, report.position);
  if (!detour || isAstern(detour)) return null;
  return { waypoints: [detour, ...waypoints], reason: { kind: 'avoiding', report } };
}

/** A raider makes for the gate while it can, and gives a berth to any fresh report across its way. */
export function steerRaider(board: Board, force: ForceView): void {
  const { id: forceId, order, speedKn, port } = force;
  // One that has been driven back into port stays there.
  if (port !== null) return;
  const lostCause = whyGiveUp(board, force);
  if (lostCause) {
    sendHome(board, force, lostCause);
    return;
  }
  const way = betterWay(board, force, order.kind === 'sail' ? order.waypoints : []);
  if (!way) return;
  const { waypoints, reason } = way;
  const route = { forceId, waypoints, speedKn };
  if (board.view.war.atlantic.open) decide(board, force, { kind: 'break out', ...route }, reason);
  else decide(board, force, { kind: 'sail', port: null, ...route }, reason);
}
