import type { Minute } from '../../clock.ts';
import { round } from '../../plane.ts';

export interface Tally {
  warships: number;
  shipping: number;
  objectives: number;
  /** Left out until there has been one. */
  bombardments?: number;
}

export interface Result {
  text: string;
  achieved: number;
  of: number;
  /** The figures are hundredths of the whole, and not ships. */
  percent?: true;
}

export interface Verdict {
  at: Minute;
  /** Null for a draw, and when no score is kept. */
  winner: string | null;
  decisive: boolean;
  unscored?: true;
  sides: (Tally & {
    id: string;
    name: string;
    neutrals: number;
    handicap: number;
    total: number;
    results: Result[];
    /** In a war, how many of its government's objectives it met and missed. */
    directives?: { met: number; missed: number };
  })[];
}

export function totalOf({ warships, shipping, objectives, bombardments = 0 }: Tally): number {
  return round(warships + shipping + objectives + bombardments, 1);
}
