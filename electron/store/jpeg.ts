import { imageSize } from 'image-size';

export interface Size {
  widthPx: number;
  heightPx: number;
}

/** Exif's orientations from this one up lay the picture on its side. */
const FIRST_SIDEWAYS = 5;

const MOST_SEA_PICTURE_PX = 4096;

/** A picture that is small in a file may be vast once it is unpacked. */
export function isFitForSea(bytes: Uint8Array): boolean {
  const size = jpegSize(bytes);
  return size !== null && Math.max(size.widthPx, size.heightPx) <= MOST_SEA_PICTURE_PX;
}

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
