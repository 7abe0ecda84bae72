import type { Entry, Note } from '../../engine/campaign/entry.ts';
import { isRuling } from '../../engine/campaign/hand/facts.ts';
import { wordsOf } from '../../engine/campaign/lexicon/lexicon.ts';
import { UMPIRE } from '../../engine/campaign/role/books.ts';
import type { Scenario } from '../../engine/campaign/scenario.ts';
import type {
  Amendment,
  Chapter,
  Dispatch,
  PlacedNote,
  Seam,
  Spot,
} from '../../engine/campaign/writing.ts';
import { DAY } from '../../engine/clock.ts';
import { diceOf } from '../dice.ts';
import { dateInWords } from '../numbers.ts';
import { Days } from './days.ts';
import { battleLeafOf, chartLeafOf, sailedOn, type Gallery } from './illustrations.ts';
import type { BookDay, Leaf, ToldLeaf } from './leaves.ts';
import { noteLeafOf, strayLeafOf, writingOf } from './own-leaves.ts';
import { toldOf, type Told } from './told.ts';

export interface BookRequest {
  scenario: Scenario;
  /** A side's ID, or "umpire". */
  viewer: string;
  player: string;
  /** Of whole days. Those that the viewer may not see are left out here. */
  entries: readonly Entry[];
  notes: readonly (Note & Partial<PlacedNote>)[];
  chapters?: readonly Chapter[];
  /** Of two for one leaf, the later stands. */
  amendments?: readonly Amendment[];
  seams?: readonly Seam[];
  dispatches?: readonly Dispatch[];
  /** The days wanted. The entries should begin a day earlier. With none, all that have anything. */
  days?: readonly number[];
  /** False hides the lines that are there only to hold dice, and leaves dice out of the wording. */
  dice?: boolean;
  /** Without it there are no charts or battle reports. */
  gallery?: Gallery;
}

/** A day of the book, with the entries behind each leaf that is told from them. */
export interface OpenDay extends BookDay {
  told: Told[];
}

export function bySpot(a: Spot, b: Spot): number {
  return a.at - b.at || a.place - b.place;
}

function toldLeafOf(told: Told, { scenario, viewer, dice = true }: BookRequest): ToldLeaf {
  const { id, at, turn, place, lead, entries, prose, diceless } = told;
  const isForUmpire = viewer === UMPIRE;
  const speaker = scenario.sides.find((side) => side.id === lead.side)?.name ?? 'Umpire';
  return {
    kind: lead.quiet ? 'quiet' : 'event',
    id,
    at,
    turn,
    place,
    side: lead.side,
    label: isForUmpire ? speaker : null,
    prose: dice ? prose : diceless,
    dice: entries.flatMap((entry) => diceOf(entry, isForUmpire)),
    battleId: entries.find(({ battleId }) => battleId !== null)?.battleId ?? null,
    ...(isRuling(lead.kind) && { ruling: true }),
    rewritten: null,
    hidden: false,
  };
}

function amended(leaf: Leaf, amendment: Amendment | undefined): Leaf {
  if (leaf.kind === 'note' || leaf.kind === 'chapter') return leaf;
  const { hidden = false, rewritten = null } = amendment ?? {};
  if (leaf.kind === 'chart' || leaf.kind === 'battle') return { ...leaf, hidden };
  if (rewritten !== null) return { ...leaf, hidden, rewritten: writingOf(rewritten) };
  return hidden || leaf.prose.length === 0 ? { ...leaf, hidden: true } : leaf;
}

/** Both sides' logs tell of a shared event. The umpire reads the one at whose desk he sits. */
function isSecondTelling({ lead, entries }: Told, { viewer, player }: BookRequest): boolean {
  return viewer === UMPIRE && lead.side !== player && entries.every(({ shared }) => shared);
}

export function openBook(request: BookRequest): OpenDay[] {
  const { scenario, viewer, player, gallery } = request;
  const days = new Days(scenario);
  const isOwn = viewer === UMPIRE || viewer === player;
  const entries = days.sort(
    request.entries.filter(({ side }) => viewer === UMPIRE || side === viewer),
  );
  const seams = days.sort(request.seams ?? []);
  const dispatches = days.sort(request.dispatches ?? []);
  const notes = days.sort(isOwn ? request.notes : []);
  const chapters = days.sort((isOwn && request.chapters) || []);
  const amendments = days.sort((isOwn && request.amendments) || []);
  const wanted =
    request.days ?? [...new Set([...entries.keys(), ...notes.keys()])].sort((a, b) => a - b);

  return wanted.map((day) => {
    const log = {
      eve: entries.get(day - 1) ?? [],
      entries: entries.get(day) ?? [],
      seams: seams.get(day) ?? [],
      voice: wordsOf(request).voice,
    };
    const changes = new Map(amendments.get(day)?.map((change) => [change.leafId, change]));
    const told = toldOf(log, dispatches.get(day)).filter(
      (each) => !isSecondTelling(each, request) || changes.get(each.id)?.rewritten,
    );
    const sailed = sailedOn(day, log.entries, request);
    const written = [
      ...told.map((each) => toldLeafOf(each, request)),
      ...(gallery ? told.flatMap((each) => battleLeafOf(each, gallery, request)) : []),
      ...(gallery
        ? chartLeafOf(sailed, { entries: log.entries, told }, days.turns(day).toTurn)
        : []),
    ];
    const standing = new Set(written.map(({ id }) => id));
    const leaves: Leaf[] = [
      ...written.map((leaf) => amended(leaf, changes.get(leaf.id))),
      ...[...changes.values()].filter(({ leafId }) => !standing.has(leafId)).flatMap(strayLeafOf),
      ...(chapters.get(day) ?? []).map((chapter) => ({ kind: 'chapter' as const, ...chapter })),
      ...(notes.get(day) ?? []).map(noteLeafOf),
    ];
    const at = day * DAY;
    return { at, heading: dateInWords(at), leaves: leaves.sort(bySpot), sailed, told };
  });
}

/** The diary as one reader may see it. */
export function bookOf(request: BookRequest): BookDay[] {
  return openBook(request).map(({ told, ...day }) => day);
}
