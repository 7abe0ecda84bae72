import { distance } from '../../plane.ts';
import { forceOf } from '../force.ts';
import { isOfShipsAtSea } from '../news/report.ts';
import { isCurrent } from '../reports.ts';
import { sideOf } from '../sides.ts';
import type { Report } from '../state.ts';
import type { Seen } from '../view.ts';
import { ambushesOf } from './ambushes.ts';
import {
  chasesOf,
  coversOf,
  freshScentFor,
  recallsOf,
  respondersTo,
  sortiesOf,
  type Responder,
} from './answers.ts';
import { workFor } from './counsel.ts';
import { coalingsFor } from './no-return.ts';
import { WORKS, type Offer } from './offer.ts';
import type { Stop } from './stop.ts';

export interface StopView extends Stop {
  responders: Responder[];
  /** The report that it is about. */
  reportId: string | null;
  offers: Offer[];
}

const CALLING_FOR_A_FORCE: readonly Stop['cause'][] = ['report', 'sighting', 'shelled'];
/** A report is taken to be of the same news if it lies this near: half a square's diagonal. */
const SAME_PLACE_NM = 43;
const MOST_OFFERS = 5;

/** A force that has sighted the enemy may lie many miles from him. */
function reportOf(world: Seen, { side, cause, kind, force, position }: Stop): Report | undefined {
  const { state } = world;
  if (position === null || !CALLING_FOR_A_FORCE.includes(cause)) return undefined;
  const reports = sideOf(state, side).reports.filter(
    (report) => isOfShipsAtSea(report) && isCurrent(world, report, state.now),
  );
  const own = reports.findLast(({ source, from }) => source === 'sighting' && from === force?.name);
  if (kind === 'enemy-sighted' && own) return own;
  const within = (nm: number): Report | undefined =>
    reports.findLast((report) => distance(report.position, position) <= nm);
  return within(0) ?? within(SAME_PLACE_NM);
}

function answersTo(world: Seen, { side, cause }: Stop, report: Report): Offer[] {
  if (report.heldBy !== null) return [];
  const recalls = cause === 'sighting' ? [] : recallsOf(world, side, report);
  if (report.source === 'agent') return [...recalls, ...sortiesOf(world, side, report)];
  const ambushes = ambushesOf(world, side, report);
  const chases = chasesOf(world, side, report).filter(
    (chase) => !ambushes.some(({ forceId }) => forceId === chase.forceId),
  );
  return [...coversOf(world, side, report), ...ambushes, ...chases, ...recalls];
}

/** The first choice for each kind of work. */
function oneOfEach(offers: readonly Offer[]): Offer[] {
  return offers.filter(({ aim }, place) => offers[place - 1]?.aim !== aim);
}

function workOf(world: Seen, { side, cause, kind, force, work }: Stop): Offer[] {
  if (work) return workFor(world, side, [work]);
  if (kind === 'convoy-introduced') return workFor(world, side, ['escort']);
  if (kind === 'convoy-beset') return workFor(world, side, ['escort']).slice(0, 1);
  if (cause === 'mines') return workFor(world, side, ['sweep mines']);
  if (cause === 'lull' || cause === 'home') return oneOfEach(workFor(world, side, WORKS));
  const own = force && forceOf(world.state, force.id);
  if (own && cause === 'coal') return coalingsFor(world, own);
  if (own && kind === 'arrived') return freshScentFor(world, own);
  return own && cause === 'ready' ? oneOfEach(workFor(world, side, WORKS, own)) : [];
}

/** The offers are worked out afresh, so that each goes once it has been taken. */
export function stopViewOf(world: Seen, stop: Stop): StopView {
  const { side, cause, position } = stop;
  const wanted = position !== null && CALLING_FOR_A_FORCE.includes(cause);
  const report = reportOf(world, stop);
  const offers = [...(report ? answersTo(world, stop, report) : []), ...workOf(world, stop)];
  return {
    responders: wanted ? respondersTo(world, side, position) : [],
    reportId: report?.id ?? null,
    offers: offers.slice(0, MOST_OFFERS),
    ...stop,
  };
}
