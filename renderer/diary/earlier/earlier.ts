/** A chapter from before the first turn is two leaves: its heading, and the note that follows it. */
import { format } from 'date-fns';
import type { ChapterLeaf, Leaf, Minute, NoteLeaf } from '../../../electron/api/types.ts';
import type { Sitting } from '../../campaign/sitting.svelte.ts';
import { call } from '../../client.ts';
import { dateOf } from '../../words.ts';
import { offerBack } from '../writing/draft.ts';

export interface Earlier {
  chapter: ChapterLeaf;
  note: NoteLeaf;
}

export function isEarlier({ turn }: { turn: number }): boolean {
  return turn < 1;
}

export function earlierIn(leaves: readonly Leaf[]): Earlier[] {
  return leaves.flatMap((chapter, place) => {
    const note = leaves[place + 1];
    return isEarlier(chapter) && chapter.kind === 'chapter' && note?.kind === 'note'
      ? { chapter, note }
      : [];
  });
}

export function dateTyped(at: Minute): string {
  return format(dateOf(at), 'd MMMM yyyy');
}

export async function putBack({ id }: Sitting, { chapter, note }: Earlier): Promise<void> {
  const { id: chapterId, title, at, place } = chapter;
  await call('keepEarlier', { id, chapterId, noteId: note.id, title, date: dateTyped(at), place });
  await call('writeNote', { id, noteId: note.id, markdown: note.markdown });
}

export async function deleteEarlier(sitting: Sitting, earlier: Earlier): Promise<void> {
  const { chapter, note } = earlier;
  const request = call('eraseEarlier', { id: sitting.id, chapterId: chapter.id, noteId: note.id });
  if (!(await sitting.attempt(request))) return;
  await offerBack(sitting, `“${chapter.title}” is deleted.`, () => putBack(sitting, earlier));
}
