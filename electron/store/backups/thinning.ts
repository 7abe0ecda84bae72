/** Which backups are kept. Every list here has the newest first, and the newest is never dropped. */
import { millisecondsInDay, millisecondsInHour, millisecondsInWeek } from 'date-fns/constants';

export interface Held {
  madeAt: number;
  bytes: number;
}

export interface Limits {
  campaignBytes: number;
  libraryBytes: number;
}

export const LIMITS: Limits = { campaignBytes: 500e6, libraryBytes: 2e9 };

/** So many are kept however close together they were made. */
const RECENT = 6;
/** So many are kept however large the campaign is, unless the whole library is over its limit. */
const FEWEST = 2;

/** Up to each age, the last of each period is kept. Each period is a whole number of the one before. */
const TIERS = [
  { ageMs: millisecondsInDay, periodMs: millisecondsInHour },
  { ageMs: 2 * millisecondsInWeek, periodMs: millisecondsInDay },
  { ageMs: 8 * millisecondsInWeek, periodMs: millisecondsInWeek },
];
const LONGEST_PERIOD_MS = 4 * millisecondsInWeek;

export function bytesOf(backups: readonly Pick<Held, 'bytes'>[]): number {
  return backups.reduce((sum, { bytes }) => sum + bytes, 0);
}

/** Counted from the newest and not from today, so a campaign that is laid by keeps all it has. */
function agesOf(backups: readonly Held[]): number[] {
  const newest = backups[0]?.madeAt ?? 0;
  let age = 0;
  // A clock that has been put back must not make an earlier backup seem younger.
  return backups.map(({ madeAt }) => (age = Math.max(age, newest - madeAt)));
}

function thinnedByAge<Backup extends Held>(backups: readonly Backup[]): Backup[] {
  const ages = agesOf(backups);
  return backups.filter(({ madeAt }, place) => {
    const newer = backups[place - 1];
    if (!newer || place < RECENT) return true;
    const tier = TIERS.find(({ ageMs }) => (ages[place] ?? 0) < ageMs);
    const periodMs = tier?.periodMs ?? LONGEST_PERIOD_MS;
    return Math.floor(madeAt / periodMs) !== Math.floor(newer.madeAt / periodMs);
  });
}

/** Drops the one that leaves the least gap for its age, so that those left still reach far back. */
function withoutLeastMissed<Backup extends Held>(backups: readonly Backup[]): Backup[] {
  const ages = agesOf(backups).map((age) => age + millisecondsInHour);
  let least = { place: backups.length - 1, gap: Infinity };
  for (let place = FEWEST; place < backups.length - 1; place++) {
    const gap = (ages[place + 1] ?? 0) / (ages[place - 1] ?? 1);
    if (gap < least.gap) least = { place, gap };
  }
  return backups.toSpliced(least.place, 1);
}

/** What one campaign keeps. */
export function thinned<Backup extends Held>(
  backups: readonly Backup[],
  mostBytes: number,
): Backup[] {
  let kept = thinnedByAge(backups);
  while (kept.length > FEWEST && bytesOf(kept) > mostBytes) kept = withoutLeastMissed(kept);
  return kept;
}

/** What each campaign of a library keeps. Whichever has the most gives way, but never its last. */
export function sharedOut<Backup extends Held>(
  campaigns: readonly (readonly Backup[])[],
  mostBytes: number,
): Backup[][] {
  const kept = campaigns.map((backups) => [...backups]);
  while (bytesOf(kept.flat()) > mostBytes) {
    const [largest] = kept
      .filter(({ length }) => length > 1)
      .sort((one, other) => bytesOf(other) - bytesOf(one));
    if (!largest) break;
    kept[kept.indexOf(largest)] = withoutLeastMissed(largest);
  }
  return kept;
}
