import type { Entry, Note } from '../engine/campaign/entry.ts';

import { diceOf } from './dice.ts';
import { foldedLine, type Lull } from './lull.ts';
import type { Paragraph, Passage } from './passage.ts';
import { joined } from './prose.ts';
import { ROUTINE, withRepeatsQuiet } from './repeats.ts';

export const UMPIRE = 'umpire';

export interface LogRequest {
  entries: readonly Entry[];
  notes: readonly Note[];
  /** A side's ID, or "umpire". */
  viewer: string;
  player: string;
  /** False leaves out the lines that are there only to hold dice. */
  dice?: boolean;
}

/** Entries of one side that are told together: a paragraph, or a run of quiet ones. */
type Group = [Entry, ...Entry[]];

function entriesFor({ entries, viewer, player }: LogRequest): Entry[] {
  return entries.filter(({ side, shared }) =>
    viewer === UMPIRE ? !shared || side === player : side === viewer,
  );
}

function notesFor({ notes, viewer, player }: LogRequest): readonly Note[] {
  return viewer === UMPIRE || viewer === player ? notes : [];
}

/** A note comes after the entries of its own minute, and ends any run of quiet ones. */
function groupsOf(entries: Entry[], notes: readonly Note[]): (Group | Note)[] {
  const groups: (Group | Note)[] = [];
  const open = new Map<string | null, Group>();
  for (const item of [...entries, ...notes].sort((a, b) => a.at - b.at)) {
    if (!('kind' in item)) {
      groups.push(item);
      open.clear();
      continue;
    }
    const group = open.get(item.side);
    if (group && (group[0].quiet ? item.quiet : item.follows)) {
      group.push(item);
    } else {
      const fresh: Group = [item];
      groups.push(fresh);
      open.set(item.side, fresh);
    }
  }
  return groups;
}

function paragraphOf(group: Group, forUmpire: boolean): Paragraph {
  const [{ at, turn, side, quiet }] = group;
  return {
    kind: quiet ? 'quiet' : 'event',
    at,
    turn,
    side,
    prose: joined(
      group.map(({ prose }) => prose),
      ' ',
    ),
    dice: group.flatMap((entry) => diceOf(entry, forUmpire)),
    battleId: group.find(({ battleId }) => battleId !== null)?.battleId ?? null,
  };
}

function isLull(group: Group | Note): group is Group {
  return Array.isArray(group) && group[0].quiet;
}

/** A sortie's folded line comes at the end of the watch, and a war's at the end of the day. */
function closesLull({ kind, gist }: Entry): boolean {
  return kind === 'watch-ended' && gist?.topic !== 'day goes on';
}

/** Each side's latest run of quiet entries, which has no later one to wait for. */
function lastLullsOf(groups: readonly (Group | Note)[]): Set<Group> {
  return new Set(new Map(groups.filter(isLull).map((lull) => [lull[0].side, lull])).values());
}

/** The log as one reader may see it, in order of time. */
export function logOf(request: LogRequest): Passage[] {
  const { viewer, dice = true } = request;
  const groups = groupsOf(withRepeatsQuiet(entriesFor(request)), notesFor(request));
  const lastLulls = lastLullsOf(groups);
  const lulls = new Map<string | null, Lull>();

  return groups.flatMap((group): Passage[] => {
    if (!Array.isArray(group)) {
      return [{ kind: 'note', at: group.at, turn: group.turn, note: group }];
    }
    const paragraph = paragraphOf(group, viewer === UMPIRE);
    const { side, at } = paragraph;
    const lull = lulls.get(side) ?? { entries: [], since: -Infinity, weather: null, dice };
    lulls.set(side, lull);
    if (paragraph.kind === 'event') {
      // A routine force's daily line does not spoil a quiet watch.
      if (group[0].kind !== 'nothing-met' && group[0].gist?.topic !== ROUTINE) lull.since = at;
      return [paragraph];
    }

    // What is quiet in a busy watch waits for its end, so that it does not come between events.
    lull.entries.push(...group);
    if (!lastLulls.has(group) && !group.some(closesLull)) return [];
    const { prose, weather } = foldedLine(lull);
    lulls.set(side, { ...lull, entries: [], weather });
    const rolls = lull.entries.flatMap((entry) => diceOf(entry, viewer === UMPIRE));
    return prose.length > 0 ? [{ ...paragraph, prose, dice: rolls }] : [];
  });
}
