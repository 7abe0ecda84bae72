import type { Minute } from '../../clock.ts';
import type { Named } from '../events.ts';
import type { Ending, Operation } from './operation.ts';

export type StaffFact =
  | { kind: 'operation-began' | 'operation-rewritten'; force: Named; operation: Operation }
  | {
      /** Told once, of the last force to be done with it. */
      kind: 'operation-ended';
      force: Named;
      id: string;
      began: Minute;
      name: string;
      ending: Ending;
    }
  /** With no force, it is the whole fleet. */
  | { kind: 'handed-over'; force: Named | null; toAdmiralty: boolean };
