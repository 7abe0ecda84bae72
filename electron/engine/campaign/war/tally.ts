import type { Minute } from '../../clock.ts';

export interface Tally {
  warships: number;
  shipping: number;
  objectives: number;
}

export interface Verdict {
  at: Minute;
  /** Null for a draw. */
  winner: string | null;
  decisive: boolean;
  sides: (Tally & {
    id: string;
    name: string;
    neutrals: number;
    handicap: number;
    total: number;
    results: { text: string; achieved: number; of: number }[];
  })[];
}
