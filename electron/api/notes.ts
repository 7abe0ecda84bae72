import type { Note } from '../engine/campaign/entry.ts';
import { LATE_PLACE } from '../engine/campaign/writing.ts';
import type { CampaignFile, Turns } from '../store/campaign-file.ts';
import { Reader } from './diary/reader.ts';
import { takeSpot } from './diary/spots.ts';
import type { Waiting } from './question.ts';

/** The notes of one view, which is the player's own if none is named. */
export function notesOf(
  file: CampaignFile,
  turns: Turns,
  waiting: Waiting | null,
  viewer?: string,
): Note[] {
  const reader = new Reader(file, viewer, waiting);
  return file.notes(turns, reader.authors).map((note) => reader.flagged(note));
}

/** Its text is plain, unless the note is in Markdown already. `dated` puts back a deleted note. */
export function saveNote(
  file: CampaignFile,
  id: string,
  text: string,
  dated?: Pick<Note, 'at' | 'turn'>,
): void {
  file.amend(({ notebook }) => {
    const where = dated && { ...dated, place: LATE_PLACE };
    file.saveNote({ ...(notebook.note(id) ?? takeSpot(new Reader(file), where)), id, text });
  });
}
