import { z } from 'zod';

const MOST_NAME_CHARACTERS = 200;
const MOST_PASSAGE_CHARACTERS = 10_000;
const MOST_IN_A_LIST = 5000;

export const name = z
  .string()
  .max(MOST_NAME_CHARACTERS, 'A name can be at most 200 characters long');

export const passage = z
  .string()
  .max(MOST_PASSAGE_CHARACTERS, 'A text can be at most 10,000 characters long');

/** The books are plain objects, and these are their keys. */
export const key = name.refine((text) => !(text in {}), 'That word cannot be used as a name');

export function listOf<Item extends z.ZodType>(item: Item): z.ZodArray<Item> {
  return z.array(item).max(MOST_IN_A_LIST, 'A list can have at most 5,000 entries');
}

/** What a scenario may hold and still be played. */
export const LIMITS = {
  year: { least: 1850, most: 1930 },
  lengthDays: { least: 1, most: 3660 },
  handicap: { least: 0, most: 10_000 },
  carried: { least: -100_000, most: 100_000 },
  forces: { least: 1, most: 100 },
  shipsOfSide: { least: 1, most: 1000 },
  shipsOfForce: { least: 1, most: 40 },
  speedKn: { least: 1, most: 45 },
  breakOffLossPct: { least: 1, most: 100 },
  plans: { least: 0, most: 12 },
  waypoints: { least: 0, most: 30 },
  coalPct: { least: 0, most: 100 },
  damagePct: { least: 0, most: 95 },
  reachNm: { least: 10, most: 2000 },
  coalingTph: { least: 0, most: 1000 },
  docks: { least: 0, most: 30 },
  batteries: { least: 0, most: 12 },
  guns: { least: 1, most: 6 },
  minefields: { least: 0, most: 100 },
  fieldRadiusNm: { least: 0.5, most: 10 },
  gateRadiusNm: { least: 5, most: 100 },
  objectives: { least: 0, most: 100 },
  points: { least: 1, most: 1000 },
  hoursOnStation: { least: 1, most: 96 },
  strength: { least: 0, most: 500 },
} as const;
export type Limit = keyof typeof LIMITS;
