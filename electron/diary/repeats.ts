import type { Entry } from '../engine/campaign/entry.ts';
import { dayOf, WATCH, type Minute } from '../engine/clock.ts';
import { AFTERTHOUGHT } from './telling.ts';

/** `repeat` marks an entry that has been made quiet because the log has just said the same. */
export type SiftedEntry = Entry & { repeat?: true };

/** The topic of a routine force's line for the day, when it has passed a vessel. */
export const ROUTINE = 'routine';
/** The topic of small craft that nobody did anything about. */
export const LET_ALONE = 'let alone';
/** The topic of ships of war that were seen from the shore, or by small vessels that kept out of their way. */
export const KEPT_CLEAR = 'kept clear';
const SAME_CHASE_MIN = 3 * WATCH;

/** A check at midnight closes the old day, as its watch does. */
function dayClosedBy({ at }: Entry): number {
  return dayOf(at - 1);
}

/** Whether an entry adds nothing to the last that was told of its subject. */
function repeats(entry: Entry, last: Entry): boolean {
  if (entry.gist?.topic === ROUTINE || entry.kind === 'nothing-met')
    return dayClosedBy(entry) === dayClosedBy(last);
  const isOfTouch = entry.kind === 'enemy-sighted' || entry.kind === 'touch-lost';
  const spanMin = isOfTouch ? SAME_CHASE_MIN : WATCH;
  return entry.gist?.square === last.gist?.square && entry.at - last.at <= spanMin;
}

export function cameToNothing({ gist }: Entry): boolean {
  return gist?.topic === LET_ALONE || gist?.topic === KEPT_CLEAR;
}

function leadsToBattle(entries: readonly Entry[], from: number): boolean {
  for (let next = from + 1; entries[next]?.at === entries[from]?.at; next++) {
    if (entries[next]?.kind === 'battle-joined') return true;
  }
  return false;
}

/**
 * Routine duty gets one line a day (FOR-6). A chase, and the enemy's wireless, get one a watch for
 * each square. Entries are written a step at a time, so only the whole log can tell the repeats.
 * `pauses` are the minutes at which the log has stood still to be read.
 */
export function withRepeatsQuiet(
  entries: readonly Entry[],
  pauses: readonly Minute[],
): SiftedEntry[] {
  const told = new Map<string, Entry>();
  const folding = new Set<string | null>();
  return entries.map((entry, index) => {
    const { side, kind, quiet, gist } = entry;
    if (entry.follows && folding.has(side)) return { ...entry, quiet: true, gist: AFTERTHOUGHT };
    folding.delete(side);
    if (quiet || !gist) return entry;
    const subject = JSON.stringify(
      kind === 'nothing-met' || gist.topic === ROUTINE
        ? [side, ROUTINE, gist.force]
        : [side, kind, gist.topic, gist.force ?? gist.square],
    );
    const last = told.get(subject);
    // The player may be deciding about a sighting now, and one that ends in a fight is no repeat.
    const isWanted =
      kind === 'enemy-sighted' && (pauses.includes(entry.at) || leadsToBattle(entries, index));
    if (cameToNothing(entry)) return entry;
    // A sighting is written before the captain answers it, so only the next entry can tell.
    const answer = entries[index + 1];
    if (kind === 'enemy-sighted' && !isWanted && answer?.follows && cameToNothing(answer)) {
      folding.add(side);
      return { ...entry, quiet: true, gist: { ...gist, ...answer.gist, square: null } };
    }
    if (last && repeats(entry, last) && !isWanted) {
      if (kind === 'enemy-sighted') folding.add(side);
      return { ...entry, quiet: true, repeat: true };
    }
    told.set(subject, entry);
    return entry;
  });
}
