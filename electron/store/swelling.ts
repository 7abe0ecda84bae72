/** Deflate can swell a thousandfold, so a small file could otherwise take all the time and memory. */
import { getHeapStatistics } from 'node:v8';
import { FileFault } from './faults.ts';

const MOST_BYTES = 64e6;
/** Room for the most text that the player's own tables can have, however well it packs. */
const USUALLY_ALLOWED_BYTES = 12e6;
/** Dogger's own parts swell from three to twenty times. */
const MOST_SWELLING = 50;
const SMALL_BYTES = 16_000;
/** A text of nothing but `{},` takes about so many times its length once it is parsed. */
const PARSED_SWELLING = 25;
const MOST_OF_THE_HEAP = 0.6;

/** Each part may be within its limit, and a reading of thousands of them still be too much. */
function checkRoomFor(bytes: number): void {
  if (bytes < SMALL_BYTES) return;
  const { used_heap_size: used, heap_size_limit: limit } = getHeapStatistics();
  if (used + bytes * PARSED_SWELLING > limit * MOST_OF_THE_HEAP) throw new FileFault('tooLarge');
}

/** `inflate` is told the most bytes that it may give, and fails as zlib does beyond them. */
export function parsedWithin(
  packed: Buffer,
  allowedBytes: number | undefined,
  inflate: (mostBytes: number) => Buffer,
): unknown {
  try {
    const swollen = (allowedBytes ?? USUALLY_ALLOWED_BYTES) + packed.length * MOST_SWELLING;
    const text = inflate(Math.min(swollen, MOST_BYTES));
    checkRoomFor(text.length);
    return JSON.parse(text.toString());
  } catch (cause) {
    if (cause instanceof FileFault) throw cause;
    if ((cause as NodeJS.ErrnoException).code !== 'ERR_BUFFER_TOO_LARGE') {
      throw new FileFault('damaged', { cause });
    }
    const detail = 'a part of it unpacks to far more than Dogger ever stores';
    throw new FileFault('damaged', { cause, detail });
  }
}
