import type { FactOf } from './events.ts';
import { fileReport } from './reports.ts';
import { newsOf } from './seams/news.ts';
import { sideOf } from './sides.ts';
import type { Force, Touch } from './state.ts';
import type { Umpire } from './umpire.ts';

type Occasion = FactOf<'signalled'>['about'];

export function signal(umpire: Umpire, force: Force, about: Occasion): void {
  newsOf(umpire).signal(umpire, force, about);
}

/** For a report that the force has just made. */
export function holderFor(umpire: Umpire, force: Force): string | null {
  return newsOf(umpire).keepsToItself(force) ? force.id : null;
}

/** WIR-3, WIR-4: a warship reports type and course, and her own admiralty always receives it. */
export function reportTouch(umpire: Umpire, force: Force, touch: Touch, about: Occasion): void {
  const { state, chart, house } = umpire;
  const side = sideOf(state, force.side);
  side.reports = side.reports.filter(
    (report) => report.id !== touch.reportId || newsOf(umpire).outlastsLater(report),
  );
  const { id } = fileReport(umpire, force.side, {
    source: 'sighting',
    from: force.name,
    at: touch.seenAt,
    position: touch.position,
    square: chart.squareAt(touch.position),
    errorNm: house.reports.sightingErrorNm,
    ships: touch.seen,
    courseDeg: touch.courseDeg,
    heldBy: holderFor(umpire, force),
    cause: { of: 'forceId' in touch.target ? touch.target.forceId : null, by: force.id },
  });
  touch.reportId = id;
  touch.reportedAt = state.now;
  signal(umpire, force, about);
}

/** Passes on what a silent force has kept to itself, and says whether there was anything. */
export function shareReports(
  { state }: Umpire,
  force: Force,
  heldBy: string | null = null,
): boolean {
  const held = sideOf(state, force.side).reports.filter((report) => report.heldBy === force.id);
  for (const report of held) report.heldBy = heldBy;
  return held.length > 0;
}
