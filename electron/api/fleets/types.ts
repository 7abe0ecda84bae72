export type { FleetShip, OwnFleet } from '../../engine/fleets/fleet.ts';
export type { SavedFleet } from './own-fleets.ts';
