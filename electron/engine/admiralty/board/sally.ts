import type { ForceView, ReportView } from '../../campaign/view.ts';
import { HOUR } from '../../clock.ts';
import { distance, round } from '../../plane.ts';
import { barHisReturn } from './alarm.ts';
import { isStrongerNavy, leastOddsOf, newsFor, type Board } from './board.ts';
import { challenge } from './challenge.ts';
import { armOf, hasBattleships, isCapital, totalStrength, withSteamUp } from './forces.ts';
import { harass, shadow } from './harassment.ts';
import {
  armsAgainst,
  intruderIn,
  isLeaving,
  remember,
  sentAfter,
  type Intruder,
} from './intruder.ts';
import { dispatch, partyOf } from './scheme.ts';
import { wayFor, type Way } from './ways.ts';

const SEARCH_HOURS = 4;

/** The nearest forces, until they are enough. If all would be too few, in a sortie cruisers go to shadow him. */
function muster(board: Board, intruder: Intruder, sent: ForceView[]): Way[] {
  const { report, ships, strength: theirs, isInshore } = intruder;
  const wanted = theirs * board.tables.sally.wantedOdds * leastOddsOf(board);
  const forces = withSteamUp(board, ...armsAgainst(board, intruder)).sort(
    (a, b) => distance(a.position, report.position) - distance(b.position, report.position),
  );
  const isWar = board.world.scenario.scope === 'war';
  // No way need be laid off, if all of them together would not do.
  const all = [...sent, ...forces];
  if (isWar && ships && totalStrength(all) < Math.min(wanted, theirs * leastOddsOf(board)))
    return [];
  const ways: Way[] = [];
  let strength = totalStrength(sent);
  for (const force of forces) {
    const isInCompany = ways.some(({ passage }) => passage.leader.port === force.port);
    if (strength >= wanted && !(isInCompany && ships === null)) continue;
    const way = wayFor(board, force, intruder);
    if (!way) continue;
    ways.push(way);
    strength += force.strength;
  }
  // No number of cruisers will stand up to battleships.
  const out = [...sent, ...ways.map(({ passage }) => passage.leader)];
  if (isWar && ships?.some(isCapital) && !out.some(hasBattleships)) return [];
  if (ships === null || strength >= wanted) return ways;
  // A war gives other chances, so only the stronger navy goes without a margin, and for its coast.
  if (strength >= theirs * leastOddsOf(board) && (!isWar || (isInshore && isStrongerNavy(board))))
    return ways;
  const shadowers = ways.filter(({ passage }) => armOf(passage.leader) === 'cruisers');
  return isWar || sent.length > 0 ? [] : shadowers.slice(0, 1);
}

function send(board: Board, report: ReportView, ways: Way[], odds: number | null): void {
  const strongestFirst = ways.toSorted(
    (a, b) => b.passage.leader.strength - a.passage.leader.strength,
  );
  for (const { passage, command, hours, base } of strongestFirst) {
    const { leader } = passage;
    if (!board.free.includes(leader)) continue;
    const consorts = ways
      .map((way) => way.passage.leader)
      .filter((force) => force !== leader && force.port === leader.port);
    const manner = { searchLine: true, stayHours: SEARCH_HOURS };
    const party = partyOf('sally', { ...passage, consorts }, command, manner);
    const reason = { kind: 'sallying', report, hours: round(hours), odds, base } as const;
    dispatch(board, party, report.position, reason).heard = report.at;
  }
}

/** Goes for a force that is on the move. Says whether enough are out after him, now or from before. */
function cutOff(board: Board, intruder: Intruder): boolean {
  const { report, ships, strength: theirs } = intruder;
  const sent = sentAfter(board, intruder, 'sally');
  const ways = muster(board, intruder, sent);
  const forces = ways.map(({ passage }) => passage.leader);
  if (ways.length === 0) return totalStrength(sent) >= theirs * leastOddsOf(board);
  send(board, report, ways, ships && round(totalStrength([...sent, ...forces]) / theirs, 2));
  return true;
}

function answerInWar(board: Board, intruder: Intruder): void {
  const { ships, stay, isNear, isInshore } = intruder;
  if (!ships) {
    if (stay || isInshore) challenge(board, intruder);
    return;
  }
  if (!stay && cutOff(board, intruder)) return;
  const isHeavy = ships.some(isCapital);
  const mayStay = stay !== null || (isNear && isHeavy && !isLeaving(board, intruder));
  if (!(mayStay && challenge(board, intruder))) harass(board, intruder);
  else if (isHeavy) shadow(board, intruder);
}

function weigh(board: Board, report: ReportView): void {
  const { world, view, tables } = board;
  const intruder = intruderIn(board, report);
  if (!intruder || intruder.strength < tables.sally.leastStrength) return;
  if (!intruder.stay && view.now - report.at > tables.sally.newsHours * HOUR) return;
  if (world.scenario.scope === 'war') answerInWar(board, intruder);
  else cutOff(board, intruder);
}

/** Each report is weighed once, as a reason to send forces out of port. */
export function sally(board: Board): void {
  const { world, ledger } = board;
  const news = newsFor(board, null, world.house.reports.keptHours);
  const weighed = new Set(ledger.weighed);
  const fresh = news.filter(({ id }) => !weighed.has(id));
  if (world.scenario.scope === 'war') remember(board, fresh);
  for (const report of fresh) {
    if (report.source === 'agent') barHisReturn(board, report);
    else weigh(board, report);
  }
  ledger.weighed = news.map(({ id }) => id);
}
