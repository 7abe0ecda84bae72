import type { Named } from '../events.ts';
import type { Operation } from './operation.ts';

export type StaffFact =
  | { kind: 'operation-began' | 'operation-rewritten'; force: Named; operation: Operation }
  | {
      kind: 'operation-ended';
      force: Named;
      name: string;
      ending: 'home' | 'lost' | 'broke out' | 'merged';
    };
