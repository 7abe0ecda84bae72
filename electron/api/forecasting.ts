import { Worker } from 'node:worker_threads';
import type { Contact } from '../engine/battles/contact.ts';
import type { RulesId } from '../engine/battles/replay.ts';
import { emptyTally, type Tally } from '../engine/battles/tally.ts';

export interface ForecastJob {
  rules: RulesId;
  contact: Contact;
  runs: number;
}

/** One forecast under way. */
export class Forecasting {
  readonly #worker: Worker;
  #tally: Tally;
  #failure: Error | null = null;

  constructor(workerPath: string, job: ForecastJob) {
    this.#tally = emptyTally(job.contact);
    this.#worker = new Worker(workerPath, { workerData: job });
    this.#worker.on('message', (tally: Tally) => (this.#tally = tally));
    this.#worker.on('error', (error: Error) => (this.#failure = error));
  }

  /** The runs so far. */
  get tally(): Tally {
    if (this.#failure) throw this.#failure;
    return this.#tally;
  }

  stop(): void {
    void this.#worker.terminate();
  }
}
