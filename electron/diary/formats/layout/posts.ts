import type { LogDocument } from '../../document.ts';
import { plainTextOf } from '../../rich-text.ts';
import { partInWords } from '../wording.ts';
import { halvesOf } from './halves.ts';
import { headingOf, mastheadOf, piecesOf, type Piece } from './pieces.ts';

/** A place that takes posts of a limited length. */
export interface Destination {
  /** In UTF-16 units, of which a character has one or two. */
  mostCharacters: number;
  hasTables: boolean;
  /** What stands between two pieces. */
  gap: string;
  set: (piece: Piece) => string;
}

/** How good a place it is to begin a new post. */
const SEAMS = { none: 0, sentence: 1, entry: 2, day: 3, chapter: 4 };
/** A piece leaves this much room for the heading above it. */
const HEADING_CHARACTERS = 200;
/** For "Part 12 of 14", and for the day's heading again. */
const REPEATED_CHARACTERS = 200;

interface Slab {
  text: string;
  /** The one before it. */
  seam: number;
  /** The heading of the day that it continues. */
  day: Piece | null;
}

function seamBetween(last: Piece | null, { role }: Piece): number {
  if (last && ['title', 'chapter', 'day', 'lead-in'].includes(last.role)) return SEAMS.none;
  if (role === 'chapter' || role === 'day') return SEAMS[role];
  if (role === 'caption') return SEAMS.none;
  return role === 'dice' ? SEAMS.sentence : SEAMS.entry;
}

function fitted(piece: Piece, set: Destination['set'], room: number): string[] {
  const whole = set(piece);
  if (whole.length <= room) return whole ? [whole] : [];
  return halvesOf(piece.text).flatMap((text) => fitted({ ...piece, text }, set, room));
}

function slabsOf(pieces: Iterable<Piece>, { set }: Destination, room: number): Slab[] {
  const slabs: Slab[] = [];
  let last: Piece | null = null;
  let day: Piece | null = null;
  for (const piece of pieces) {
    if (piece.role === 'chapter' || piece.role === 'day') day = null;
    for (const [index, text] of fitted(piece, set, room - HEADING_CHARACTERS).entries()) {
      slabs.push({ text, day, seam: index === 0 ? seamBetween(last, piece) : SEAMS.sentence });
    }
    if (piece.role === 'day') day = piece;
    last = piece;
  }
  return slabs;
}

/** The best seam that leaves the post at least half full, or failing that the best of any. */
function endOf(slabs: readonly Slab[], start: number, gap: string, room: number): number {
  let best = { end: start + 1, worth: 0 };
  let length = -gap.length;
  for (let at = start; at < slabs.length; at++) {
    const { text, seam } = slabs[at] as Slab;
    const worth = seam > SEAMS.none && length >= room / 2 ? seam + SEAMS.chapter : seam;
    if (at > start && worth >= best.worth) best = { end: at, worth };
    length += gap.length + text.length;
    if (length > room) return best.end;
  }
  return slabs.length;
}

function packed(pieces: Iterable<Piece>, destination: Destination, room: number): Slab[][] {
  const slabs = slabsOf(pieces, destination, room);
  const posts: Slab[][] = [];
  for (let start = 0; start < slabs.length;) {
    const end = endOf(slabs, start, destination.gap, room);
    posts.push(slabs.slice(start, end));
    start = end;
  }
  return posts;
}

/** Messages that are read one after another, so that only the first has the title. */
export function messagesOf(document: LogDocument, destination: Destination): string[] {
  const { hasTables, gap, mostCharacters } = destination;
  const pieces = [...mastheadOf(document), ...piecesOf(document, hasTables)];
  return packed(pieces, destination, mostCharacters).map((slabs) =>
    slabs.map(({ text }) => text).join(gap),
  );
}

/** Posts that may each be read alone: each has the title, its number and its first day. */
export function postsOf(document: LogDocument, destination: Destination): string[] {
  const { hasTables, gap, mostCharacters, set } = destination;
  const masthead = mastheadOf(document).map(set).join(gap);
  const room = mostCharacters - masthead.length - REPEATED_CHARACTERS;
  return packed(piecesOf(document, hasTables), destination, room).map(
    (slabs, index, { length }) => {
      const head = mastheadOf(document, length > 1 ? partInWords(index + 1, length) : undefined);
      const day = slabs[0]?.day;
      if (day) head.push(headingOf('day', `${plainTextOf(day.text)}, continued`, day.rank));
      return `${[...head.map(set), ...slabs.map(({ text }) => text)].join(gap)}\n`;
    },
  );
}
