/** The player's own writing, as leaves. */
import type { Note } from '../../engine/campaign/entry.ts';
import { LATE_PLACE, type Amendment, type PlacedNote } from '../../engine/campaign/writing.ts';
import { richTextOf, type RichText } from '../rich-text.ts';
import type { NoteLeaf, Writing } from './leaves.ts';

/** What Markdown would read as a mark, anywhere or at the start of a line. */
const MARKS = /[\\`*_~[\]<|]|&(?=#?\w+;)|(?<=^[ \t]*)[#>+=-]|(?<=^[ \t]*\d+)[.)]/gm;

export function writingOf(markdown: string): Writing {
  return { markdown, text: richTextOf(markdown) };
}

/** Its Markdown is for the player to edit, and reads the same. */
function plainWritingOf(typed: string): Writing & { plain: string } {
  const text: RichText = typed
    .split(/\n\s*\n/)
    .filter((paragraph) => paragraph.trim() !== '')
    .map((paragraph) => ({ kind: 'paragraph', runs: [{ text: paragraph }] }));
  return { markdown: typed.replace(MARKS, '\\$&'), text, plain: typed };
}

export function noteLeafOf(note: Note & Partial<PlacedNote>): NoteLeaf {
  const { id, at, turn, place = LATE_PLACE, undone, sitting = null, photographs = [] } = note;
  const writing = note.markdown ? writingOf(note.text) : plainWritingOf(note.text);
  return { kind: 'note', id, at, turn, place, undone, sitting, photographs, ...writing };
}

/** A rewrite whose entry is not on this line stays at its date, as a note would. */
export function strayLeafOf(amendment: Amendment): NoteLeaf[] {
  const { leafId: id, at, turn, place, original, rewritten, hidden } = amendment;
  if (rewritten === null) return [];
  const note = { id, at, turn, place, text: rewritten, markdown: true, undone: true } as const;
  return [{ ...noteLeafOf(note), original, hidden }];
}
