import type {
  Command,
  ForceCommand,
  ForceView,
  Minute,
  Point,
  View,
} from '../../electron/api/types.ts';
import { interceptBy } from '../signals/chase.ts';
import { PURPOSES, type Purpose } from './purposes.ts';

/** An order that is being drawn up, and has not been given yet. */
export interface Draft {
  forceId: string;
  /** It lapses when the clock moves. */
  at: Minute;
  purpose: Purpose;
  waypoints: Point[];
  /** To be entered, or bombarded. */
  port: string | null;
  /** The force to be met or escorted, or the report to be followed up. */
  subjectId: string | null;
  speedKn: number;
  sailAt: Minute | null;
  /** At anchor. */
  hours: number | null;
  atDawn: boolean;
  town: boolean;
  merge: boolean;
  /** False while it differs from the force's present order only in speed. */
  rerouted: boolean;
}

export const FRESH = {
  purpose: 'sail',
  waypoints: [],
  port: null,
  subjectId: null,
  sailAt: null,
  hours: null,
  atDawn: false,
  town: false,
  merge: true,
} satisfies Partial<Draft>;

function termsOf({ order }: ForceView): Partial<Draft> {
  if (order.kind === 'patrol') return { purpose: 'patrol' };
  if (order.kind !== 'sail') return {};
  const { task, port } = order;
  switch (task?.kind) {
    case undefined:
    case 'shadow':
      return { port };
    case 'bombard':
      return {
        purpose: task.kind,
        port: task.port,
        town: task.town,
        atDawn: task.notBefore !== null,
      };
    case 'anchor':
      return { purpose: task.kind, hours: task.hours };
    case 'rendezvous':
      return { purpose: task.kind, subjectId: task.withId, merge: task.merge };
    default:
      return { purpose: task?.kind ?? 'sail' };
  }
}

/** The force's present order, ready to be changed. */
export function draftOf(force: ForceView, { now, war }: View): Draft {
  const { id, order, speedKn, bestSpeedKn } = force;
  const terms = war.atlantic.outward.includes(id)
    ? { purpose: 'break out' as const }
    : termsOf(force);
  const { waypoints = [], sailsAt = now } = 'waypoints' in order ? order : {};
  const draft: Draft = {
    ...FRESH,
    ...terms,
    forceId: id,
    at: now,
    speedKn: Math.max(1, Math.min(speedKn, Math.floor(bestSpeedKn))),
    rerouted: false,
  };
  return {
    ...draft,
    waypoints: draft.port === null ? waypoints : waypoints.slice(0, -1),
    sailAt: sailsAt > now && !draft.atDawn ? sailsAt : null,
  };
}

/** Nothing has been drawn on the chart. */
export function isUndrawn({ waypoints, port }: Draft): boolean {
  return waypoints.length === 0 && port === null;
}

/** There is not yet enough of it to be an order. */
export function isBlank(draft: Draft, force: Pick<ForceView, 'port'>): boolean {
  const { purpose, port, subjectId, waypoints } = draft;
  switch (PURPOSES[purpose].needs) {
    case 'a route':
      return isUndrawn(draft);
    case 'a place':
      return isUndrawn(draft) && force.port !== null;
    case 'a port':
      return port === null;
    case 'a force and a place':
      return subjectId === null || waypoints.length === 0;
    case 'a force':
    case 'a report':
      return subjectId === null;
    case 'nothing':
      return false;
  }
}

/** The order whose route the navigator is to reckon. A breakout is reckoned as a passage to the gate. */
export function passageOf(
  draft: Draft,
  { gate }: Pick<View, 'gate'>,
  topRowNm: number,
): ForceCommand {
  const { forceId, purpose, waypoints, port, speedKn, hours, town, atDawn, merge } = draft;
  if (!draft.rerouted) return { kind: 'speed', forceId, speedKn };
  const route = {
    forceId,
    waypoints,
    speedKn,
    ...(draft.sailAt !== null && { sailAt: draft.sailAt }),
  };
  const subjectId = draft.subjectId ?? '';
  const end = waypoints.at(-1);
  switch (purpose) {
    case 'sail':
      return { kind: purpose, ...route, port };
    case 'break out': {
      const exit = end && end.y < topRowNm ? [] : [gate.position];
      return { kind: 'sail', forceId, speedKn, waypoints: [...waypoints, ...exit], port: null };
    }
    case 'anchor':
      return { kind: purpose, ...route, hours };
    case 'bombard':
      return { kind: purpose, ...route, port: port ?? '', town, atDawn };
    case 'rendezvous':
      return { kind: purpose, forceId, withId: subjectId, position: end ?? gate.position, merge };
    case 'escort':
      return { kind: purpose, forceId, escortedId: subjectId };
    case 'intercept':
    case 'shadow':
      return { kind: purpose, forceId, reportId: subjectId };
    default:
      return { kind: purpose, ...route };
  }
}

export function commandOf(
  draft: Draft,
  view: Pick<View, 'gate' | 'forces'>,
  topRowNm: number,
): Command {
  const { purpose, rerouted, forceId, waypoints, speedKn } = draft;
  if (purpose === 'break out' && rerouted) return { kind: purpose, forceId, waypoints, speedKn };
  if (purpose === 'intercept') return interceptBy(view, forceId, draft.subjectId ?? '');
  return passageOf(draft, view, topRowNm);
}
