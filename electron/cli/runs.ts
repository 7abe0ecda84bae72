/** The jobs that the command repeats many times, in this thread or on every core. */
import { availableParallelism } from 'node:os';
import { Option } from 'commander';
import { inThreads } from '../api/threads.ts';
import { wholeNumber } from './arguments.ts';
import { PLAYS, type Job, type Kind, type ResultOf } from './plays.ts';
import { progress } from './report.ts';

const MOST_THREADS = 64;
/** The rules make many objects that die young, and a large nursery is swept less often. */
const LIMITS = { maxYoungGenerationSizeMb: 96 };

interface Batch<Of extends Kind> {
  kind: Of;
  job: Job<Of>;
  runs: number;
  /** Starting a thread costs about as much as so many runs. */
  worthAThread: number;
  /** The user's own choice. */
  threads?: number | undefined;
  /** The progress, after so many runs. */
  inWords?: (done: number) => string;
}

export function threadsOption(): Option {
  return new Option(
    '--threads <n>',
    'how many to play at once (default: every core, for a long job)',
  ).argParser(wholeNumber(1, MOST_THREADS));
}

/** `take` is given each run's result, in order. Only threads have to be waited for. */
export function playRuns<Of extends Kind>(
  { kind, job, runs, worthAThread, inWords, threads: chosen }: Batch<Of>,
  take: (result: ResultOf<Of>) => void,
  finish: () => void,
): Promise<void> | undefined {
  const tell = progress();
  let done = 0;
  const count = (result: ResultOf<Of>): void => {
    take(result);
    done++;
    tell(inWords?.(done) ?? `Run ${done} of ${runs}`);
  };
  const worthwhile = Math.floor(runs / worthAThread);
  const threads = chosen ?? Math.min(worthwhile, availableParallelism());
  if (Math.min(threads, runs) > 1) {
    const entry = new URL('./simulator.js', import.meta.url);
    return inThreads({ entry, threads, limits: LIMITS }, { kind, job }, runs, count).then(finish);
  }
  const play = PLAYS[kind] as (job: Job<Of>, run: number) => ResultOf<Of>;
  while (done < runs) count(play(job, done));
  finish();
  return undefined;
}
