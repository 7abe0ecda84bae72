/** No check can foresee every figure that would keep a rule going round for ever. */
import { createContext, Script } from 'node:vm';
import { Refusal } from '../engine/refusal.ts';

/** Many times what the largest war takes for any one thing. */
export const PATIENCE_S = 60;

export class TooLong extends Refusal {
  constructor(seconds: number) {
    super(
      `Dogger gave that up after ${seconds} seconds, since the file may hold figures that the rules can never finish with, and your campaign stands at its last step.`,
    );
  }
}

/** It is no refusal, so that nothing on the way out takes it for an answer and carries on. */
export class Overdue extends Error {}

/** Work is first asked to stop, and is cut off if it has not done so by this much more of its time. */
const GRACE = 0.05;

let call: Script | undefined;
let context: { work?: () => unknown } | undefined;
let deadlineMs = Infinity;

/**
 * A place where overdue work stops of itself. It comes before each packing and unpacking, since
 * Node aborts the whole process if work is cut off while a zlib stream is half made.
 */
export function stopIfOverdue(): void {
  if (performance.now() > deadlineMs) throw new Overdue();
}

/**
 * Stops synchronous work that takes too long. If it has to be cut off, no `catch` or `finally` within
 * it is run, so the caller must roll back any transaction that it may have begun.
 */
export function patiently<Result>(work: () => Result, seconds = PATIENCE_S): Result {
  call ??= new Script('work()');
  context ??= createContext();
  context.work = work;
  const outerMs = deadlineMs;
  deadlineMs = Math.min(outerMs, performance.now() + seconds * 1000);
  try {
    const timeout = Math.ceil(seconds * 1000 * (1 + GRACE));
    return call.runInContext(context, { timeout, displayErrors: false }) as Result;
  } catch (error) {
    const code = (error as NodeJS.ErrnoException | undefined)?.code;
    const isLate = error instanceof Overdue || code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
    throw isLate ? new TooLong(seconds) : error;
  } finally {
    deadlineMs = outerMs;
    delete context.work;
  }
}
