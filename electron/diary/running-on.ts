/** Entries are written a step at a time, so only the whole log can tell which belong in one paragraph. */
import type { Entry } from '../engine/campaign/entry.ts';
import { HOUR, WATCH } from '../engine/clock.ts';
import { durationInWords, timeOfDay } from './numbers.ts';
import { plainText, say, sentences, type Prose } from './prose.ts';
import { topicOf, type Topic } from './topics.ts';

/** No paragraph is run on past this length. */
const MOST_CHARACTERS = 600;
const LEAST_COUNTED_MIN = 5;
const HALF_HOUR = HOUR / 2;

/** Entries of one minute share a paragraph if they are of the same one of these. */
const GATHERED: readonly Topic[] = ['orders', 'passage', 'fleet'];

export interface Paragraph {
  entries: readonly Entry[];
  prose: Prose;
}

function forcesIn({ gist, about }: Entry): string[] {
  return [...(about?.forces ?? []), ...(gist?.force ? [gist.force] : [])];
}

/** Its score has been given, or it is a battle's report. */
function isClosed({ entries, prose }: Paragraph): boolean {
  return prose.at(-1)?.text.endsWith('.)') === true || entries.some(({ shared }) => shared);
}

function lengthOf(prose: Prose): number {
  return prose.reduce((length, { text }) => length + text.length, 0);
}

/** It is all about the entry's own force. With no force, it is all of the entry's kind. */
function hasSameSubject({ entries }: Paragraph, entry: Entry): boolean {
  const [force] = forcesIn(entry);
  if (force === undefined) return entries.every(({ kind }) => kind === entry.kind);
  const [named] = entries.flatMap(forcesIn);
  return named === force && entries.flatMap(forcesIn).every((each) => each === force);
}

/** The player has thought better of an order, and each stands apart so that he can hide one. */
function isSecondThought({ entries }: Paragraph, entry: Entry): boolean {
  const [force] = forcesIn(entry);
  return entries.some(
    (each) =>
      each.at === entry.at &&
      each.kind === entry.kind &&
      topicOf(each.kind) === 'orders' &&
      force !== undefined &&
      forcesIn(each).includes(force),
  );
}

/** A captain with two enemies in sight may change his mind about both at once, and it is told once. */
function isEcho(last: Entry, { at, kind, prose }: Entry): boolean {
  const isAlike = kind === 'stance-taken' && last.kind === kind && last.at === at;
  return isAlike && plainText(last.prose) === plainText(prose);
}

/** The clock and the interval take turns. */
function timeOf({ entries }: Paragraph, last: Entry, { at, kind }: Entry): string {
  // Touch is lost some time before it is given up.
  if (kind === 'touch-lost') return `by ${timeOfDay(at)}`;
  const moves = new Set(entries.map((entry) => entry.at)).size;
  const afterMin = at - last.at;
  const isExact = afterMin < HOUR || afterMin % HALF_HOUR === 0;
  const isTheirTurn = (moves + Math.floor((entries[0]?.at ?? 0) / HOUR)) % 2 === 0;
  const isCounted = isTheirTurn && isExact && afterMin >= LEAST_COUNTED_MIN;
  return isCounted ? `${durationInWords(afterMin)} later` : `at ${timeOfDay(at)}`;
}

/** The words with which an entry carries on a paragraph, or null if it begins its own. */
export function runningOn(paragraph: Paragraph, entry: Entry): Prose | null {
  const last = paragraph.entries.at(-1);
  if (!last || entry.shared || entry.at - last.at > WATCH || isClosed(paragraph)) return null;
  if (isEcho(last, entry)) return [];
  if (lengthOf(paragraph.prose) + lengthOf(entry.sequel ?? entry.prose) > MOST_CHARACTERS)
    return null;
  if (isSecondThought(paragraph, entry)) return null;
  if (entry.sequel && hasSameSubject(paragraph, entry)) {
    if (entry.at === last.at) return sentences(entry.sequel);
    return sentences(say`${timeOf(paragraph, last, entry)}, ${entry.sequel}`);
  }
  const topic = topicOf(entry.kind);
  const isAlike = paragraph.entries.every(
    ({ at, kind }) => at === entry.at && topicOf(kind) === topic,
  );
  return isAlike && GATHERED.includes(topic) ? entry.prose : null;
}
