// The entry of each thread that fights a forecast.
import { outcomeOfRun } from '../engine/battles/tally.ts';
import type { ForecastJob } from './forecasting.ts';
import { serveRuns } from './threads.ts';

/** HND-3: the dice are not the battle's own, and owe nothing to the campaign's seed. */
const SEED = 'forecast';

serveRuns(({ rules, contact }: ForecastJob, run) => outcomeOfRun(rules, contact, SEED, run));
