import type { Leaf } from '../../diary/book/leaves.ts';
import { turnAt } from '../../engine/campaign/calendar.ts';
import { isEarlier } from '../../engine/campaign/writing.ts';
import { DAY, type Minute } from '../../engine/clock.ts';
import type { CampaignFile } from '../../store/campaign-file.ts';
import { Reader } from './reader.ts';
import { fixLeaves } from './seams.ts';

/** One undo takes back a week at most. Played again the same, that week is still known as posted. */
const DAYS_REMEMBERED = 8;

/** What is still to be posted is the diary from `fromTurn`, less all up to and including `leafId`. */
export interface Posted {
  /** The last leaf posted. Null if none of those that were is left from `fromTurn` on. */
  leafId: string | null;
  /** That leaf's day, its first turn, and the leaf's own time and turn. */
  day: Minute;
  fromTurn: number;
  at: Minute;
  turn: number;
  /** When the mark was set, in milliseconds since 1970. */
  setAt: number;
}

/** After an undo, the mark falls back to just before the first leaf that has not been posted. */
export function postedIn(reader: Reader): Posted | null {
  const { file, viewer, days } = reader;
  const mark = file.consult(({ posted }) => posted.mark(viewer));
  if (!mark) return null;
  const standing = file.consult(({ past }) => past.standing(mark.stepId));
  const partedAt = standing === mark.stepId ? mark.stepAt : file.stateAfter(standing).now;
  const known = new Set(mark.leafIds);
  const isPosted = ({ id, at, turn }: Leaf): boolean =>
    known.has(id) || (at < partedAt && turn < mark.fromTurn);

  const lastDay = days.of(mark.toTurn);
  const partedOn = days.of(turnAt(reader.scenario, partedAt));
  const firstDay = Math.max(days.first, Math.min(partedOn, lastDay) - 1);
  const placed = (day: number, leaf?: Leaf): Posted => {
    const fromTurn = Math.max(1, days.turns(day).fromTurn);
    const { id = null, at = day * DAY, turn = fromTurn } = leaf ?? {};
    return { leafId: id, day: day * DAY, fromTurn, at, turn, setAt: mark.setAt };
  };

  let last = placed(firstDay);
  for (const day of reader.list(firstDay, lastDay)) {
    for (const leaf of reader.open([day])[0]?.leaves ?? []) {
      if (isEarlier(leaf)) continue;
      if (isPosted(leaf)) last = placed(day, leaf);
      else if (leaf.at >= partedAt) return last;
    }
  }
  return last;
}

export function postedOf(file: CampaignFile, viewer: string): Posted | null {
  return postedIn(new Reader(file, viewer));
}

/** Marks everything up to and including a leaf as posted. Null clears the mark. */
export function markPosted(file: CampaignFile, viewer: string, leafId: string | null): void {
  file.amend(({ posted, past }) => {
    if (leafId === null) {
      posted.clear(viewer);
      return;
    }
    const reader = new Reader(file, viewer);
    const { turn } = reader.find(leafId).leaf;
    // It counts as posted already, and must not draw the mark back.
    if (isEarlier({ turn })) return;
    fixLeaves(reader, turn);
    const lastDay = reader.days.of(turn);
    const lately = reader.list(Math.min(lastDay, reader.today) - DAYS_REMEMBERED + 1, lastDay);
    const ids = reader.open(lately).flatMap(({ leaves }) => leaves.map(({ id }) => id));
    posted.set(viewer, {
      stepId: past.headId,
      stepAt: file.state.now,
      leafIds: ids.slice(0, ids.indexOf(leafId) + 1),
      fromTurn: reader.days.turns(lately[0] ?? lastDay).fromTurn,
      toTurn: turn,
      setAt: Date.now(),
    });
  });
}
