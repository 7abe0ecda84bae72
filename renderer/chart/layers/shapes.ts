import type { ForceView, Point, View } from '../../../electron/api/types.ts';
import type { ChartFrame } from '../base/frame.ts';

/** A hull, bows up, about its middle. */
export const HULL = 'M0-9.5C3.6-5 4.2 1 3.4 7.5H-3.4C-4.2 1-3.6-5 0-9.5Z';
export const DIAMOND = 'M0-6.5 6.5 0 0 6.5-6.5 0Z';

export function polyline({ toScreen }: ChartFrame, positions: readonly Point[]): string {
  return positions
    .map(toScreen)
    .map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`)
    .join(' ');
}

export function placed({ toScreen }: ChartFrame, position: Point, courseDeg = 0): string {
  const { x, y } = toScreen(position);
  return `translate(${x} ${y}) rotate(${courseDeg})`;
}

/** An escort in company shares its charge's marker. */
export function markedForces({ forces }: View): ForceView[] {
  return forces.filter(({ inCompany }) => !inCompany);
}

export function isWithForce(force: ForceView, chosen: ForceView | undefined): boolean {
  if (chosen?.inCompany && chosen.order.kind === 'escort') return chosen.order.forceId === force.id;
  return chosen?.id === force.id;
}

/** A horned mine. */
export const MINE =
  'M0-6V-3.6M0 6V3.6M-6 0H-3.6M6 0H3.6M-4.2-4.2-2.5-2.5M4.2 4.2 2.5 2.5M4.2-4.2 2.5-2.5M-4.2 4.2-2.5 2.5M0-3.5a3.5 3.5 0 1 0 .01 0Z';
