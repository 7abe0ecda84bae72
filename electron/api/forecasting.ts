import { availableParallelism } from 'node:os';
import type { Contact, Outcome } from '../engine/battles/contact.ts';
import type { RulesId } from '../engine/battles/replay.ts';
import { addOutcome, emptyTally, type Tally } from '../engine/battles/tally.ts';
import { inThreads } from './threads.ts';

const HOST_BYTES = 300e6;
const THREAD_BYTES = 28e6;
const LEAST_THREADS = 2;
const LIMITS = { maxYoungGenerationSizeMb: 3, maxOldGenerationSizeMb: 128 };

/** One for each core, so far as they fit in what the host has left of its memory. */
export function forecastThreads(cores: number, usedBytes = process.memoryUsage.rss()): number {
  const fitting = Math.floor((HOST_BYTES - usedBytes) / THREAD_BYTES);
  return Math.min(cores, Math.max(LEAST_THREADS, fitting));
}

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
    const gang = { entry: workerPath, limits: LIMITS, signal: this.#stopping.signal };
    const add = (outcome: Outcome): void => addOutcome(this.#tally, job.contact, outcome);
    this.ended = after
      .then(() => inThreads({ threads: forecastThreads(cores), ...gang }, job, job.runs, add))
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
