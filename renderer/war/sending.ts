import type {
  Command,
  Directive,
  ForceView,
  Point,
  RouteView,
  View,
} from '../../electron/api/types.ts';
import { counted } from '../words.ts';

const CRUISING_KN = 12;
/** A force keeps its station by steaming to and fro, this far each side of the middle. */
const BEAT_NM = 12;

/** A force that is sent to take something cruises for so long. */
const HOURS_LOOKING = 48;

/** A force with less coal than this is offered last. */
const SHORT_OF_COAL_PCT = 50;

export function leastCoalPctOf({ ships }: ForceView): number {
  return Math.min(...ships.map(({ coalPct }) => coalPct));
}

export function isShortOfCoal(force: ForceView): boolean {
  return leastCoalPctOf(force) < SHORT_OF_COAL_PCT;
}

export function nmBetween(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export function isOceanGoing({ ships }: ForceView): boolean {
  return ships.every(({ type }) => type.endsWith('cruiser') && type !== 'scout cruiser');
}

/** The forces that are free for a duty. A convoy's escort has to be released first. */
export function orderable({ forces, war }: View): ForceView[] {
  const escorts = war.routes.map(({ escortId }) => escortId);
  return forces.filter(
    ({ id, pool, inAction, calling }) =>
      pool === null && !calling && !inAction && !escorts.includes(id),
  );
}

/** Those that can be spared come first: coaled, not on an operation, no battleships, and near at hand. */
export function escortsFor(view: View, { track: [port] }: RouteView): ForceView[] {
  const has = ({ ships }: ForceView, ...types: string[]): boolean =>
    ships.some(({ type }) => types.includes(type));
  const cost = (force: ForceView): number =>
    2 * Number(isShortOfCoal(force)) +
    Number(force.operation !== null) +
    Number(has(force, 'battleship', 'minelayer', 'auxiliary cruiser'));
  const nm = ({ position }: ForceView): number => nmBetween(position, port ?? position);
  return orderable(view)
    .filter((force) => !has(force, 'collier'))
    .toSorted((a, b) => cost(a) - cost(b) || nm(a) - nm(b));
}

/** TRD-1: idle forces first, and then the nearest. Gunboats cannot keep the sea with a convoy. */
export function convoyEscortsFor(view: View, convoy: ForceView): ForceView[] {
  const isBusy = ({ order, operation }: ForceView): number =>
    Number(operation !== null || order.kind !== 'stop');
  const nm = ({ position }: ForceView): number => nmBetween(position, convoy.position);
  const escorted = view.forces.flatMap(({ order }) =>
    order.kind === 'escort' ? order.forceId : [],
  );
  return orderable(view)
    .filter(
      ({ id, ships }) =>
        !escorted.includes(id) &&
        !ships.some(({ type }) => type === 'gunboat' || type === 'merchantman'),
    )
    .toSorted((a, b) => isBusy(a) - isBusy(b) || nm(a) - nm(b));
}

function suits(force: ForceView, { kind, leastStrength }: Directive): boolean {
  const has = (...types: string[]): boolean => force.ships.some(({ type }) => types.includes(type));
  if (force.strength < leastStrength || kind === 'see through') return false;
  if (kind === 'break out') return isOceanGoing(force);
  if (kind === 'lay mines') return has('minelayer');
  return kind !== 'sweep mines' || has('destroyer', 'torpedo boat', 'armed auxiliary');
}

/** The forces that could meet an objective alone: those with coal and no operation first, then the nearest. */
export function candidatesFor(view: View, directive: Directive): ForceView[] {
  const busy = (force: ForceView): number =>
    2 * Number(isShortOfCoal(force)) + Number(force.operation !== null);
  const nm = ({ position }: ForceView): number => nmBetween(position, directive.position);
  return orderable(view)
    .filter((force) => suits(force, directive))
    .toSorted((a, b) => busy(a) - busy(b) || nm(a) - nm(b));
}

function speedOf({ bestSpeedKn }: ForceView): number {
  return Math.max(1, Math.min(CRUISING_KN, Math.floor(bestSpeedKn)));
}

export function breakOutBy(force: ForceView): Command {
  return { kind: 'break out', forceId: force.id, waypoints: [], speedKn: speedOf(force) };
}

/** The order that meets an objective, and brings the force home afterwards. */
export function commandFor(directive: Directive, force: ForceView): Command {
  const { kind, title, square, position, port, tally, hoursDone } = directive;
  const hours = tally ? HOURS_LOOKING : directive.hours;
  const speedKn = speedOf(force);
  const base = { forceId: force.id, speedKn };
  if (kind === 'break out') return breakOutBy(force);
  if (kind === 'bombard') return { kind, ...base, waypoints: [], port: port ?? '' };
  if (kind === 'lay mines' || kind === 'sweep mines')
    return { kind, ...base, waypoints: [position] };
  const legs = Math.ceil(((hours - hoursDone) * speedKn) / (2 * BEAT_NM));
  const waypoints = Array.from({ length: legs }, (_, leg) => ({
    x: position.x,
    y: position.y + (leg % 2 === 0 ? -BEAT_NM : BEAT_NM),
  }));
  const purpose = {
    name: title,
    orders: `Keep the sea in ${square} for ${counted(Math.ceil(hours - hoursDone), 'hour')}, and return.`,
    aim: tally ? `${title}, as the government asks.` : `Hold ${square}, as the government asks.`,
  };
  return { kind: 'sweep', ...base, waypoints, purpose };
}

/** The forces whose orders take them to an objective, or that are there. */
export function boundFor(
  { forces, war }: View,
  { kind, position, radiusNm }: Directive,
): ForceView[] {
  return forces.filter((force) => {
    if (kind === 'break out') return war.atlantic.outward.includes(force.id);
    if (kind === 'see through') return force.calling?.kind === 'trade';
    const ahead = 'waypoints' in force.order ? force.order.waypoints : [];
    const places = force.port === null ? [force.position, ...ahead] : ahead;
    return (
      force.operation !== null && places.some((place) => nmBetween(place, position) <= radiusNm)
    );
  });
}
