/** Anyone can work out a checksum, so what a file holds is checked as it is read. */
import { z } from 'zod';
import { FileFault } from '../faults.ts';
import { unpack } from '../packing.ts';
import { Fitting, type Misfit } from './fitting.ts';
import { PART_NAMES, type Part, type Parts } from './parts.ts';
import type { Shapes } from './shape.ts';
import stored from './stored.json' with { type: 'json' };

const SHAPES = stored as unknown as Shapes;
const SAFE = new Fitting(SHAPES, { strict: false });
const STRICT = new Fitting(SHAPES, { strict: true });
/** These may hold a whole file of the player's own tables. */
const BROUGHT: Part[] = ['setup', 'move', 'pending'];
/** What any other part may unpack to, however small it is when packed. */
const STEP_BYTES = 2e6;
const MOST_PATH_CHARACTERS = 100;

export function misshapen(part: Part, { path, problem }: Misfit): FileFault {
  const where = z.core.toDotPath(path).slice(0, MOST_PATH_CHARACTERS);
  const name = PART_NAMES[part];
  return new FileFault('damaged', {
    detail: where ? `in ${name}, ${where} ${problem}` : `${name} ${problem}`,
  });
}

/** Refuses what is of the wrong sort or past a bound. An older Dogger's shapes pass. */
export function checked<Name extends Part>(part: Name, value: unknown): Parts[Name] {
  const found = SAFE.misfitOf(part, value);
  if (found) throw misshapen(part, found);
  return value as Parts[Name];
}

/** Refuses anything that is not in today's shape. */
export function checkStrictly(part: Part, value: unknown): void {
  const found = STRICT.misfitOf(part, value);
  if (found) throw misshapen(part, found);
}

export function unpackAs<Name extends Part>(part: Name, packed: Buffer): Parts[Name] {
  return checked(part, unpack(packed, BROUGHT.includes(part) ? undefined : STEP_BYTES));
}

/** A step's events, or none if their text lacks what is sought. */
export function unpackEventsWith(sought: RegExp, packed: Buffer): Parts['events'] {
  const events = unpack(packed, STEP_BYTES, sought);
  return events === undefined ? [] : checked('events', events);
}
