/** Which leaves of the diary go into an export. */
import { z } from 'zod';
import type { BookDay, Leaf } from '../../diary/book/leaves.ts';
import { isEarlier } from '../../engine/campaign/writing.ts';
import { DAY, dayOf } from '../../engine/clock.ts';
import { Refusal } from '../../engine/refusal.ts';
import { daysBetween } from '../diary/days.ts';
import { postedIn } from '../diary/posted.ts';
import type { Reader } from '../diary/reader.ts';

const turn = z.object({ turn: z.int().min(1, 'Turns count from 1') });
const leaf = z.object({ leafId: z.string() });

/**
 * Both ends are included, but "first turn" stops short of it. Only "end" takes in writing that an
 * undo has left in the future.
 */
export const stretchSchema = z.object({
  from: z.union([z.enum(['beginning', 'unposted']), turn, leaf]),
  to: z.union([
    z.enum(['present', 'end', 'first turn']),
    turn,
    leaf,
    z.object({ before: z.string() }),
  ]),
});
export type Stretch = z.infer<typeof stretchSchema>;

/** With no leaf, it is the whole of that turn. */
interface Edge {
  turn: number;
  leafId: string | null;
}

export interface Bounds {
  first: Edge;
  last: Edge;
  /** The days to read, in order. None if the stretch is empty. */
  days: number[];
  /** As the document gives them. Null for the whole campaign. The earlier chapters are all turn 0. */
  turns: { from: number; to: number } | null;
}

export function stretchOfTurns(turns: Bounds['turns']): Stretch {
  if (!turns) return { from: 'beginning', to: 'end' };
  return { from: { turn: turns.from }, to: { turn: turns.to } };
}

function edgeAt(leaf: Leaf | undefined): Edge | null {
  return leaf ? { turn: leaf.turn, leafId: leaf.id } : null;
}

function* leavesOf(reader: Reader, days: number[], backwards = false): Generator<Leaf> {
  for (const day of backwards ? days.toReversed() : days) {
    const leaves = reader.open([day])[0]?.leaves ?? [];
    yield* backwards ? leaves.toReversed() : leaves;
  }
}

/** The leaf that comes next after the one named or, with none named, the first. */
function following(leaves: Iterable<Leaf>, leafId: string | null): Leaf | undefined {
  let passed = leafId === null;
  for (const leaf of leaves) {
    if (passed) return leaf;
    passed = leaf.id === leafId;
  }
  return undefined;
}

function firstOf(reader: Reader, from: Stretch['from']): Edge | null {
  if (typeof from === 'object') {
    return 'turn' in from ? { leafId: null, ...from } : edgeAt(reader.find(from.leafId).leaf);
  }
  if (from === 'beginning')
    return { turn: reader.chapters({ toTurn: 0 })[0]?.turn ?? 1, leafId: null };
  const posted = postedIn(reader);
  if (!posted) return { turn: 1, leafId: null };
  const since = reader.list(dayOf(posted.day), reader.today);
  const next = following(leavesOf(reader, since), posted.leafId);
  return next && isEarlier(next) ? { turn: 1, leafId: null } : edgeAt(next);
}

function lastOf(reader: Reader, to: Stretch['to']): Edge | null {
  if (to === 'end') return { turn: Infinity, leafId: null };
  if (to === 'first turn') return { turn: 0, leafId: null };
  if (to === 'present') {
    for (const leaf of leavesOf(reader, reader.list(-Infinity, reader.today), true)) {
      if (leaf.at <= reader.present.at) return edgeAt(leaf);
    }
    return null;
  }
  if ('turn' in to) return { leafId: null, ...to };
  if ('leafId' in to) return edgeAt(reader.find(to.leafId).leaf);
  const earlier = reader.list(-Infinity, dayOf(reader.find(to.before).day.at));
  return edgeAt(following(leavesOf(reader, earlier, true), to.before));
}

export function boundsOf(reader: Reader, { from, to }: Stretch): Bounds {
  const present = reader.present.turn;
  const [first, last] = [firstOf(reader, from), lastOf(reader, to)];
  if (!first || !last) {
    const edge = { turn: present, leafId: null };
    return { first: edge, last: edge, days: [], turns: { from: present, to: present } };
  }
  if (first.leafId === null && last.leafId === null && first.turn > last.turn) {
    throw new Refusal('The first turn cannot come after the last.');
  }
  const isWhole = from === 'beginning' && to === 'end';
  const toTurn = Math.max(first.turn, last.turn === Infinity ? present : last.turn);
  return {
    first,
    last,
    days: reader.list(reader.days.of(first.turn), reader.days.of(last.turn)),
    turns: isWhole ? null : { from: Math.max(0, first.turn), to: Math.max(0, toTurn) },
  };
}

function cut({ leaves, sailed, ...day }: BookDay, { first, last }: Bounds): BookDay {
  const inTurns = ({ turn }: { turn: number }): boolean => first.turn <= turn && turn <= last.turn;
  const placeOf = ({ leafId }: Edge): number => leaves.findIndex(({ id }) => id === leafId);
  const [start, end] = [placeOf(first), placeOf(last)];
  const kept = leaves.filter(
    ({ turn }, place) =>
      (start < 0 ? turn >= first.turn : place >= start) &&
      (end < 0 ? turn <= last.turn : place <= end),
  );
  // An instalment that ends part-way through a turn does not show what came after it.
  const until = leaves[end]?.at ?? day.at + DAY;
  const marks = sailed.marks.filter((mark) => inTurns(mark) && mark.at <= until);
  return { leaves: kept, sailed: { ...sailed, legs: sailed.legs.filter(inTurns), marks }, ...day };
}

/** Some of the days of `bounds`, which follow one another. */
export function daysWithin(
  reader: Reader,
  bounds: Bounds,
  days: readonly number[],
  dice: boolean,
): BookDay[] {
  const [first, last] = [days[0], days.at(-1)];
  if (first === undefined || last === undefined) return [];
  return daysBetween(reader, first, last, { dice }).map((day) => cut(day, bounds));
}
