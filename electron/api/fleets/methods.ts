import { z } from 'zod';
import { method } from '../method.ts';
import { ownFleets } from './own-fleets.ts';

/** The player's own fleets and models. */
export const FLEETS_METHODS = {
  ownFleets: method(z.object({}), ownFleets),
};
