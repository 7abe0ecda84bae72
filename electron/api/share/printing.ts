import { EventEmitter, once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { progressInWords, type Progress } from '../../diary/press.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { FromPress, PressOrder, Printed, ToPress } from './letters.ts';
import type { Manuscript } from './manuscript.ts';

/** No more goes in one reply, and the thread waits while more than this does. */
const MOST_BYTES_AT_ONCE = 1_000_000;
/** The lower the second, the sooner V8 sweeps. It is far more than any export holds. */
const LIMITS = { maxYoungGenerationSizeMb: 6, maxOldGenerationSizeMb: 1000 };

export interface Collected {
  progress: Progress & { inWords: string };
  /** The file's next bytes. */
  base64: string;
  /** Null until everything has been collected. */
  printed: Printed | null;
}

/** One export under way. The host reads the campaign, a thread sets it, and the page collects it. */
export class Printing {
  /** Its thread is gone. */
  readonly ended: Promise<unknown>;
  readonly #worker: Worker;
  readonly #manuscript: Manuscript;
  readonly #batches: ReturnType<Manuscript['batches']>;
  readonly #collections = new EventEmitter();
  readonly #waiting: Uint8Array[] = [];
  #waitingBytes = 0;
  #progress: Progress = { stage: 'reading', done: 0, of: 0 };
  #printed: Printed | null = null;
  #failure: Error | null = null;
  #stopped = false;
  /** Letters go to the thread in the order that they were called for. */
  #post = Promise.resolve();

  constructor(pressPath: string, order: PressOrder, manuscript: Manuscript) {
    this.#manuscript = manuscript;
    this.#batches = manuscript.batches();
    this.#worker = new Worker(pressPath, { workerData: order, resourceLimits: LIMITS });
    this.ended = new Promise((resolve) => this.#worker.once('exit', resolve));
    this.#worker.on('message', (letter: FromPress) => this.#receive(letter));
    this.#worker.on('error', (error: Error) => this.#fail(error));
    this.#worker.on('exit', () => {
      if (!this.#printed) this.#fail(new Error('The thread ended before the export was done.'));
    });
  }

  collect(): Collected {
    if (this.#failure) throw this.#failure;
    let bytes = 0;
    const whole = this.#waiting.findIndex(({ length }) => (bytes += length) > MOST_BYTES_AT_ONCE);
    const taken = Buffer.concat(this.#waiting.splice(0, whole < 0 ? Infinity : whole));
    this.#waitingBytes -= taken.length;
    this.#collections.emit('collected');
    const printed = this.#waiting.length === 0 ? this.#printed : null;
    const progress = { inWords: progressInWords(this.#progress), ...this.#progress };
    return { progress, base64: taken.toString('base64'), printed };
  }

  stop(): void {
    this.#stopped = true;
    void this.#worker.terminate();
  }

  async #read(): Promise<ToPress> {
    const batch = await this.#batches.next();
    if (batch.done) return null;
    this.#progress = batch.value.progress;
    return batch.value.days;
  }

  async #room(): Promise<null> {
    while (this.#waitingBytes > MOST_BYTES_AT_ONCE) await once(this.#collections, 'collected');
    return null;
  }

  #send(write: () => Promise<ToPress> | ToPress): void {
    this.#post = this.#post
      .then(async () => {
        if (!this.#stopped) this.#worker.postMessage(await write());
      })
      .catch((error: unknown) => this.#fail(error as Error));
  }

  #receive(letter: FromPress): void {
    switch (letter.kind) {
      case 'reads':
        this.#send(() => this.#read());
        return;
      case 'wants':
        this.#send(() => this.#manuscript.photograph(letter.photographId));
        return;
      case 'progress':
        this.#progress = letter.progress;
        return;
      case 'bytes':
        this.#keep(letter.bytes);
        this.#send(() => this.#room());
        return;
      case 'printed':
        this.#printed = letter.printed;
        return;
      case 'refused':
        this.#fail(new Refusal(letter.reason));
    }
  }

  #keep(bytes: Uint8Array): void {
    this.#waitingBytes += bytes.length;
    for (let from = 0; from < bytes.length; from += MOST_BYTES_AT_ONCE) {
      this.#waiting.push(bytes.subarray(from, from + MOST_BYTES_AT_ONCE));
    }
  }

  #fail(error: Error): void {
    this.#failure ??= error;
    this.stop();
  }
}
