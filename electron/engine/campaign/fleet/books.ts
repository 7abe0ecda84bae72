import type { Minute } from '../../clock.ts';
import type { Point } from '../../plane.ts';
import type { Ship } from '../../ships/ship.ts';
import type { Campaign, Force, Setup } from '../state.ts';

/** The force that a ship belongs to while she is away, with enough to form it again if it has gone. */
export interface Parent {
  forceId: string;
  name: string;
  /** She takes the flag again when she is back. */
  flagshipId: string | null;
  /** WAR-2: the player had handed it to his admiralty. */
  handedOver: boolean;
  /** Where it lay when she left it. */
  port: string;
  /** Its standing patrol, if it had one. */
  beat: Point[];
  /** ENC-9: she belongs to this base's pool, and to no force. */
  pool: string | null;
}

/** FOR-4: a ship in dockyard hands. She is in no force. */
export interface Berth {
  side: string;
  port: string;
  ship: Ship;
  parent: Parent;
  workMin: number;
  /** Null while she waits her turn. */
  began: Minute | null;
}

/** A passage that runs itself. */
export type Errand = { forceId: string; side: string; parent: Parent } & (
  { kind: 'to dock'; port: string } | { kind: 'rejoining' } | { kind: 'helping'; helpedId: string }
);

/** FOR-3: tugs that have been sent to a force adrift. */
export interface Tow {
  forceId: string;
  port: string;
  due: Minute;
}

export interface FleetBooks {
  /** Each port's ships are in the order of its queue. */
  berths: Berth[];
  errands: Errand[];
  tows: Tow[];
  /** The IDs of the scenario's reinforcements that have arrived. */
  joined: string[];
  /** By nation, how many captains have been named. */
  appointed: Record<string, number>;
}

export const openFleetBooks: (setup: Setup) => FleetBooks = () => ({
  berths: [],
  errands: [],
  tows: [],
  joined: [],
  appointed: {},
});

export function errandOf({ fleet }: Campaign, { id }: Pick<Force, 'id'>): Errand | undefined {
  return fleet.errands.find(({ forceId }) => forceId === id);
}

export function keepFromDock(ships: readonly Ship[]): void {
  for (const ship of ships) ship.keptFromDock = true;
}

export function strikeErrand({ fleet }: Campaign, forceId: string): void {
  fleet.errands = fleet.errands.filter((errand) => errand.forceId !== forceId);
}

/** A force on an errand has been given other work, and is its commander's again. */
export function endErrand(state: Campaign, force: Force): void {
  const errand = errandOf(state, force);
  if (!errand) return;
  if (errand.kind === 'to dock') keepFromDock(force.ships);
  strikeErrand(state, force.id);
}
