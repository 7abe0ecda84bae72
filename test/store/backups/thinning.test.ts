import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  bytesOf,
  sharedOut,
  thinned,
  type Held,
} from '../../../electron/store/backups/thinning.ts';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const SEEDED = { seed: 1905, numRuns: 100 };

/** Newest first. Now and then the clock is put back. */
const histories = fc
  .array(
    fc.record({
      pause: fc.oneof(fc.integer({ min: -HOUR, max: 2 * HOUR }), fc.nat(20 * DAY)),
      bytes: fc.integer({ min: 1, max: 100 }),
    }),
    { minLength: 1, maxLength: 60, size: 'max' },
  )
  .map((steps) => {
    let madeAt = 0;
    return steps.map(({ pause, bytes }) => ({ madeAt: (madeAt += pause), bytes })).reverse();
  });

function rolled(history: Held[], mostBytes: number, each?: (kept: Held[]) => void): Held[] {
  return history.reduceRight<Held[]>((kept, backup) => {
    const next = thinned([backup, ...kept], mostBytes);
    expect(next.slice(0, 2)).toEqual([backup, ...kept].slice(0, 2));
    each?.(next);
    return next;
  }, []);
}

test('a campaign keeps its latest two, and more only within the bound', () => {
  fc.assert(
    fc.property(histories, fc.nat(1000), (history, most) => {
      const kept = rolled(history, most, (now) => {
        expect(now.length <= 2 || bytesOf(now) <= most).toBe(true);
      });
      expect(kept).toEqual(history.filter((backup) => kept.includes(backup)));
    }),
    SEEDED,
  );
});

test('with room enough, whatever is dropped has a later one close to it for its age', () => {
  fc.assert(
    fc.property(histories, (unsorted) => {
      const history = unsorted.toSorted((one, other) => other.madeAt - one.madeAt);
      const kept = rolled(history, Infinity);
      for (const { madeAt } of history) {
        const age = history[0]!.madeAt - madeAt;
        const period =
          age < DAY ? HOUR : age < 14 * DAY ? DAY : age < 56 * DAY ? 7 * DAY : 28 * DAY;
        expect(kept.some((each) => each.madeAt >= madeAt && each.madeAt - madeAt < period)).toBe(
          true,
        );
      }
    }),
    SEEDED,
  );
});

const YEAR_OF_EVENINGS = Array.from({ length: 365 * 6 }, (_, count) => ({
  madeAt: Math.floor(count / 6) * DAY + (count % 6) * 10 * MINUTE,
  bytes: 1,
})).reverse();

function daysOld(kept: Held[]): number[] {
  return kept.map(({ madeAt }) => Math.floor((kept[0]!.madeAt - madeAt) / DAY));
}

test('a year of evenings thins to the last sitting, then days, weeks and months', () => {
  const days = daysOld(rolled(YEAR_OF_EVENINGS, Infinity));
  expect(days.join(' ')).toBe(
    '0 0 0 0 0 0 1 2 3 4 5 6 7 8 9 10 11 12 13 15 22 29 36 43 50 57 85 113 141 169 197 225 253 281 309 337',
  );
});

test('with room for only a few, they still reach back through the year', () => {
  const days = daysOld(rolled(YEAR_OF_EVENINGS, 6));
  expect(days).toHaveLength(6);
  expect(days.at(-1)).toBeGreaterThan(300);
  expect(days.filter((age) => age > 0 && age < 60)).not.toEqual([]);
});

test('a library keeps every campaign’s latest, and more only within the bound', () => {
  fc.assert(
    fc.property(fc.array(histories, { maxLength: 5 }), fc.nat(6000), (campaigns, most) => {
      const kept = sharedOut(campaigns, most);
      expect(kept.map(([latest]) => latest)).toEqual(campaigns.map(([latest]) => latest));
      const total = bytesOf(kept.flat());
      expect(total <= most || kept.every(({ length }) => length === 1)).toBe(true);
      // It stops as soon as it may: no backup here is over 100 bytes.
      expect(total).toBeGreaterThan(Math.min(most, bytesOf(campaigns.flat())) - 100);
    }),
    SEEDED,
  );
});
