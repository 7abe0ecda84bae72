export type { FleetView } from '../../engine/campaign/fleet/view.ts';
