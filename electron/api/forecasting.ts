import { availableParallelism } from 'node:os';
import type { Contact, Outcome } from '../engine/battles/contact.ts';
import type { RulesId } from '../engine/battles/replay.ts';
import { addOutcome, emptyTally, type Tally } from '../engine/battles/tally.ts';
import { inThreads } from './threads.ts';

/** Each thread takes about 30 MB, and more than these would take the host past its memory. */
export const MOST_FORECAST_THREADS = 4;
const LIMITS = { maxYoungGenerationSizeMb: 3, maxOldGenerationSizeMb: 128 };

export interface ForecastJob {
  rules: RulesId;
  contact: Contact;
  runs: number;
}

/** One forecast under way. */
export class Forecasting {
  /** It is over, whether finished, stopped or failed, and its threads are gone. */
  readonly ended: Promise<void>;
  readonly #tally: Tally;
  readonly #stopping = new AbortController();
  #failure: Error | null = null;

  /** It begins when `after` has ended, so that two forecasts never double the threads. */
  constructor(
    workerPath: string,
    job: ForecastJob,
    { after = Promise.resolve(), cores = availableParallelism() } = {},
  ) {
    this.#tally = emptyTally(job.contact);
    const threads = Math.min(cores, MOST_FORECAST_THREADS);
    const gang = { entry: workerPath, threads, limits: LIMITS, signal: this.#stopping.signal };
    const add = (outcome: Outcome): void => addOutcome(this.#tally, job.contact, outcome);
    this.ended = after
      .then(() => inThreads(gang, job, job.runs, add))
      .catch((error: unknown) => void (this.#failure = error as Error));
  }

  /** The runs so far. */
  get tally(): Tally {
    if (this.#failure) throw this.#failure;
    return this.#tally;
  }

  stop(): void {
    this.#stopping.abort();
  }
}
