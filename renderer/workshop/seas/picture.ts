import type { Sea, SeaDocument, SeaLimits } from '../../../electron/api/types.ts';
import { redrawn } from '../../diary/writing/photographs.ts';
import { withPicture } from './layout.ts';

export const PICTURE_TYPES = 'image/png,image/jpeg,image/webp';

/** The page's policy allows no `data:` picture, so a document's is drawn on a canvas. */
export function bitmapOf(jpeg: string): Promise<ImageBitmap> {
  const bytes = Uint8Array.from(atob(jpeg), (character) => character.charCodeAt(0));
  return createImageBitmap(new Blob([bytes], { type: 'image/jpeg' })).catch(() => {
    throw new Error('This sea’s picture cannot be read. Load it again, or go on without it.');
  });
}

/** The sea is asked for once the file has been read, since it may be worked on meanwhile. */
export async function pictured(
  sea: () => Sea,
  file: File,
  limits: SeaLimits,
): Promise<SeaDocument> {
  const jpeg = await redrawn(file);
  const bitmap = await bitmapOf(jpeg);
  const document = { sea: withPicture(sea(), bitmap, limits), jpeg };
  bitmap.close();
  return document;
}
