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

let call: Script | undefined;
let context: { work?: () => unknown } | undefined;

/**
 * Stops synchronous work that takes too long. No `catch` or `finally` within it is then run, so the
 * caller must roll back any transaction that it may have begun.
 */
export function patiently<Result>(work: () => Result, seconds = PATIENCE_S): Result {
  call ??= new Script('work()');
  context ??= createContext();
  context.work = work;
  try {
    return call.runInContext(context, { timeout: seconds * 1000, displayErrors: false }) as Result;
  } catch (error) {
    const code = (error as NodeJS.ErrnoException | undefined)?.code;
    throw code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? new TooLong(seconds) : error;
  } finally {
    delete context.work;
  }
}
