import { isInHand } from '../role/command.ts';
import type { Seen } from '../view.ts';
import type { StaffBooks } from './books.ts';
import { minutesOf } from './minutes.ts';
import { waitOf, type Wait } from './patrols.ts';
import { stopViewOf, type StopView } from './stop-view.ts';

export type { StopView };

export interface StaffView extends Pick<StaffBooks, 'sightingOrders' | 'muted'> {
  /** The IDs of the side's forces that the player commands. Its admiralty has the rest. */
  inHand: string[];
  /** By force, what keeps each patrol that is in port. */
  waits: Record<string, Wait>;
  /** The IDs of the forces that are to go past the point of no return. */
  pressingOn: string[];
  /** Why the clock has stopped at this minute. */
  stops: StopView[];
}

const CAPTAINS_DECIDE = { weaker: 'captain', even: 'captain', stronger: 'captain' } as const;

/** The player's own standing orders and stops are no business of the other side's. */
export function staffViewOf(world: Seen, side: string): StaffView {
  const { state } = world;
  const { staff } = state;
  const isDesk = side === state.player;
  const view: StaffView = {
    sightingOrders: isDesk ? staff.sightingOrders : CAPTAINS_DECIDE,
    muted: isDesk ? staff.muted : [],
    inHand: [],
    waits: {},
    pressingOn: [],
    stops: staff.stops
      .filter((stop) => isDesk && stop.at === state.now && stop.side === side)
      .map((stop) => stopViewOf(world, stop)),
  };
  for (const force of state.forces) {
    if (force.side !== side) continue;
    const { id, order, operation } = force;
    if (isInHand(state, force)) view.inHand.push(id);
    if (operation && minutesOf(state, force).pressingOn === operation.id) view.pressingOn.push(id);
    const wait =
      order.kind === 'stop' && order.resume.length > 0 && waitOf(world, force, order.resume);
    if (wait) view.waits[id] = wait;
  }
  return view;
}
