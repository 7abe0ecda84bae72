import { randomUUID } from 'node:crypto';
import { dirname, join } from 'node:path';
import type { Tally } from '../engine/battles/tally.ts';
import { Refusal } from '../engine/refusal.ts';
import { Forecasting, type ForecastJob } from './forecasting.ts';
import type { PressOrder } from './share/letters.ts';
import type { Manuscript } from './share/manuscript.ts';
import { Printing, type Collected } from './share/printing.ts';
import { holdNurseryUntil, sweep } from './thrift.ts';

/** Starting one more stops the oldest, so a page that is closed cannot leave them piling up. */
const MOST_JOBS = 4;

/** Long work, in worker threads. The page polls a job, and can cancel it. */
export class Jobs {
  readonly #workerPath: string;
  readonly #running = new Map<string, Forecasting | Printing>();
  #lastForecast = Promise.resolve();

  constructor(workerPath: string) {
    this.#workerPath = workerPath;
  }

  get isPrinting(): boolean {
    return [...this.#running.values()].some((job) => job instanceof Printing);
  }

  start(job: ForecastJob): string {
    const after = this.#lastForecast.then(sweep);
    const forecasting = new Forecasting(this.#workerPath, job, { after });
    this.#lastForecast = forecasting.ended;
    return this.#keep(forecasting);
  }

  progress(jobId: string): Tally {
    const job = this.#running.get(jobId);
    if (job instanceof Forecasting) return job.tally;
    throw new Refusal('That forecast has been stopped. Ask for it again.');
  }

  print(order: PressOrder, manuscript: Manuscript): string {
    const pressPath = join(dirname(this.#workerPath), 'press.mjs');
    void sweep();
    return this.#keep(new Printing(pressPath, order, manuscript));
  }

  collect(jobId: string): Collected {
    const job = this.#running.get(jobId);
    if (!(job instanceof Printing)) {
      throw new Refusal('That export has been stopped. Ask for it again.');
    }
    const collected = job.collect();
    if (collected.printed) this.cancel(jobId);
    return collected;
  }

  cancel(jobId: string): void {
    this.#running.get(jobId)?.stop();
    this.#running.delete(jobId);
  }

  close(): void {
    for (const jobId of [...this.#running.keys()]) this.cancel(jobId);
  }

  #keep(job: Forecasting | Printing): string {
    const [oldest] = this.#running.keys();
    if (oldest && this.#running.size >= MOST_JOBS) this.cancel(oldest);
    holdNurseryUntil(job.ended);
    const jobId = randomUUID();
    this.#running.set(jobId, job);
    return jobId;
  }
}
