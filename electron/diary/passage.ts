import type { Note, Span } from '../engine/campaign/entry.ts';
import type { Minute } from '../engine/clock.ts';
import type { Modifier, Source } from '../engine/dice/roll.ts';

/** A roll as one reader may see it. A masked roll has no faces, total or row. */
export interface ShownRoll {
  rule: string;
  title: string;
  /** "1d10". */
  dice: string;
  faces: number[] | null;
  /** For a check, the faces that succeed, after modifiers: "1–3". Null for a table. */
  needs: string | null;
  /** ENC-2: a check's modifiers move the top of its range. A table's add to the dice. */
  modifiers: Modifier[];
  total: number | null;
  row: string | null;
  secret: boolean;
  /** Without it, the dice were Dogger's, or are masked. */
  source?: Source;
  /** The faces that were overruled. */
  was?: number[];
  /** Each die is read by itself. */
  apart?: true;
  at: Minute;
  /** In a folded line, whose roll it was and where: "Raiding Squadron, F4". */
  about: string | null;
}

/** A paragraph of the log, or a folded line, whose dice may go back to the start of its watch. */
export interface Paragraph {
  kind: 'event' | 'quiet';
  at: Minute;
  turn: number;
  /** Who "we" are. Null for what only the umpire knows. */
  side: string | null;
  prose: Span[];
  dice: ShownRoll[];
  battleId: string | null;
}

export interface NotePassage {
  kind: 'note';
  at: Minute;
  turn: number;
  note: Note;
}

export type Passage = Paragraph | NotePassage;
