import type { ShipType } from '../../ships/ship-class.ts';
import type { AtSea } from '../events.ts';

export type LossCause = 'foundered' | 'mined';

export type FleetFact = {
  kind: 'ship-lost';
  ship: { id: string; name: string; type: ShipType };
  cause: LossCause;
} & AtSea;
