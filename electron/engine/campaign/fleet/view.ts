import type { Seen } from '../view.ts';

export type FleetView = Record<string, never>;

export function fleetViewOf(world: Seen, side: string): FleetView {
  return {};
}
