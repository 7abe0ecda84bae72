import { createHash } from 'node:crypto';
import { deflateSync, inflateSync } from 'node:zlib';
import { parsedWithin } from './swelling.ts';

const CHECKSUM_LENGTH = 22;
/** A third quicker than the usual level, for a tenth more bytes. */
const DEFLATE_LEVEL = 3;

/** zlib's format ends in a checksum, so a changed byte is noticed on reading. */
export function pack(value: unknown): Buffer {
  return deflateSync(JSON.stringify(value), { level: DEFLATE_LEVEL });
}

export function unpack(packed: Buffer, allowedBytes?: number): unknown {
  return parsedWithin(packed, allowedBytes, (maxOutputLength) =>
    inflateSync(packed, { maxOutputLength }),
  );
}

/** Of the texts run together. */
export function checksumOf(...texts: string[]): string {
  const hash = createHash('sha256');
  for (const text of texts) hash.update(text);
  return hash.digest('base64url').slice(0, CHECKSUM_LENGTH);
}
