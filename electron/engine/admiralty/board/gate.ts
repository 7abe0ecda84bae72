import { briefOf } from '../../campaign/sides.ts';
import { HOUR } from '../../clock.ts';
import { clamp, distance, lengthOf, round } from '../../plane.ts';
import { newsFor, type Board } from './board.ts';
import { isBusy, withSteamUp } from './forces.ts';
import { dispatch, hoursOn, partyOf, passageOf } from './scheme.ts';
import { beyond, lineAcross, offCoastNm } from './waters.ts';

const HASTE_KN = 20;
const IN_HAND = 1.4;
const LINE_NM = 30;
/** How far short of the gate's edge the line is set. */
const SHORT_NM = 20;
/** It waits this long after he is due. */
const GRACE_HOURS = 18;

/**
 * Where the enemy must pass one place, a report says little of his route but much of his time. So
 * the nearest squadron that can be there first falls back on that place, and leaves the chase to others.
 */
export function closeTheGate(board: Board): void {
  const { world, view, ledger, tables } = board;
  const { enemyBoundFor } = briefOf(world.scenario, view.side.id);
  if (!enemyBoundFor || Object.values(ledger.duties).some(({ task }) => task === 'gate')) return;
  const report = newsFor(board, null, world.house.admiralty.chaseAgeHours).find(
    ({ position }) => offCoastNm(board, 'enemy', position) > tables.homeWatersNm,
  );
  const way = report && world.chart.route(report.position, enemyBoundFor, { canal: false });
  if (!report || !way) return;

  const toGoNm = lengthOf(way) - view.gate.radiusNm - SHORT_NM;
  const [position = enemyBoundFor] = beyond(way, toGoNm);
  const dueInHours = toGoNm / world.house.reports.assumedSpeedKn - (view.now - report.at) / HOUR;
  const line = lineAcross(board, position, enemyBoundFor, LINE_NM);
  const atSea = board.free.filter((force) => force.operation !== null && !isBusy(force));
  const hunters = [...atSea, ...withSteamUp(board, 'cruisers')]
    .filter(({ strength }) => strength >= tables.sally.vagueStrength)
    .sort((a, b) => distance(a.position, position) - distance(b.position, position));
  for (const force of hunters) {
    const passage = passageOf(board, [force], [position], HASTE_KN);
    if (!passage || hoursOn(board, passage) > dueInHours) continue;
    // It goes no faster than it must, to keep its coal for the chase.
    const neededKn = Math.ceil((lengthOf(passage.track) / dueInHours) * IN_HAND);
    const speedKn = clamp(neededKn, world.house.coal.economicalKn, passage.speedKn);
    const command = { kind: 'patrol', forceId: force.id, waypoints: line, speedKn } as const;
    const manner = { searchLine: true, stayHours: dueInHours + GRACE_HOURS };
    const reason = { kind: 'closing the gate', report, dueInHours: round(dueInHours) } as const;
    dispatch(board, partyOf('gate', passage, command, manner), position, reason);
    return;
  }
}
