import type { Chart, Square } from '../chart/chart.ts';
import { HOUR, type Minute } from '../clock.ts';
import { ahead, distance, round, roundPoint, type Point } from '../plane.ts';
import type { Cup } from '../dice/cup.ts';
import { leaderOf } from './force.ts';
import { enterInLedger } from './news/ledger.ts';
import { isOfShipsAtSea, isOvertakenBy, type News } from './news/report.ts';
import { found, sideOf } from './sides.ts';
import type { Force, Report, ReportSource, Rulebook } from './state.ts';
import { copyOf, tell, type Umpire } from './umpire.ts';

export type { News };

/** News of this minute, with no details. */
export function newsAt(
  { chart, state }: Umpire,
  source: ReportSource,
  from: string | null,
  position: Point,
  errorNm: number,
): News {
  const where = { position, square: chart.squareAt(position), errorNm };
  return { source, from, at: state.now, ...where, ships: null, courseDeg: null, heldBy: null };
}

const WATERS_OF_SQUARES = new WeakMap<Chart, Map<Square, Point>>();

/** The water that is nearest to a square's centre. */
function waterOf(chart: Chart, square: Square): Point {
  const known = WATERS_OF_SQUARES.get(chart) ?? new Map<Square, Point>();
  const water =
    known.get(square) ?? chart.nearestSea(found(chart.centreOf(square), `square ${square}`));
  WATERS_OF_SQUARES.set(chart, known.set(square, water));
  return { ...water };
}

/** WIR-3: a signal gives away the square and the time, and no more. `of` is what was really there. */
export function newsOfSquare(
  umpire: Umpire,
  source: ReportSource,
  from: string | null,
  square: Square,
  of?: Force,
): News {
  const { chart } = umpire;
  const news = newsAt(umpire, source, from, waterOf(chart, square), chart.squareNm / 2);
  news.square = square;
  return of ? { cause: { of: of.id }, ...news } : news;
}

export function astrayFrom({ chart }: Umpire, cup: Cup, truth: Point, errorNm: number): Point {
  const astray = ahead(
    truth,
    cup.drawBetween('error bearing', 0, 360),
    cup.drawBetween('error', 0, errorNm),
  );
  return chart.nearestSea(roundPoint(astray));
}

/** A civilian's word of mouth: warships, somewhere about there. `truth` is where their force is. */
export function hearsay(
  umpire: Umpire,
  cup: Cup,
  source: ReportSource,
  from: string,
  truth: Point,
): News {
  const { state, house } = umpire;
  const errorNm = house.reports.hearsayErrorNm;
  const there = state.forces.filter(({ position }) => distance(position, truth) === 0);
  const seen = there.find((force) => !leaderOf(state, force));
  const news = newsAt(umpire, source, from, astrayFrom(umpire, cup, truth, errorNm), errorNm);
  return { cause: { of: seen?.id ?? null }, ...news };
}

/** The side has the report, and the umpire's ledger has what it came of. */
export function fileReport(umpire: Umpire, sideId: string, { cause, ...news }: News): Report {
  const side = sideOf(umpire.state, sideId);
  const report = { id: `report-${++side.serial}`, ...news };
  side.reports.push(report);
  const traced = copyOf({ side: sideId, report, cause: cause ?? null });
  enterInLedger(umpire, { kind: 'report-traced', ...traced });
  return report;
}

function isFollowed(umpire: Umpire, side: string, report: Report): boolean {
  return sideOf(umpire.state, side).reports.some(
    (earlier) =>
      earlier.source === report.source &&
      report.at - earlier.at < umpire.house.reports.urgentHours * HOUR &&
      isOvertakenBy(umpire, earlier, report),
  );
}

export function receiveReport(
  umpire: Umpire,
  side: string,
  news: News,
  haven: string | null = null,
): void {
  const report = fileReport(umpire, side, news);
  const whereabouts = umpire.chart.whereabouts(report.position);
  const stale = !isCurrent(umpire, report, umpire.state.now);
  const again =
    haven !== null && report.source === 'coast watch' && isFollowed(umpire, side, report);
  tell(umpire, [side], {
    kind: 'report-received',
    report,
    whereabouts,
    haven,
    stale,
    ...(again && { again }),
  });
}

/** WIR-6. */
export function deliverStories(umpire: Umpire): void {
  const { state } = umpire;
  const due = state.stories.filter(({ arrives }) => arrives <= state.now);
  if (due.length === 0) return;
  state.stories = state.stories.filter((story) => !due.includes(story));
  for (const { side, report, haven } of due) receiveReport(umpire, side, report, haven);
}

export function isCurrent({ house }: Rulebook, { at }: Report, now: Minute): boolean {
  return now - at < house.reports.keptHours * HOUR;
}

export function discardOldReports(umpire: Umpire): void {
  const { sides, now } = umpire.state;
  for (const side of sides) {
    const current = side.reports.filter((report) => isCurrent(umpire, report, now));
    if (current.length < side.reports.length) side.reports = current;
  }
}

/** WAR-1: reports spread out as they age. */
export function spreadOfNm({ house }: Rulebook, report: Report, now: Minute): number {
  const spreadKn = isOfShipsAtSea(report) ? house.reports.spreadKn : 0;
  return round(report.errorNm + (spreadKn * (now - report.at)) / HOUR);
}
