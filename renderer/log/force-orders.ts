import type { Desk, ForceView, StopView } from '../../electron/api/types.ts';
import { musterOf } from '../chart/forces/wording.ts';
import { isInHand } from '../operations/wording.ts';
import { isShortOfCoal, nmBetween, orderable } from '../war/sending.ts';
import { particulars } from '../words.ts';
import type { Remedy } from './stops.ts';

/** Beyond this, a tow is no quicker than the tugs. */
const NEAR_AT_HAND_NM = 150;

export function isHomeward({ order }: ForceView): boolean {
  return order.kind === 'sail' && order.port !== null && order.waypoints.length === 1;
}

function towFor(desk: Desk, force: ForceView): Remedy[] {
  if (!desk.view.has.engines || force.ships.some(({ coalT }) => coalT > 0)) return [];
  return orderable(desk.view)
    .filter((other) => other.port === null && isInHand(desk, other) && !isShortOfCoal(other))
    .map((other) => ({ other, nm: Math.round(nmBetween(other.position, force.position)) }))
    .filter(({ nm }) => nm <= NEAR_AT_HAND_NM)
    .sort((one, another) => one.nm - another.nm)
    .slice(0, 1)
    .map(({ other, nm }) => ({
      label: `Send ${other.name} to tow`,
      aside: particulars(musterOf(other), `${nm} nm off`, 'or wait for the tugs'),
      command: { kind: 'send help', forceId: other.id, helpedId: force.id },
    }));
}

function dockingFor({ view }: Desk, { id: forceId, ships }: ForceView): Remedy[] {
  const hurt = ships.filter(({ needsDock }) => needsDock);
  if (!view.war.atWar || hurt.length === 0 || hurt.length === ships.length) return [];
  return [
    {
      label: 'Send the damaged in, and go on',
      aside: hurt.map(({ name }) => name).join(', '),
      command: { kind: 'dock', forceId, shipIds: hurt.map(({ id }) => id), port: null },
    },
  ];
}

/** What might be done with the force that a stop is about. */
export function ordersFor(desk: Desk, { cause }: StopView, force: ForceView): Remedy[] {
  const { id: forceId, port, pool, inAction } = force;
  if (inAction || pool !== null || cause === 'convoy' || !isInHand(desk, force)) return [];
  const { staff, war } = desk.view;
  const isOutward = port === null && !isHomeward(force);
  const remedies: Remedy[] = [];
  if (isOutward) remedies.push({ label: 'Return to port', command: { kind: 'return', forceId } });
  if (isOutward && cause === 'coal' && war.atWar && !staff.pressingOn.includes(forceId)) {
    const aside = 'Or her captain turns back in time';
    remedies.push({ label: 'Press on regardless', aside, command: { kind: 'press on', forceId } });
  }
  if (cause === 'adrift') remedies.push(...towFor(desk, force));
  if (isOutward && (cause === 'battle' || cause === 'mines')) {
    remedies.push(...dockingFor(desk, force));
  }
  return [...remedies, { label: 'Plot a new route', plotFor: forceId }];
}
