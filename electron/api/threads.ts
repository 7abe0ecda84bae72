/** Many runs of one job, shared among threads. Each run's dice hang on its number alone. */
import { parentPort, Worker, workerData, type ResourceLimits } from 'node:worker_threads';

export interface Gang {
  /** A module that calls `serveRuns`. */
  entry: string | URL;
  threads: number;
  limits: ResourceLimits;
  /** Stops it. What has been taken so far stands. */
  signal?: AbortSignal;
}

interface Commission<Job> {
  job: Job;
  runs: number;
  /** The number of the next run that no thread has begun. */
  next: Int32Array;
}

/** `take` is given each result in the order of the runs, so totals are the same for any gang. */
export async function inThreads(
  { entry, threads, limits, signal }: Gang,
  job: unknown,
  runs: number,
  take: (result: never) => void,
): Promise<void> {
  if (signal?.aborted) return;
  const next = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const options = { workerData: { job, runs, next }, resourceLimits: limits };
  const workers = Array.from({ length: Math.min(threads, runs) }, () => new Worker(entry, options));
  const early = new Map<number, unknown>();
  let taken = 0;
  try {
    await new Promise<void>((resolve, reject) => {
      signal?.addEventListener('abort', () => resolve());
      const receive = ([run, result]: [number, unknown]): void => {
        early.set(run, result);
        for (; early.has(taken); early.delete(taken++)) take(early.get(taken) as never);
        if (taken === runs) resolve();
      };
      let left = workers.length;
      const ended = (code: number): void => {
        if (code !== 0 || --left === 0)
          reject(new Error('A thread ended before its work was done.'));
      };
      for (const worker of workers)
        worker.on('message', receive).on('error', reject).on('exit', ended);
    });
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

/** A thread's part: it plays whichever run is next, until none is left. */
export function serveRuns(play: (job: never, run: number) => unknown): void {
  const { job, runs, next } = workerData as Commission<never>;
  for (let run = Atomics.add(next, 0, 1); run < runs; run = Atomics.add(next, 0, 1)) {
    parentPort?.postMessage([run, play(job, run)]);
  }
}
