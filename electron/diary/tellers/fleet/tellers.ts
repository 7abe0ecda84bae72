import type { FleetFact } from '../../../engine/campaign/fleet/facts.ts';
import { say, ship } from '../../prose.ts';
import type { Tellers } from '../../telling.ts';

export const FLEET_TELLERS: Tellers<FleetFact['kind']> = {
  'ship-lost': (fact) => ({
    prose: say`${ship(fact.ship.name)} was lost ${fact.scene.whereabouts}.`,
  }),
};
