import type { Minute } from '../../clock.ts';

/** What the player may rewrite. */
export interface Terms {
  name: string;
  commander: string;
  orders: string;
  aim: string;
  /** The force turns for home once it has lost this much of the strength that it sailed with. */
  breakOffLossPct: number;
}

/** "Merged" is into a force that is on another operation. "Called off" is before it sailed. */
export type Ending = 'home' | 'lost' | 'broke out' | 'merged' | 'called off';

/** FOR-6. Each force that is on an operation carries a copy, and detached ships take one along. */
export interface Operation extends Terms {
  /** Numbered within its own side. */
  id: string;
  began: Minute;
  /** Of the force that carries this copy. */
  strengthAtStart: number;
  /** How the ships that are already done with it fared, unless they were lost. */
  othersEnding?: Ending;
}
