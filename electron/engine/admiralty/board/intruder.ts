import type { Report, ShipCount } from '../../campaign/state.ts';
import type { ForceView, ReportView } from '../../campaign/view.ts';
import { isHomeward } from '../../campaign/force.ts';
import { DAY, HOUR } from '../../clock.ts';
import { ahead, distance, round } from '../../plane.ts';
import type { Duty } from '../books.ts';
import type { Stay } from '../reason.ts';
import type { Board } from './board.ts';
import { isArmoured, isCapital, isTorpedoCraft, strengthSeen, type Arm } from './forces.ts';
import { offCoastNm } from './waters.ts';

/** A force that has been sent within this of a report is already dealing with it. */
const SAME_AFFAIR_NM = 90;
/** Beyond this share of the way across, the enemy is too near home to be worth raising steam for. */
const OUR_SIDE = 0.65;

/** An enemy is staying once he has been heard of for so long within so many miles, this near the coast. */
export const LINGERING = { afterHours: 10, withinNm: 65, offCoastNm: 120 };

const REMEMBERED_MIN = 3 * DAY;
/** A course is for home if it makes good this share of each mile towards his own ports. */
const HOMEWARD_SHARE = 0.7;

/** What an admiralty makes of a fresh report, with the rest of its chart beside it. */
export interface Intruder {
  report: ReportView;
  /** Null if nobody has made them out. */
  ships: ShipCount[] | null;
  strength: number;
  /** In a war, near enough to the coast to be searched for. */
  isNear: boolean;
  isInshore: boolean;
  /** Null unless he seems to be keeping to one place. */
  stay: Stay | null;
}

function strengthIn({ world }: Board, { ships }: Report): number {
  return strengthSeen(world, ships ?? []);
}

function isNearCoast(board: Board, { position }: Report): boolean {
  const ownNm = offCoastNm(board, 'own', position);
  return ownNm <= LINGERING.offCoastNm && ownNm <= offCoastNm(board, 'enemy', position);
}

/** News comes seldom, so what is heard from near the coast is kept for longer than the chart shows it. */
export function remember(board: Board, news: readonly Report[]): void {
  const { ledger, view } = board;
  const kept = (ledger.remembered ?? []).filter(({ at }) => view.now - at <= REMEMBERED_MIN);
  for (const report of news.filter((each) => each.source !== 'agent' && isNearCoast(board, each))) {
    const isKnown = kept.some(
      (other) =>
        Math.abs(report.at - other.at) < LINGERING.afterHours * HOUR &&
        other.square === report.square &&
        strengthIn(board, other) >= strengthIn(board, report),
    );
    if (!isKnown) kept.push(report);
  }
  ledger.remembered = kept;
}

/** News from much the same place, over many hours, is of a force that is in no hurry to leave. */
function stayOf(board: Board, report: Report): Stay | null {
  const earlier = (board.ledger.remembered ?? []).filter(
    ({ at, position }) =>
      at <= report.at && distance(position, report.position) <= LINGERING.withinNm,
  );
  const hours = round((report.at - Math.min(report.at, ...earlier.map(({ at }) => at))) / HOUR);
  if (hours < LINGERING.afterHours) return null;
  // A lookout may have seen only a part of him, so the worst is believed.
  const [worst = report] = earlier.toSorted((a, b) => strengthIn(board, b) - strengthIn(board, a));
  return strengthIn(board, worst) > strengthIn(board, report) ? { hours, seen: worst } : { hours };
}

/** Whether he was last seen steering away from the coast, or had just done what he came for. */
export function isLeaving(board: Board, { report }: Intruder): boolean {
  const { source, position, courseDeg } = report;
  if (source === 'port under fire') return true;
  const later = ahead(position, courseDeg ?? 0, courseDeg === null ? 0 : SAME_AFFAIR_NM);
  return (
    offCoastNm(board, 'enemy', position) - offCoastNm(board, 'enemy', later) >
    SAME_AFFAIR_NM * HOMEWARD_SHARE
  );
}

/** Null for news from the enemy's own side of the sea. */
export function intruderIn(board: Board, report: ReportView): Intruder | null {
  const { world, tables } = board;
  const ownNm = offCoastNm(board, 'own', report.position);
  const hisNm = offCoastNm(board, 'enemy', report.position);
  if (ownNm / (ownNm + hisNm) > OUR_SIDE) return null;
  const isNear = world.scenario.scope === 'war' && isNearCoast(board, report);
  const stay = isNear ? stayOf(board, report) : null;
  const { ships } = stay?.seen ?? report;
  const strength = ships ? strengthSeen(world, ships) : tables.sally.vagueStrength;
  return { report, ships, strength, isNear, isInshore: ownNm <= tables.homeWatersNm, stay };
}

/** Which arms are worth sending. Battleships wait for heavy ships, or for a threat to the coast. */
export function armsAgainst({ world }: Board, { ships, isInshore }: Intruder): Arm[] {
  const isWar = world.scenario.scope === 'war';
  if (ships?.every(isTorpedoCraft)) return isInshore ? ['flotilla'] : [];
  if (!ships && isWar) return ['cruisers'];
  if (ships?.some(isInshore ? isArmoured : isCapital) === false) return ['cruisers'];
  return isInshore ? ['cruisers', 'battle', 'coast', 'flotilla'] : ['cruisers', 'battle'];
}

/** The forces that are out after him on this duty, with their consorts. */
export function sentAfter(
  { view, ledger }: Board,
  { report }: Intruder,
  task: Duty['task'],
): ForceView[] {
  const missions = Object.values(ledger.duties)
    .filter((duty) => duty.task === task)
    .filter(({ position }) => distance(position, report.position) <= SAME_AFFAIR_NM)
    .map(({ missionId }) => missionId);
  if (missions.length === 0) return [];
  return view.forces.filter(
    (force) =>
      missions.includes(ledger.duties[force.id]?.missionId ?? '') &&
      !force.inCompany &&
      !isHomeward(force),
  );
}
