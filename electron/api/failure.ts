import { Refusal } from '../engine/refusal.ts';
import { FileRefusal, type Fault } from '../store/faults.ts';
import { Clash } from './mishaps/clashes.ts';

/**
 * A fault of the file, or `refused` for what Dogger will not do, or `clash` for words that another
 * window has changed. `bug` is a fault of Dogger's own, and `unshown` one in making up the desk.
 */
export type FaultKind = Fault | 'refused' | 'clash' | 'bug' | 'unshown';

/** The body of every answer that is not a success. */
export interface FailureBody {
  /** For the player to read. */
  error: string;
  fault: FaultKind;
  /** In a clash, the words that are in the file. */
  theirs?: string;
}

const BUG = 'Dogger has run into a fault of its own. Your campaign stands at its last step.';
const UNSHOWN =
  'Dogger has run into a fault of its own. Your last step is saved, but Dogger cannot show it.';

/** The campaign is whole, but stands where its desk cannot be made. */
export class Unshown extends Error {}

export function failureOf(error: unknown): FailureBody {
  if (error instanceof FileRefusal) return { error: error.message, fault: error.fault };
  if (error instanceof Clash) return { error: error.message, fault: 'clash', theirs: error.theirs };
  if (error instanceof Refusal) return { error: error.message, fault: 'refused' };
  if (error instanceof Unshown) return { error: UNSHOWN, fault: 'unshown' };
  return { error: BUG, fault: 'bug' };
}
