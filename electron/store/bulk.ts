import type { z } from 'zod';

const MOST_DEPTH = 40;
/** Twice what the most rows of the player's own tables come to. */
const MOST_VALUES = 2e6;

/** Without it, a list of a million empty records makes twenty million complaints. */
export const TO_FIRST_FAULT: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true };

/** Why parsed JSON is too much to check, as a clause. Null if it is not. */
export function excessIn(json: unknown): string | null {
  let level = [json];
  for (let depth = 0, values = 0; level.length > 0; depth++) {
    if (depth > MOST_DEPTH) return `it is nested more than ${MOST_DEPTH} deep`;
    const next: unknown[] = [];
    for (const each of level) {
      if (typeof each !== 'object' || each === null) continue;
      for (const value of Array.isArray(each) ? (each as unknown[]) : Object.values(each)) {
        if (++values > MOST_VALUES) return 'it holds more than 2,000,000 values';
        if (typeof value === 'object') next.push(value);
      }
    }
    level = next;
  }
  return null;
}
