import type { PointOfSail } from '../../../../electron/api/types.ts';
import type { Plot } from '../../plan/plotting.ts';
import type { SailingSector } from '../../sailing/wind/wind.ts';

export const POINT_DEG = 45;

/** SKM-2, from the wind's eye aft. Each is the sector of courses that round to it. */
const NAMES: Record<PointOfSail, string> = {
  'head to wind': 'no way',
  'close-hauled': 'close',
  reaching: 'abeam',
  quartering: 'quarter',
  running: 'astern',
};
const RING = { leastPx: 60, lengths: 0.8 };

export function sectorsOf(sailingCm: Record<PointOfSail, number>): SailingSector[] {
  return Object.entries(NAMES).map(([point, name], place) => ({
    name,
    fromDeg: Math.max(0, (place - 0.5) * POINT_DEG),
    toDeg: Math.min(180, (place + 0.5) * POINT_DEG),
    runCm: sailingCm[point as PointOfSail],
  }));
}

export function ringPxOf({ lengthPx }: Plot): number {
  return Math.max(RING.leastPx, lengthPx * RING.lengths);
}
