import { imageSize } from 'image-size';

export interface Size {
  widthPx: number;
  heightPx: number;
}

/** Exif's orientations from this one up lay the picture on its side. */
const FIRST_SIDEWAYS = 5;

/** Its size as it is shown. Null if it is not a JPEG. */
export function jpegSize(bytes: Uint8Array): Size | null {
  // Only the JPEG reader is ever given a player's file.
  if (bytes[0] !== 0xff || bytes[1] !== 0xd8) return null;
  try {
    const { type, width, height, orientation = 1 } = imageSize(bytes);
    if (type !== 'jpg' || width === 0 || height === 0) return null;
    return orientation >= FIRST_SIDEWAYS
      ? { widthPx: height, heightPx: width }
      : { widthPx: width, heightPx: height };
  } catch {
    return null;
  }
}
