import { messageOf } from '../../client.ts';

export const REFUSED_FROM_MB = 30;
export const LONGEST_SIDE_PX = 1600;
const SCALED_QUALITY = 0.85;
const FULL_SIZE_QUALITY = 0.92;

export function addressOf(campaignId: string, photographId: string): string {
  return `/photographs/${campaignId}/${photographId}`;
}

function base64Of(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).split(',')[1] ?? '');
    reader.onerror = () => reject(new Error(messageOf(reader.error)));
    reader.readAsDataURL(blob);
  });
}

async function jpegOf(picture: ImageBitmap, fullSize: boolean): Promise<Blob> {
  const longestPx = Math.max(picture.width, picture.height);
  const scale = fullSize ? 1 : Math.min(1, LONGEST_SIDE_PX / longestPx);
  const scaled = (px: number): number => Math.max(1, Math.round(px * scale));
  const canvas = new OffscreenCanvas(scaled(picture.width), scaled(picture.height));
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('No canvas');
  // A JPEG has no transparency, and would show it as black.
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  const quality = fullSize ? FULL_SIZE_QUALITY : SCALED_QUALITY;
  return canvas.convertToBlob({ type: 'image/jpeg', quality });
}

/**
 * A JPEG in base64. Drawing it afresh turns it the right way up, and leaves behind where and when
 * it was taken. A refusal names the file.
 */
export async function redrawn(file: File, fullSize = false): Promise<string> {
  if (file.size >= REFUSED_FROM_MB * 1e6) {
    throw new Error(
      `“${file.name}” is too large. A photograph must be under ${REFUSED_FROM_MB} MB.`,
    );
  }
  const picture = await createImageBitmap(file).catch(() => {
    throw new Error(
      `“${file.name}” is not a picture that Dogger can read. Save it as JPEG or PNG.`,
    );
  });
  const jpeg = await jpegOf(picture, fullSize).catch(() => null);
  picture.close();
  if (!jpeg) throw new Error(`There is not enough memory to add “${file.name}” at that size.`);
  return base64Of(jpeg);
}
