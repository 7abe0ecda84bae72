import type { Span, TableSitting } from '../../engine/campaign/entry.ts';
import type { ShownPhotograph, Spot } from '../../engine/campaign/writing.ts';
import type { Minute } from '../../engine/clock.ts';
import type { BattleReport, TrackChart } from '../drawings/types.ts';
import type { Paragraph } from '../passage.ts';
import type { RichText } from '../rich-text.ts';

export type { ShownPhotograph, Spot as DiarySpot };

interface Placed extends Spot {
  /** The same at each reading. It is made only from what the reader may see. */
  id: string;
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
  /** It tells of one of the umpire's rulings. */
  ruling?: true;
  rewritten: Writing | null;
  hidden: boolean;
}

export interface NoteLeaf extends Placed, Writing {
  kind: 'note';
  undone: boolean;
  sitting: TableSitting | null;
  photographs: ShownPhotograph[];
  /** For a note that was not written in Markdown, its words as they were typed. */
  plain?: string;
  /** It is a rewrite whose entry has been undone, and this is what the entry said. */
  original?: Span[];
  /** Only such a rewrite can be hidden. */
  hidden?: boolean;
}

export interface ChapterLeaf extends Placed {
  kind: 'chapter';
  title: string;
  undone: boolean;
}

export interface ChartLeaf extends Placed {
  kind: 'chart';
  chart: TrackChart;
  caption: string;
  hidden: boolean;
}

/** It follows the paragraph that tells how the battle ended, or how it stood part-way. */
export interface BattleLeaf extends Placed {
  kind: 'battle';
  battleId: string;
  report: BattleReport;
  hidden: boolean;
}

/** One thing in the diary. */
export type Leaf = ToldLeaf | NoteLeaf | ChapterLeaf | ChartLeaf | BattleLeaf;

export interface BookDay {
  /** Its first midnight. The watch that ends at the next belongs to it too. */
  at: Minute;
  heading: string;
  leaves: Leaf[];
  /** The day's own tracks and marks, whether or not it has a chart among its leaves. */
  sailed: TrackChart;
}
