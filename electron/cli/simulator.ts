// The entry of each thread that `dogger simulate` starts. It plays whatever seed it is sent.
import { parentPort, workerData } from 'node:worker_threads';
import { figuresOf } from '../engine/admiralty/trials/figures.ts';
import { simulate, type Trial } from '../engine/campaign/simulation.ts';
import type { Setup } from '../engine/campaign/state.ts';

export interface SimulatorJob {
  setup: Setup;
  trial: Trial;
}

const { setup, trial } = workerData as SimulatorJob;
parentPort?.on('message', (seed: string) => {
  parentPort?.postMessage(figuresOf(simulate(setup, seed, trial)));
});
