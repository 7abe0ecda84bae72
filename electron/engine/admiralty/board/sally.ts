import { briefOf } from '../../campaign/sides.ts';
import type { ForceView, ReportView } from '../../campaign/view.ts';
import { HOUR } from '../../clock.ts';
import { distance, lengthOf, round, type Point } from '../../plane.ts';
import { leastOddsOf, newsFor, type Board } from './board.ts';
import {
  armOf,
  hasCoalToDash,
  isArmoured,
  isCapital,
  isTorpedoCraft,
  PASSAGE_SHARE,
  strengthSeen,
  totalStrength,
  withSteamUp,
  type Arm,
} from './forces.ts';
import { actsOn, barHisReturn } from './alarm.ts';
import { dispatch, partyOf, passageOf, routeOf, type Passage } from './scheme.ts';
import { beyond, hisBaseFrom, hoursAlong, offCoastNm, offingOf } from './waters.ts';

const FULL_SPEED_KN = 30;
const STEP_NM = 15;
const SWEEP_NM = 50;
const SEARCH_HOURS = 4;
/** A force that has been sent within this of a report is already dealing with it. */
const SAME_AFFAIR_NM = 90;
/** Beyond this share of the way across, the enemy is too near home to be worth raising steam for. */
const OUR_SIDE = 0.65;

interface Way {
  passage: Passage;
  hours: number;
  /** The port that it would cut him off from. Null if it steers for the report itself. */
  base: string | null;
}

/** Which arms are worth sending. Battleships wait for heavy ships, or for a threat to the coast. */
function armsAgainst(board: Board, { ships, position }: ReportView): Arm[] {
  const isInshore = offCoastNm(board, 'own', position) <= board.tables.homeWatersNm;
  if (ships?.every(isTorpedoCraft)) return isInshore ? ['flotilla'] : [];
  if (!ships && board.world.scenario.scope === 'war') return ['cruisers'];
  const isHeavy = ships?.some(isInshore ? isArmoured : isCapital);
  if (isHeavy === false) return ['cruisers'];
  if (isInshore) return ['cruisers', 'battle', 'coast', 'flotilla'];
  return isHeavy || board.world.scenario.scope === 'sortie' ? ['cruisers', 'battle'] : ['cruisers'];
}

/** The way that he must go in the end: to where he is known to be bound, or else home. */
function hisWayOn(board: Board, { position }: ReportView): { track: Point[]; base: string } | null {
  const { chart, scenario } = board.world;
  const { enemyBoundFor } = briefOf(scenario, board.view.side.id);
  const port = hisBaseFrom(board, position);
  const goal = enemyBoundFor ?? (port && offingOf(board, port, board.tables.homeWatersNm / 2));
  const track = goal && chart.route(position, goal, { canal: false });
  return track ? { track, base: (enemyBoundFor ? null : port?.name) ?? scenario.gate.name } : null;
}

function wayFor(board: Board, force: ForceView, report: ReportView): Way | null {
  const { world, view, tables } = board;
  const { directHours, mostHours } = tables.sally;
  const by = (waypoints: Point[], base: string | null): Way | null => {
    const passage = passageOf(board, [force], waypoints.slice(0, 1), FULL_SPEED_KN);
    const hours = passage ? hoursAlong(board, passage.track, passage.speedKn) : Infinity;
    return passage && hours <= mostHours
      ? { passage: { ...passage, waypoints }, hours, base }
      : null;
  };
  const speedKn = force.bestSpeedKn * PASSAGE_SHARE;
  const ageHours = (view.now - report.at) / HOUR;
  const straightHours = distance(force.position, report.position) / speedKn;
  if (straightHours + ageHours <= directHours) {
    const nm = distance(force.position, report.position);
    const hasCoal = hasCoalToDash(board, force, { nm: nm + SWEEP_NM, speedKn }, nm);
    return hasCoal ? by([report.position], null) : null;
  }

  const his = straightHours <= 2 * mostHours ? hisWayOn(board, report) : null;
  if (!his) return null;
  for (let nm = 0; nm <= lengthOf(his.track); nm += STEP_NM) {
    const [point = report.position] = beyond(his.track, nm);
    // He is taken to spend a while on his errand, before he turns for home.
    const hisHours = nm / world.house.reports.assumedSpeedKn + directHours - ageHours;
    if (distance(force.position, point) / speedKn > hisHours) continue;
    return by([point, ...beyond(his.track, nm - SWEEP_NM).slice(0, 1)], his.base);
  }
  return null;
}

