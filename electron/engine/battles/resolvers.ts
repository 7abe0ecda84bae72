import { brickResolver } from './brick/resolver.ts';
import { frigateResolver } from './frigate/resolver.ts';
import type { RulesId } from './replay.ts';
import type { Resolver } from './resolver.ts';
import { skirmishResolver } from './skirmish/resolver.ts';
import { steamResolver } from './steam/resolver.ts';

/** Only a resolver itself looks inside its battle. */
export const RESOLVERS: Record<RulesId, Resolver<unknown>> = {
  steam: steamResolver,
  brick: brickResolver,
  frigate: frigateResolver,
  skirmish: skirmishResolver,
};
