/** What the player has added to his diary. It hangs on game time, and no undo removes it. */
import type { Minute } from '../clock.ts';
import type { Note, Span } from './entry.ts';

/** From this place on, a note comes after all that Dogger tells of its minute, whenever it is told. */
export const LATE_PLACE = 1000;

/** A point in the diary. Leaves go by day, then by minute, then by place. */
export interface Spot {
  at: Minute;
  turn: number;
  place: number;
}

/** An old post, which the player has brought in as a chapter from before the first turn. */
export function isEarlier({ turn }: Pick<Spot, 'turn'>): boolean {
  return turn < 1;
}

export interface ShownPhotograph {
  id: string;
  caption: string;
  /** Null if its JPEG does not say. */
  widthPx: number | null;
  heightPx: number | null;
}

export interface PlacedNote extends Note, Spot {
  photographs: ShownPhotograph[];
}

export interface Chapter extends Spot {
  id: string;
  title: string;
  undone: boolean;
}

/** What has been done to a leaf that Dogger wrote. */
export interface Amendment extends Spot {
  leafId: string;
  /** A side's ID, or "umpire". */
  author: string;
  original: Span[];
  /** In Markdown. */
  rewritten: string | null;
  hidden: boolean;
}

/**
 * Where a side's log stood when the player wrote in a day that had not ended. Nothing is folded
 * across it, so the leaves that he saw then stay as they were.
 */
export interface Seam {
  side: string | null;
  turn: number;
  /** It follows so many of the side's entries of that turn. */
  entries: number;
  /** The last one's minute. In a line of play where that differs, the seam does not hold. */
  at: Minute;
}

/** A stretch of a battle that was still being fought. It lets a long one be posted in parts. */
export interface Dispatch extends Spot {
  /** Who "we" are. */
  side: string;
  battleId: string;
  /** How many of the replay's turns it goes up to. */
  battleTurns: number;
  title: string;
  /** "German", "British". */
  adjectives: { own: string; enemy: string };
  prose: Span[];
}
