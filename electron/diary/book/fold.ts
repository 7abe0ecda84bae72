/** One day's entries, as paragraphs and folded lines. */
import type { Entry } from '../../engine/campaign/entry.ts';
import type { Voice } from '../../engine/campaign/lexicon/lexicon.ts';
import type { Seam } from '../../engine/campaign/writing.ts';
import { foldedLine, type Lull } from '../lull.ts';
import { joined, type Prose } from '../prose.ts';
import { ROUTINE, withRepeatsQuiet, type SiftedEntry } from '../repeats.ts';
import { runningOn } from '../running-on.ts';

/** Entries of one side that are told together: a paragraph with its words, or a run of quiet ones. */
interface Group {
  entries: [SiftedEntry, ...SiftedEntry[]];
  prose: Prose;
}

export interface Fold {
  /** It gives the fold its time and its place in the day. */
  lead: SiftedEntry;
  entries: SiftedEntry[];
  prose: Prose;
  /** For a reader who is shown no dice. It is empty if the line is there only to hold them. */
  diceless: Prose;
}

export interface DayLog {
  /** The day before. No day looks further back, so each reads the same however it is reached. */
  eve: readonly Entry[];
  entries: readonly Entry[];
  seams: readonly Seam[];
  voice: Voice;
}

/** Quiet entries do not end a paragraph, since their line waits for the end of the watch. */
function groupsOf(entries: readonly SiftedEntry[]): Group[] {
  const groups: Group[] = [];
  let open: Group | undefined;
  let told: Group | undefined;
  for (const entry of entries) {
    const isLull = open?.entries[0].quiet === true;
    const isNext = isLull ? entry.quiet : entry.follows;
    const words = !isNext && !entry.quiet && told ? runningOn(told, entry) : null;
    if (words) open = told;
    if (open && (isNext || words)) {
      open.entries.push(entry);
      if (!entry.quiet) open.prose = joined([open.prose, words ?? entry.prose], ' ');
    } else {
      open = { entries: [entry], prose: entry.prose };
      groups.push(open);
    }
    if (!entry.quiet) told = open;
  }
  return groups;
}

/** A sortie's folded line comes at the end of the watch, and a war's at the end of the day. */
function closesLull({ kind, gist }: Entry): boolean {
  return kind === 'watch-ended' && gist?.topic !== 'day goes on';
}

/** Folds a stretch that has no seam in it. `lull` carries what the reader has been told. */
function foldStretch(entries: readonly SiftedEntry[], lull: Lull): Fold[] {
  const groups = groupsOf(entries);
  const lastLull = groups.findLast((group) => group.entries[0].quiet);
  return groups.flatMap((group): Fold[] => {
    const [lead] = group.entries;
    if (!lead.quiet) {
      // A routine force's daily line does not spoil a quiet watch.
      const last = group.entries.at(-1) ?? lead;
      if (last.kind !== 'nothing-met' && lead.gist?.topic !== ROUTINE) lull.since = last.at;
      return [{ lead, entries: group.entries, prose: group.prose, diceless: group.prose }];
    }

    // What is quiet in a busy watch waits for its end, so that it does not come between events.
    lull.entries.push(...group.entries);
    if (group !== lastLull && !group.entries.some(closesLull)) return [];
    const { prose, weather } = foldedLine(lull);
    const diceless = foldedLine({ ...lull, dice: false }).prose;
    const fold = { lead, entries: lull.entries, prose, diceless };
    lull.entries = [];
    lull.weather = weather;
    return prose.length > 0 ? [fold] : [];
  });
}

/** How many of one side's entries lie before each seam, and before the end. */
function endsOf(entries: readonly Entry[], seams: readonly Seam[]): number[] {
  const ends = seams.flatMap((seam) => {
    const end = entries.findIndex(({ turn }) => turn === seam.turn) + seam.entries;
    const last = entries[end - 1];
    return last?.turn === seam.turn && last.at === seam.at ? [end] : [];
  });
  return [...new Set([...ends, entries.length])].sort((a, b) => a - b);
}

function inOrder<Item extends Entry>(entries: readonly Item[]): Item[] {
  return entries.toSorted((a, b) => a.at - b.at);
}

/** Each fold, with the entry that leads it as that was stored. */
function foldSide({ eve, entries, seams, voice }: DayLog): [Fold, Entry | undefined][] {
  const ends = endsOf(entries, seams);
  const stretches = [
    eve,
    ...ends.map((end, index) => entries.slice(ends[index - 1] ?? 0, end)),
  ].map(inOrder);
  const stored = stretches.flat();
  const pauses = stretches.flatMap((stretch) => stretch.at(-1)?.at ?? []);
  const sifted = withRepeatsQuiet(stored, pauses);
  const lull: Lull = { entries: [], since: -Infinity, weather: null, dice: true, voice };
  let taken = 0;
  return stretches
    .map(({ length }) => foldStretch(sifted.slice(taken, (taken += length)), lull))
    .slice(1)
    .flat()
    .map((fold) => [fold, stored[sifted.indexOf(fold.lead)]]);
}

/** In order of time. Each side is folded alone, so the umpire reads just what each side does. */
export function foldDay({ eve, entries, seams, voice }: DayLog): Fold[] {
  const order = new Map<Entry | undefined, number>(entries.map((entry, index) => [entry, index]));
  return [...new Set(entries.map(({ side }) => side))]
    .flatMap((side) => {
      const isOwn = (item: { side: string | null }): boolean => item.side === side;
      return foldSide({
        eve: eve.filter(isOwn),
        entries: entries.filter(isOwn),
        seams: seams.filter(isOwn),
        voice,
      });
    })
    .map(([fold, stored]) => ({ fold, index: order.get(stored) ?? 0 }))
    .sort((a, b) => a.fold.lead.at - b.fold.lead.at || a.index - b.index)
    .map(({ fold }) => fold);
}

/** The seams that would keep a day's leaves as they now stand. */
export function seamsAfter(entries: readonly Entry[]): Seam[] {
  const lasts = new Map(entries.map((entry) => [entry.side, entry]));
  return [...lasts.values()].map(({ side, turn, at }) => ({
    side,
    turn,
    at,
    entries: entries.filter((entry) => entry.side === side && entry.turn === turn).length,
  }));
}
