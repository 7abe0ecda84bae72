import { minutesInDay } from 'date-fns/constants';
import type { Minute } from '../../../electron/api/types.ts';

/** The host answers nothing else while it reads, and a key pressed meanwhile is waiting to be saved. */
const MOST_DAYS_AT_ONCE = 7;

type Days = readonly { at: Minute }[];

/** The place of a day among the contents, or of the last one before it. */
export function placeOf(days: Days, at: Minute): number {
  return Math.max(
    0,
    days.findLastIndex((day) => day.at <= at),
  );
}

/** The first unbroken run of these days that has not been read. */
export function nextToRead(
  days: Days,
  read: ReadonlySet<Minute>,
): { from: Minute; to: Minute } | null {
  const unread = days.filter(({ at }) => !read.has(at));
  const from = unread[0]?.at;
  if (from === undefined) return null;
  const run = unread.filter(({ at }, count) => at === from + count * minutesInDay);
  return { from, to: run.slice(0, MOST_DAYS_AT_ONCE).at(-1)?.at ?? from };
}
