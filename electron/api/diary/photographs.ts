import { z } from 'zod';
import { roleOf } from '../../engine/campaign/role/roles.ts';
import type { ShownPhotograph } from '../../engine/campaign/writing.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { CampaignFile } from '../../store/campaign-file.ts';
import { jpegSize } from '../../store/jpeg.ts';

const MOST_CAPTION_CHARACTERS = 500;
export const MOST_PHOTOGRAPHS_ON_A_NOTE = 100;
const LEAST_REFUSED_MB = 30;

export const jpegSchema = z
  .string()
  .refine(
    (base64) => Buffer.byteLength(base64, 'base64') < LEAST_REFUSED_MB * 1e6,
    `A photograph must be smaller than ${LEAST_REFUSED_MB} MB`,
  );

export const captionSchema = z
  .string()
  .max(
    MOST_CAPTION_CHARACTERS,
    `A caption can be at most ${MOST_CAPTION_CHARACTERS} characters long`,
  );

export function addPhotograph(
  file: CampaignFile,
  { noteId, photographId, base64 }: { noteId: string; photographId: string; base64: string },
): ShownPhotograph {
  const jpeg = Buffer.from(base64, 'base64');
  const size = jpegSize(jpeg);
  if (!size) throw new Refusal('That photograph is not a JPEG.');
  return file.amend(({ notebook, album }) => {
    const photographs = notebook.note(noteId)?.photographs;
    if (!photographs) throw new Refusal('That note has been deleted.');
    const known = photographs.find(({ id }) => id === photographId);
    if (known) return known;
    if (photographs.length >= MOST_PHOTOGRAPHS_ON_A_NOTE) {
      throw new Refusal(`A note can have at most ${MOST_PHOTOGRAPHS_ON_A_NOTE} photographs.`);
    }
    album.add(noteId, photographId, jpeg, size);
    notebook.sign(noteId, roleOf(file.state));
    return { id: photographId, caption: '', ...size };
  });
}

/** It also puts back the photograph that was deleted last. */
export function captionPhotograph(file: CampaignFile, id: string, caption: string): void {
  file.amend(({ notebook, album }) => {
    const noteId = album.noteOf(id);
    if (noteId === null) throw new Refusal('That photograph has been deleted.');
    album.keep({ id, caption });
    notebook.sign(noteId, roleOf(file.state));
  });
}
