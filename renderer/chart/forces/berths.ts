import type { ForceView, View } from '../../../electron/api/types.ts';
import { portName } from '../places.ts';

export interface Harbour {
  port: string;
  name: string;
  forces: [ForceView, ...ForceView[]];
}

/** The side's forces in port, by port, in the order of its books. */
export function harboursOf(view: View): Harbour[] {
  const harbours = new Map<string, Harbour>();
  for (const force of view.forces) {
    const { port } = force;
    if (port === null) continue;
    const harbour = harbours.get(port);
    if (harbour) harbour.forces.push(force);
    else harbours.set(port, { port, name: portName(view, port), forces: [force] });
  }
  return [...harbours.values()];
}

export function atSea({ forces }: View): ForceView[] {
  return forces.filter(({ port }) => port === null);
}

export function inPort(view: View): ForceView[] {
  return harboursOf(view).flatMap(({ forces }) => forces);
}

/** As the list has them. */
export function inListOrder(view: View): ForceView[] {
  return [...atSea(view), ...inPort(view)];
}
