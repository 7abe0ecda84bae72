import { createHash } from 'node:crypto';
import { deflateSync, inflateSync } from 'node:zlib';
import { stopIfOverdue } from './patience.ts';
import { parsedWithin } from './swelling.ts';

const CHECKSUM_LENGTH = 22;
/** A third quicker than the usual level, for a tenth more bytes. */
const DEFLATE_LEVEL = 3;

/** zlib's format ends in a checksum, so a changed byte is noticed on reading. */
export function pack(value: unknown): Buffer {
  const text = JSON.stringify(value);
  stopIfOverdue();
  return deflateSync(text, { level: DEFLATE_LEVEL });
}

export function unpack(packed: Buffer, allowedBytes?: number, sought?: RegExp): unknown {
  stopIfOverdue();
  return parsedWithin(
    packed,
    allowedBytes,
    (maxOutputLength) => inflateSync(packed, { maxOutputLength }),
    sought,
  );
}

/** Some text, or its bytes in UTF-8. */
export type Piece = string | Buffer;

/** Of a text, and of any pieces that follow it. */
export function checksumOf(text: string, pieces: readonly Piece[] = []): string {
  const hash = createHash('sha256').update(text);
  for (const piece of pieces) hash.update(piece);
  return hash.digest('base64url').slice(0, CHECKSUM_LENGTH);
}
