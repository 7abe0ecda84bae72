import type { LogDocument } from '../../document.ts';
import { plainTextOf } from '../../rich-text.ts';
import { stowed } from '../../stowing.ts';
import { partInWords } from '../wording.ts';
import { halvesOf } from './halves.ts';
import { allPiecesOf, headingOf, mastheadOf, piecesOf, type Piece } from './pieces.ts';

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

interface Post extends Pick<Slab, 'day'> {
  body: string;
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

function* slabsOf(pieces: Iterable<Piece>, { set }: Destination, room: number): Generator<Slab> {
  let last: Piece | null = null;
  let day: Piece | null = null;
  for (const piece of pieces) {
    if (piece.role === 'chapter' || piece.role === 'day') day = null;
    for (const [index, text] of fitted(piece, set, room - HEADING_CHARACTERS).entries()) {
      yield { text, day, seam: index === 0 ? seamBetween(last, piece) : SEAMS.sentence };
    }
    if (piece.role === 'day') day = piece;
    last = piece;
  }
}

/** The best seam that leaves the post at least half full, or failing that the best of any. */
function endOf(slabs: readonly Slab[], gap: string, room: number): number {
  let best = { end: 1, worth: 0 };
  let length = -gap.length;
  for (let at = 0; at < slabs.length; at++) {
    const { text, seam } = slabs[at] as Slab;
    const worth = seam > SEAMS.none && length >= room / 2 ? seam + SEAMS.chapter : seam;
    if (at > 0 && worth >= best.worth) best = { end: at, worth };
    length += gap.length + text.length;
    if (length > room) return best.end;
  }
  return slabs.length;
}

function* packed(
  pieces: Iterable<Piece>,
  destination: Destination,
  room: number,
): Generator<Slab[]> {
  const { gap } = destination;
  const waiting: Slab[] = [];
  let length = -gap.length;
  for (const slab of slabsOf(pieces, destination, room)) {
    waiting.push(slab);
    length += gap.length + slab.text.length;
    while (length > room) {
      const post = waiting.splice(0, endOf(waiting, gap, room));
      for (const { text } of post) length -= gap.length + text.length;
      yield post;
    }
  }
  if (waiting.length > 0) yield waiting;
}

/** Every part is numbered "of" the last, so all are stowed until that is known. */
function stowedPosts(
  pieces: Iterable<Piece>,
  destination: Destination,
  room: number,
): (() => Post)[] {
  return Array.from(packed(pieces, destination, room), (slabs) =>
    stowed({
      day: slabs[0]?.day ?? null,
      body: slabs.map(({ text }) => text).join(destination.gap),
    }),
  );
}

function* once(text: () => string): Generator<string> {
  yield text();
}

/** Messages that are read one after another, so that only the first has the title. */
export function messagesOf(document: LogDocument, destination: Destination): Iterable<string>[] {
  const { hasTables, mostCharacters } = destination;
  const messages = stowedPosts(allPiecesOf(document, hasTables), destination, mostCharacters);
  return messages.map((message) => once(() => message().body));
}

/** Posts that may each be read alone: each has the title, its number and its first day. */
export function postsOf(document: LogDocument, destination: Destination): Iterable<string>[] {
  const { hasTables, gap, mostCharacters, set } = destination;
  const masthead = mastheadOf(document).map(set).join(gap);
  const room = mostCharacters - masthead.length - REPEATED_CHARACTERS;
  const posts = stowedPosts(piecesOf(document, hasTables), destination, room);
  return posts.map((post, index, { length }) =>
    once(() => {
      const head = mastheadOf(document, length > 1 ? partInWords(index + 1, length) : undefined);
      const { day, body } = post();
      if (day) head.push(headingOf('day', `${plainTextOf(day.text)}, continued`, day.rank));
      return `${[...head.map(set), body].join(gap)}\n`;
    }),
  );
}
