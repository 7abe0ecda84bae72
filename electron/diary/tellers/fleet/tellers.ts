import type { FleetFact } from '../../../engine/campaign/fleet/facts.ts';
import type { Tellers } from '../../telling.ts';
import { DOCKYARD_TELLERS } from './dockyards.ts';
import { HAZARD_TELLERS } from './hazards.ts';
import { MUSTER_TELLERS } from './muster.ts';

export const FLEET_TELLERS: Tellers<FleetFact['kind']> = {
  ...DOCKYARD_TELLERS,
  ...HAZARD_TELLERS,
  ...MUSTER_TELLERS,
};
