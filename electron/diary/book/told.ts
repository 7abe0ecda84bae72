import { createHash } from 'node:crypto';
import type { Entry } from '../../engine/campaign/entry.ts';
import type { Dispatch, Spot } from '../../engine/campaign/writing.ts';
import { plainText } from '../prose.ts';
import { foldDay, type DayLog, type Fold } from './fold.ts';

const ID_CHARACTERS = 10;

/**
 * A search index holds folded lines as they were worded when it was made. Raise this when their
 * wording, or what a leaf is found by, changes: each file's index is then made again.
 */
export const EDITION = 1;

/** A fold, with the name and the place by which the player's writing finds it. */
export interface Told extends Fold, Spot {
  id: string;
  dispatch?: Dispatch;
}

/** It begins with a turn of the leaf's day, so that the leaf can be found from its ID alone. */
export function leafIdOf(turn: number, seen: string): string {
  return `${turn}-${createHash('sha256').update(seen).digest('hex').slice(0, ID_CHARACTERS)}`;
}

/** Null for the player's own leaves, which he names by UUIDs. */
export function turnOfLeaf(leafId: string): number | null {
  const [, turn] = /^(\d{1,9})-[^-]+$/.exec(leafId) ?? [];
  return turn === undefined ? null : Number(turn);
}

/** Only what is stored, since a later Dogger may word a folded line differently. */
export function wordsOf({ side, at, prose }: Entry): string {
  return `${String(side)} ${at} ${plainText(prose)}`;
}

function toldIn(dispatch: Dispatch): Told {
  const { at, turn, place, side, battleId, prose } = dispatch;
  const unmarked = {
    rolls: [],
    mark: null,
    tracks: [],
    shared: false,
    follows: false,
    quiet: false,
  };
  const lead: Entry = { kind: 'battle-joined', at, turn, side, battleId, prose, ...unmarked };
  const id = leafIdOf(turn, wordsOf(lead));
  return { id, at, turn, place, lead, entries: [lead], prose, diceless: prose, dispatch };
}

export function toldOf(log: DayLog, dispatches: readonly Dispatch[] = []): Told[] {
  const times = new Map<string | number, number>();
  const count = (key: string | number): number => {
    const before = times.get(key) ?? 0;
    times.set(key, before + 1);
    return before;
  };
  const folded = foldDay(log).map((fold) => {
    const { at, turn } = fold.lead;
    const seen = fold.entries.map(wordsOf).join('\n');
    return { id: leafIdOf(turn, `${count(seen)} ${seen}`), at, turn, place: count(at), ...fold };
  });
  return [...folded, ...dispatches.map(toldIn)];
}
