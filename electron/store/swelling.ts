/** Deflate can swell a thousandfold, so a small file could otherwise take all the time and memory. */
import { getHeapStatistics } from 'node:v8';
import { FileFault } from './faults.ts';

const MOST_BYTES = 64e6;
/** Room for the most text that the player's own tables can have, however well it packs. */
const USUALLY_ALLOWED_BYTES = 12e6;
/** Dogger's own parts swell from three to twenty times. */
const MOST_SWELLING = 50;
const SMALL_BYTES = 16_000;
/** What the heap gives to each byte of a text, and to each record, list, field and entry in it. */
const COST_OF_A_BYTE = 3;
const COSTS = { '{': 64, '[': 64, ':': 24, ',': 16 };
const MOST_COST = COST_OF_A_BYTE + Math.max(...Object.values(COSTS));
const MOST_OF_THE_HEAP = 0.6;

function countOf(mark: string, text: Buffer): number {
  const code = mark.charCodeAt(0);
  let count = 0;
  for (let at = 0; at < text.length; at++) if (text[at] === code) count++;
  return count;
}

/** A battle's replay takes a third of what a text of nothing but `{},` does. */
function costOf(text: Buffer): number {
  return Object.entries(COSTS).reduce(
    (cost, [mark, each]) => cost + each * countOf(mark, text),
    text.length * COST_OF_A_BYTE,
  );
}

/** Whether so much of the heap would hold a text of JSON once it is parsed. */
export function fitsIn(roomBytes: number, text: Buffer): boolean {
  return text.length * MOST_COST <= roomBytes || costOf(text) <= roomBytes;
}

/** Each part may be within its limit, and a reading of thousands of them still be too much. */
function checkRoomFor(text: Buffer): void {
  if (text.length < SMALL_BYTES) return;
  const { used_heap_size: used, heap_size_limit: limit } = getHeapStatistics();
  if (!fitsIn(limit * MOST_OF_THE_HEAP - used, text)) throw new FileFault('tooLarge');
}

/**
 * `inflate` is told the most bytes that it may give, and fails as zlib does beyond them.
 * A text that lacks what is `sought` is not parsed, and gives undefined.
 */
export function parsedWithin(
  packed: Buffer,
  allowedBytes: number | undefined,
  inflate: (mostBytes: number) => Buffer,
  sought?: RegExp,
): unknown {
  try {
    const swollen = (allowedBytes ?? USUALLY_ALLOWED_BYTES) + packed.length * MOST_SWELLING;
    const text = inflate(Math.min(swollen, MOST_BYTES));
    checkRoomFor(text);
    const json = text.toString();
    return sought?.test(json) === false ? undefined : JSON.parse(json);
  } catch (cause) {
    if (cause instanceof FileFault) throw cause;
    if ((cause as NodeJS.ErrnoException).code !== 'ERR_BUFFER_TOO_LARGE') {
      throw new FileFault('damaged', { cause });
    }
    const detail = 'a part of it unpacks to far more than Dogger ever stores';
    throw new FileFault('damaged', { cause, detail });
  }
}
