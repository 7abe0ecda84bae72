import type { Roll, Span } from '../../../electron/api/types.ts';
import type { Grounds } from '../rules.ts';

/** What turns the battle comes first, and what came to nothing is folded away. */
export type Weight = 'turning' | 'passing' | 'idle';

export interface Told {
  prose: Span[];
  weight: Weight;
  /** Shown when no dice were thrown. */
  grounds?: Grounds;
}

export interface Line extends Told {
  /** Whether it came before the guns were fired. */
  early: boolean;
  rolls: Roll[];
}
