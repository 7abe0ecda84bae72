import { Refusal } from '../engine/refusal.ts';
import { FileRefusal, type Fault } from '../store/faults.ts';

/** A fault of the file, or `refused` for what Dogger will not do, or `bug` for a fault of its own. */
export type FaultKind = Fault | 'refused' | 'bug';

/** The body of every answer that is not a success. */
export interface FailureBody {
  /** For the player to read. */
  error: string;
  fault: FaultKind;
}

const BUG = 'Dogger has run into a fault of its own. Your campaign stands at its last step.';

export function failureOf(error: unknown): FailureBody {
  if (error instanceof FileRefusal) return { error: error.message, fault: error.fault };
  if (error instanceof Refusal) return { error: error.message, fault: 'refused' };
  return { error: BUG, fault: 'bug' };
}
