// The entry of the thread that fights a forecast.
import { parentPort, workerData } from 'node:worker_threads';
import { emptyTally, runOnce } from '../engine/battles/tally.ts';
import type { ForecastJob } from './forecasting.ts';

/** HND-3: the dice are not the battle's own, and owe nothing to the campaign's seed. */
const SEED = 'forecast';

const { rules, contact, runs } = workerData as ForecastJob;
const tally = emptyTally(contact);
while (tally.runs < runs) {
  runOnce(tally, rules, contact, SEED);
  parentPort?.postMessage(tally);
}
