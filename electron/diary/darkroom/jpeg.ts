import { imageSize } from 'image-size';
import { Refusal } from '../../engine/refusal.ts';

/** The second bytes of markers, from ITU-T T.81, table B.1. */
const MARKER = { start: 0xd8, end: 0xd9, scan: 0xda, firstApp: 0xe0, adobe: 0xee } as const;
const PREFIX = 0xff;
/** These say how Adobe's colours are stored, and more would be someone's addition. */
const ADOBE_BYTES = 16;
const UPRIGHT = 1;
/** Version 1.1, square pixels and no thumbnail. Some programs know a JPEG only by this or by Exif. */
const JFIF = Buffer.from('ffe000104a46494600010100000100010000', 'hex');

function damaged(): Refusal {
  return new Refusal(
    'One of the photographs is damaged. Delete it from the diary, or add it again.',
  );
}

/** Inside a scan, FF 00 is data and FF D0 to FF D7 are restarts. Any other FF begins a marker. */
function endOfScan(jpeg: Buffer, from: number): number {
  for (let at = jpeg.indexOf(PREFIX, from); at >= 0; at = jpeg.indexOf(PREFIX, at + 1)) {
    const next = jpeg[at + 1] ?? 0;
    if (next !== 0 && (next < 0xd0 || next > 0xd7)) return at;
  }
  return jpeg.length;
}

/** What a decoder needs. Every application's segment, comment and trailer is left behind. */
function imageIn(jpeg: Buffer): Buffer[] {
  if (jpeg[0] !== PREFIX || jpeg[1] !== MARKER.start) throw damaged();
  const kept: Buffer[] = [];
  let scanned = false;
  for (let at = 2; at >= 0 && at + 4 <= jpeg.length; at = jpeg.indexOf(PREFIX, at)) {
    const marker = jpeg.readUInt8(at + 1);
    if (marker === MARKER.end) break;
    // A marker may be padded with any number of FFs.
    if (marker === PREFIX) {
      at++;
      continue;
    }
    const headerEnd = at + 2 + jpeg.readUInt16BE(at + 2);
    const end = marker === MARKER.scan ? endOfScan(jpeg, headerEnd) : headerEnd;
    const segment = jpeg.subarray(at, end);
    const isColours = marker === MARKER.adobe && segment.length === ADOBE_BYTES;
    if (marker < MARKER.firstApp || isColours) kept.push(segment);
    scanned ||= marker === MARKER.scan;
    at = end;
  }
  if (!scanned) throw damaged();
  return kept;
}

function orientationOf(jpeg: Buffer): number {
  try {
    return imageSize(jpeg).orientation ?? UPRIGHT;
  } catch {
    throw damaged();
  }
}

/** An Exif segment with one tag: which way is up. */
function turning(orientation: number): Buffer {
  const header = 'ffe1 0022 457869660000 4d4d002a00000008';
  const directory = `0001 0112 0003 00000001 000${orientation}0000 00000000`;
  return Buffer.from((header + directory).replaceAll(' ', ''), 'hex');
}

/** The same picture, not encoded afresh, with nothing in the file but which way is up. */
export function bareJpegOf(bytes: Uint8Array): Buffer {
  const jpeg = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const image = imageIn(jpeg);
  const orientation = orientationOf(jpeg);
  return Buffer.concat([
    Buffer.of(PREFIX, MARKER.start),
    orientation > UPRIGHT && orientation <= 8 ? turning(orientation) : JFIF,
    ...image,
    Buffer.of(PREFIX, MARKER.end),
  ]);
}
