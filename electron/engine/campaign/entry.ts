import type { Minute } from '../clock.ts';
import type { Roll } from '../dice/roll.ts';
import type { Point } from '../plane.ts';
import type { Fact, Weather } from './events.ts';

/** A run of plain text. A ship's name is set in italics. */
export interface Span {
  text: string;
  ship?: true;
  /** It is the space between two paragraphs of one long entry. */
  gap?: true;
}

/** An event as one side's log tells it. It is stored as first written, and never told again. */
export interface Entry {
  at: Minute;
  turn: number;
  /** Whose log it belongs to. Null for what only the umpire knows. */
  side: string | null;
  /** The other side's log tells of the same event, so the umpire needs only one of them. */
  shared: boolean;
  kind: Fact['kind'];
  /** It is empty when an earlier entry of its paragraph has told of it. */
  prose: Span[];
  /** How it reads after a paragraph that has just named its force. It has no capital, and no time. */
  sequel?: Span[];
  /** It goes on from the side's previous entry, in the same paragraph. */
  follows: boolean;
  /** Nothing came of it, and it folds into a line with its quiet neighbours. */
  quiet: boolean;
  /** As they fell. The secret ones are masked on the way out. */
  rolls: Roll[];
  /** A few words to pin on the chart. */
  mark: { position: Point; label: string } | null;
  /** What the side's forces sailed in the watch that this entry closes. Old entries lack `name`. */
  tracks: { forceId: string; name?: string; points: Point[] }[];
  battleId: string | null;
  /** What a folded line may say of a quiet entry: whose it was, where, and in what weather. */
  gist?: {
    force: string | null;
    square: string | null;
    weather: Weather | null;
    topic?: string;
    /** A routine arrival, in the words that let it share a sentence with others. */
    berth?: { force: Span[]; port: string };
  };
  /** The side's own forces that it concerns, by name, and the squares. Read it with `subjectOf`. */
  about?: { forces?: string[]; squares?: string[] };
}

/** The player's own words. They hang on game time, and no undo removes them. */
export interface Note {
  id: string;
  at: Minute;
  turn: number;
  text: string;
  /** It was written in a line of play that has since been undone. */
  undone: boolean;
  /** Without it, the text is plain. */
  markdown?: true;
  sitting?: TableSitting;
}

/** HND-4: a note may be of a sitting at the table. */
export interface TableSitting {
  battleId: string;
  /** By the player's calendar: "2026-12-26". */
  playedOn: string;
}
