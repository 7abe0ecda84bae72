import type { Throw } from './throw.ts';

export interface Modifier {
  reason: string;
  by: number;
}

export type Source = 'typed' | 'partly typed' | 'overruled' | 'rolled again';

/** Where a roll's faces came from. With no source, they are Dogger's. */
export interface Mark {
  source?: Source;
  /** The faces that the player set aside. */
  was?: number[];
  /** Only in a step that is being traced, which is never stored. */
  throws?: Throw[];
}

/** One throw, with all that a player needs to check it against the printed table. */
export interface Roll extends Mark {
  rule: string;
  /** What was being decided: "Carries wireless". */
  title: string;
  sides: number;
  faces: number[];
  /** Where they are not so many of one kind, summed: "d66", "1d6+1d4". */
  dice?: string;
  modifiers: Modifier[];
  /** For a check, the totals that succeed, after modifiers. Null for a table. */
  needs: { from: number; to: number } | null;
  total: number;
  /** The row that came up, in the table's words. */
  row: string;
  /** Only the umpire may see how it fell. */
  secret: boolean;
  /** Each die is read by itself, so the total means nothing. */
  apart?: true;
}

/** A roll's mark, for another record of the same dice. */
export function markOn({ source, was, throws }: Mark): Mark {
  return { ...(source && { source }), ...(was && { was }), ...(throws && { throws }) };
}
