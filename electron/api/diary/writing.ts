/** The player's notes, chapters and rewrites. Each is saved as it is typed, so only the first save reads the day. */
import type { ChapterLeaf, NoteLeaf, ToldLeaf } from '../../diary/book/leaves.ts';
import { noteLeafOf, writingOf } from '../../diary/book/own-leaves.ts';
import { roleOf } from '../../engine/campaign/role/roles.ts';
import type { Amendment, Spot } from '../../engine/campaign/writing.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { CampaignFile } from '../../store/campaign-file.ts';
import { LEAF_GONE, Reader } from './reader.ts';
import { fixLeaves } from './seams.ts';
import { takeSpot, type Where } from './spots.ts';

export interface LeafChange {
  /** In Markdown. Null, or no words, brings back the original. */
  rewritten?: string | null | undefined;
  hidden?: boolean | undefined;
}

/** `where` matters only to a note that is new. */
export function writeNote(file: CampaignFile, id: string, text: string, where?: Where): NoteLeaf {
  return file.amend(({ notebook }) => {
    const dated = notebook.note(id) ?? takeSpot(new Reader(file), where);
    file.saveNote({ ...dated, id, text, markdown: true });
    const note = notebook.note(id);
    if (!note) throw new Refusal(LEAF_GONE);
    return noteLeafOf(note.at > file.state.now ? new Reader(file).flagged(note) : note);
  });
}

function spotLeftBy(own: Spot | null): Spot | null {
  return own && { at: own.at, turn: own.turn, place: own.place };
}

/** Gives the spot at which it can be put back, with its photographs. */
export function eraseNote(file: CampaignFile, id: string): Spot | null {
  return file.amend(({ notebook }) => {
    const note = notebook.note(id);
    if (note) file.deleteNote(id);
    return spotLeftBy(note);
  });
}

export function nameChapter(
  file: CampaignFile,
  id: string,
  title: string,
  where?: Where,
): ChapterLeaf {
  return file.amend(({ chapters }) => {
    const reader = new Reader(file);
    const author = reader.viewer;
    if (chapters.chapter(id)) chapters.rename(id, title, author);
    else chapters.add({ id, title, author, ...takeSpot(reader, where) });
    const chapter = chapters.chapter(id);
    if (!chapter) throw new Refusal(LEAF_GONE);
    return { kind: 'chapter', ...reader.flagged(chapter) };
  });
}

export function removeChapter(file: CampaignFile, id: string): Spot | null {
  return file.amend(({ chapters }) => {
    const chapter = chapters.chapter(id);
    chapters.delete(id);
    return spotLeftBy(chapter);
  });
}

/** The leaf as this author finds it. The umpire may be reading what a side has done to it. */
function firstAmendment(file: CampaignFile, leafId: string, change: LeafChange): Amendment {
  const reader = new Reader(file);
  const { leaf } = reader.find(leafId);
  const { at, turn, place } = leaf;
  const placed = { leafId, author: reader.viewer, at, turn, place };
  if (leaf.kind === 'chart' || leaf.kind === 'battle') {
    if (change.rewritten) throw new Refusal('A picture can be hidden, but not rewritten.');
    return { ...placed, original: [], rewritten: null, hidden: leaf.hidden };
  }
  if (leaf.kind === 'note' && leaf.original) {
    const { original, markdown, hidden = false } = leaf;
    return { ...placed, original, rewritten: markdown, hidden };
  }
  if (leaf.kind === 'note' || leaf.kind === 'chapter') {
    throw new Refusal('Only what Dogger wrote can be rewritten or hidden.');
  }
  fixLeaves(reader, turn);
  const rewritten = leaf.rewritten?.markdown ?? null;
  return { ...placed, original: leaf.prose, rewritten, hidden: leaf.hidden };
}

export function amendLeaf(
  file: CampaignFile,
  leafId: string,
  change: LeafChange,
): Pick<ToldLeaf, 'rewritten' | 'hidden'> {
  return file.amend(({ amendments }) => {
    const known =
      amendments.amendment(leafId, roleOf(file.state)) ?? firstAmendment(file, leafId, change);
    const { rewritten: typed = known.rewritten, hidden = known.hidden } = change;
    const rewritten = typed?.trim() ? typed : null;
    amendments.save({ ...known, rewritten, hidden });
    return { rewritten: rewritten === null ? null : writingOf(rewritten), hidden };
  });
}
