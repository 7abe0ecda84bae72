import { z } from 'zod';
import { Refusal } from '../refusal.ts';
import type { Throw } from './throw.ts';

/** A die that did not come from the seed. */
export interface GivenDie {
  key: string;
  sides: number;
  face: number;
}

/** The player's answer to a prompt for dice. */
export interface Casting {
  typed: GivenDie[];
  /** The keys of the dice that he has left to Dogger, or all that the step has still to throw. */
  left: string[] | 'all';
}

/** The player's ruling on a roll that had been made. */
export interface Overruling {
  ruled: GivenDie[];
  title: string;
  was: number[];
  /** Dogger threw the new faces, at his wish. */
  again: boolean;
  /** The side whose log tells of it. Null for the umpire's alone. */
  side: string | null;
}

/** Far above the dice of any salvo. */
const MOST_FACES = 2_000;
export const facesSchema = z.array(z.int()).max(MOST_FACES);

export function givenDie(key: string, sides: number, face: number): GivenDie {
  if (face < 1 || face > sides) {
    throw new Refusal(`A d${sides} cannot show ${face}. Give a face from 1 to ${sides}.`);
  }
  return { key, sides, face };
}

/** Deals the faces out to a prompt's dice, in order, passing over those that are not called for. */
export function castingOf(
  throws: readonly Throw[],
  faces: readonly number[],
  leaves: 'none' | 'prompt' | 'all',
): Casting {
  const typed = new Map<string, GivenDie>();
  let lacking = false;
  for (const { keys, sides, after } of throws) {
    if (after && !after.faces.includes(typed.get(after.key)?.face ?? 0)) continue;
    for (const key of keys) {
      const face = faces[typed.size];
      if (face === undefined) lacking = true;
      else typed.set(key, givenDie(key, sides, face));
    }
  }
  if (typed.size < faces.length) throw new Refusal('That is more dice than were asked for.');
  if (lacking && leaves === 'none') throw new Refusal('More dice than that are needed.');
  const untyped = new Set(throws.flatMap(({ keys }) => keys).filter((key) => !typed.has(key)));
  const left = lacking ? [...untyped] : [];
  return { typed: [...typed.values()], left: leaves === 'all' ? 'all' : left };
}