function alreadySent({ view, ledger }: Board, { position }: ReportView): number {
  const sent = view.forces.filter(({ id, order }) => {
    const duty = ledger.duties[id];
    const isBound = order.kind !== 'sail' || order.port === null;
    return duty?.task === 'sally' && isBound && distance(duty.position, position) <= SAME_AFFAIR_NM;
  });
  return totalStrength(sent);
}

/** The nearest forces, until they are enough. If all would be too few, in a sortie cruisers go to shadow him. */
function muster(board: Board, report: ReportView, theirs: number): Way[] {
  const { tables } = board;
  const sent = alreadySent(board, report);
  const wanted = theirs * tables.sally.wantedOdds * leastOddsOf(board);
  const forces = withSteamUp(board, ...armsAgainst(board, report)).sort(
    (a, b) => distance(a.position, report.position) - distance(b.position, report.position),
  );
  const ways: Way[] = [];
  let strength = sent;
  for (const force of forces) {
    const isInCompany = ways.some(({ passage }) => passage.leader.port === force.port);
    if (strength >= wanted && !(isInCompany && report.ships === null)) continue;
    const way = wayFor(board, force, report);
    if (!way) continue;
    ways.push(way);
    strength += force.strength;
  }
  if (report.ships === null || strength >= wanted) return ways;
  // A war gives other chances, so nothing is sent without a margin in hand.
  if (board.world.scenario.scope === 'war') return [];
  if (strength >= theirs * leastOddsOf(board)) return ways;
  const shadowers = ways.filter(({ passage }) => armOf(passage.leader) === 'cruisers');
  return sent > 0 ? [] : shadowers.slice(0, 1);
}

function send(board: Board, report: ReportView, ways: Way[], odds: number | null): void {
  const strongestFirst = ways.toSorted(
    (a, b) => b.passage.leader.strength - a.passage.leader.strength,
  );
  for (const { passage, hours, base } of strongestFirst) {
    const { leader } = passage;
    if (!board.free.includes(leader)) continue;
    const consorts = ways
      .map((way) => way.passage.leader)
      .filter((force) => force !== leader && force.port === leader.port);
    const command =
      base === null
        ? ({ kind: 'intercept', forceId: leader.id, reportId: report.id } as const)
        : ({ kind: 'sweep', ...routeOf(passage) } as const);
    const manner = { searchLine: true, stayHours: SEARCH_HOURS };
    const party = partyOf('sally', { ...passage, consorts }, command, manner);
    const reason = { kind: 'sallying', report, hours: round(hours), odds, base } as const;
    dispatch(board, party, report.position, reason).heard = report.at;
  }
}

function weigh(board: Board, report: ReportView): void {
  const { world, tables } = board;
  const [ownNm, hisNm] = (['own', 'enemy'] as const).map((holder) =>
    offCoastNm(board, holder, report.position),
  ) as [number, number];
  if (ownNm / (ownNm + hisNm) > OUR_SIDE) return;
  const theirs = report.ships ? strengthSeen(world, report.ships) : tables.sally.vagueStrength;
  const isVague = report.ships === null && world.scenario.scope === 'war';
  if (theirs < tables.sally.leastStrength || (isVague && ownNm > tables.homeWatersNm)) return;
  const ways = muster(board, report, theirs);
  if (ways.length === 0) return;

  const forces = ways.map(({ passage }) => passage.leader);
  if (isVague && !actsOn(board, report, forces)) return;
  const strength = alreadySent(board, report) + totalStrength(forces);
  send(board, report, ways, report.ships && round(strength / theirs, 2));
}

/** Each fresh report is weighed once, as a reason to send forces out of port. */
export function sally(board: Board): void {
  const { world, view, ledger, tables } = board;
  const fresh = newsFor(board, null, world.house.reports.keptHours).filter(
    ({ source, at }) => source === 'agent' || view.now - at <= tables.sally.newsHours * HOUR,
  );
  for (const report of fresh.filter(({ id }) => !ledger.weighed.includes(id))) {
    if (report.source === 'agent') barHisReturn(board, report);
    else weigh(board, report);
  }
  ledger.weighed = fresh.map(({ id }) => id);
}
