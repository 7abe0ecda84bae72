// The entry of each thread that fights a forecast.
import { workerData } from 'node:worker_threads';
import type { RulesId } from '../engine/battles/replay.ts';
import { outcomeOfRunBy, type Resolver } from '../engine/battles/resolver.ts';
import type { ForecastJob } from './forecasting.ts';
import { serveRuns } from './threads.ts';

/** HND-3: the dice are not the battle's own, and owe nothing to the campaign's seed. */
const SEED = 'forecast';

/** A thread loads only the rules that it fights by. */
const LOADERS: Record<RulesId, () => Promise<Resolver<unknown>>> = {
  steam: async () => (await import('../engine/battles/steam/resolver.ts')).steamResolver,
  brick: async () => (await import('../engine/battles/brick/resolver.ts')).brickResolver,
  frigate: async () => (await import('../engine/battles/frigate/resolver.ts')).frigateResolver,
  skirmish: async () => (await import('../engine/battles/skirmish/resolver.ts')).skirmishResolver,
};

const resolver = await LOADERS[(workerData as { job: ForecastJob }).job.rules]();
serveRuns(({ contact }: ForecastJob, run) => outcomeOfRunBy(resolver, contact, SEED, run));
