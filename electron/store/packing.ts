import { createHash } from 'node:crypto';
import { deflateSync, inflateSync } from 'node:zlib';
import { FileFault } from './faults.ts';

/** Far more than any step needs, and little enough that a bad file cannot exhaust the memory. */
const MOST_UNPACKED_BYTES = 64 * 1024 * 1024;
const CHECKSUM_LENGTH = 22;
/** A third quicker than the usual level, for a tenth more bytes. */
const DEFLATE_LEVEL = 3;

/** zlib's format ends in a checksum, so a changed byte is noticed on reading. */
export function pack(value: unknown): Buffer {
  return deflateSync(JSON.stringify(value), { level: DEFLATE_LEVEL });
}

export function unpack(packed: Buffer): unknown {
  try {
    return JSON.parse(inflateSync(packed, { maxOutputLength: MOST_UNPACKED_BYTES }).toString());
  } catch (cause) {
    throw new FileFault('damaged', { cause });
  }
}

export function checksumOf(text: string): string {
  return createHash('sha256').update(text).digest('base64url').slice(0, CHECKSUM_LENGTH);
}
