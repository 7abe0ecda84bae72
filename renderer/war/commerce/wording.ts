import type {
  ConvoyWait,
  ConvoyWhen,
  ForceView,
  Hunger,
  PrizeNamed,
  SailingView,
  View,
} from '../../../electron/api/types.ts';
import { portName } from '../../chart/places.ts';
import { counted, particulars, when } from '../../words.ts';

export const WHENS: Record<ConvoyWhen, string> = {
  routine: 'When it is ready',
  now: 'At once',
  dusk: 'At dusk',
  breeze: 'With a commanding breeze',
  hold: 'Not until ordered',
};

export const HUNGERS: Record<Hunger, string> = {
  fed: 'Fed',
  'short commons': 'Short commons',
  'bark bread': 'Bark bread',
  famine: 'Famine',
};

const WAITS: Record<Exclude<ConvoyWait, 'gathering'>, string> = {
  orders: 'Held in port by your order',
  escort: 'Waiting for its escort',
  breeze: 'Waiting for a breeze',
  dusk: 'Waiting for dusk',
};

export function sailingOf({ commerce }: View, { id }: ForceView): SailingView | undefined {
  return commerce?.sailings.find(({ forceId }) => forceId === id);
}

export function sailIn({ calling, ships }: ForceView): number {
  if (calling?.kind === 'trade') return calling.sail;
  if (calling?.kind !== 'prize') return ships.length;
  const afloat = calling.captures.filter(({ shipId }) => ships.some(({ id }) => id === shipId));
  return afloat.reduce((total, { sail }) => total + sail, 0);
}

/** What a force that runs itself is waiting for. Null where it is like any other force. */
export function callingOf(view: View, force: ForceView): string | null {
  const { calling, order, port, inAction, touches } = force;
  if (!calling || inAction || touches.some(({ parted }) => !parted)) return null;
  if (calling.kind === 'privateer') {
    if (port !== null) return 'A privateer, fitting for a cruise';
    return order.kind === 'patrol' ? 'A privateer, on a cruise' : 'A privateer, homeward bound';
  }
  if (order.kind !== 'stop') return null;
  if (calling.kind === 'prize') return 'In the hands of a prize crew';
  const sailing = sailingOf(view, force);
  if (!sailing) return null;
  if (port === null) return calling.when === 'hold' ? 'Hove to by your order' : 'Re-forming';
  if (port === sailing.bound) return 'Coming to an anchor';
  const bound = `for ${portName(view, sailing.bound)}`;
  if (sailing.waitsFor === null) return `About to weigh ${bound}`;
  if (sailing.waitsFor === 'gathering') return `Ready ${when(calling.due, view.now)}, ${bound}`;
  return WAITS[sailing.waitsFor];
}

/** "Danish · 4 sail · rye and oats". */
export function prizeInWords({ adjective, type, sail, cargo, privateer }: PrizeNamed): string {
  const kind = privateer ? 'privateer' : cargo === undefined ? type : 'trader';
  return particulars(`${adjective} ${kind}`, sail > 1 && `with ${sail - 1} more`, cargo ?? null);
}

export function breadOf(days: number): string {
  return days < 1 ? 'no bread' : `bread for ${counted(Math.floor(days), 'day')}`;
}
