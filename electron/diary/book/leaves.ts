import type { TableSitting } from '../../engine/campaign/entry.ts';
import type { Minute } from '../../engine/clock.ts';
import type { BattleReport, TrackChart } from '../drawings/types.ts';
import type { Paragraph } from '../passage.ts';
import type { RichText } from '../rich-text.ts';

interface Placed {
  /** The same at each reading. It is made only from what the reader may see. */
  id: string;
  at: Minute;
  turn: number;
}

/** What the player typed, and what it means. */
export interface Writing {
  markdown: string;
  text: RichText;
}

/** A paragraph or folded line of the log. `prose` is the original, whatever has been done to it. */
export interface ToldLeaf extends Placed, Paragraph {
  /** Who "we" are, where more than one side speaks. */
  label: string | null;
  rewritten: Writing | null;
  hidden: boolean;
}

export interface NoteLeaf extends Placed, Writing {
  kind: 'note';
  undone: boolean;
  sitting: TableSitting | null;
  photographs: { id: string; caption: string }[];
}

export interface ChapterLeaf extends Placed {
  kind: 'chapter';
  title: string;
}

export interface ChartLeaf extends Placed {
  kind: 'chart';
  chart: TrackChart;
  caption: string;
  hidden: boolean;
}

/** It follows the paragraph that tells how the battle ended. */
export interface BattleLeaf extends Placed {
  kind: 'battle';
  battleId: string;
  report: BattleReport;
  hidden: boolean;
}

/** One thing in the diary. */
export type Leaf = ToldLeaf | NoteLeaf | ChapterLeaf | ChartLeaf | BattleLeaf;

export interface BookDay {
  /** Its midnight. */
  at: Minute;
  heading: string;
  leaves: Leaf[];
  /** The day's own tracks and marks, whether or not it has a chart among its leaves. */
  sailed: TrackChart;
}
