import { bookOf, type BookRequest } from './book/book.ts';
import type { ToldLeaf, Writing } from './book/leaves.ts';
import type { NotePassage } from './passage.ts';

export { UMPIRE } from '../engine/campaign/role/books.ts';

const WORDLESS_SITTING = 'A sitting at the table.';

export type LogRequest = Omit<BookRequest, 'chapters' | 'dispatches' | 'gallery'>;

/** A passage, with what the diary knows of it. */
export type LogLine = ToldLeaf | (NotePassage & { writing: Writing });

/** The diary's paragraphs, folded lines and notes, in one run. */
export function logOf(request: LogRequest): LogLine[] {
  const notes = new Map(request.notes.map(({ place, ...note }) => [note.id, note]));
  return bookOf(request)
    .flatMap(({ leaves }) => leaves)
    .flatMap((leaf): LogLine[] => {
      if (leaf.kind === 'event' || leaf.kind === 'quiet')
        return leaf.prose.length > 0 ? [leaf] : [];
      const kept = notes.get(leaf.id);
      if (leaf.kind !== 'note' || !kept) return [];
      const { at, turn, markdown, text } = leaf;
      const { photographs, ...bare } = kept;
      const note = {
        ...(photographs?.length ? kept : bare),
        text: kept.text || (kept.sitting ? WORDLESS_SITTING : ''),
      };
      return [{ kind: 'note', at, turn, note, writing: { markdown, text } }];
    });
}
