import type { OpenDay } from '../../diary/book/book.ts';
import {
  FILTERS,
  kindNamesOf,
  KINDS,
  sourcesOf,
  type Filter,
  type Kind,
  type Source,
} from '../../diary/book/finding.ts';
import type { Leaf } from '../../diary/book/leaves.ts';
import { isEarlier } from '../../engine/campaign/writing.ts';
import { DAY, dayOf, type Minute } from '../../engine/clock.ts';
import type { OwnSource } from '../../store/concordance.ts';
import { Matcher, queryOf, type Marked, type Sought } from '../../store/matching.ts';
import { indexForSearch } from './indexing.ts';
import type { Reader } from './reader.ts';

/** A page ends with the day that brings it to either. Reading the days is nearly all its cost. */
const HITS_ON_A_PAGE = 12;
const MOST_DAYS_ON_A_PAGE = 6;
const DAYS_READ_AT_ONCE = 100;

export interface DiarySearch extends Partial<Record<Filter, string | undefined>> {
  text: string;
  order: 'newest' | 'oldest';
  /** The last page's `next`. */
  from?: Minute | undefined;
}

export interface DiaryHit {
  leafId: string;
  kind: Leaf['kind'];
  /** The `at` and the heading of its day. */
  day: Minute;
  heading: string;
  at: Minute;
  /** Which of the leaf's texts was found. An `original` lies under a rewrite. */
  part: Source['part'];
  hidden: boolean;
  /** It is from before the first turn, and has no time of day. */
  earlier?: true;
  snippet: Marked[];
}

export interface DiaryHits {
  hits: DiaryHit[];
  /** How many days have something, on all the pages. */
  days: number;
  next: Minute | null;
}

export interface DiaryFilters {
  ships: string[];
  forces: string[];
  squares: string[];
  kinds: { id: Kind; name: string }[];
}

const SOURCES_OF_KIND: Partial<Record<string, OwnSource[]>> = {
  note: ['note', 'caption'],
  photograph: ['caption'],
  chapter: ['chapter'],
};

/** Reports are dear to draw, and only those of the battle room have letters. Its day is never indexed. */
function openToSearch(reader: Reader, days: number[]): OpenDay[] {
  return reader.open(days, { illustrated: reader.file.state.setup.room !== undefined });
}

/** The days that the index does not hold, a batch at a time. */
function* unindexed(reader: Reader, lastIndexed: number): Generator<OpenDay> {
  const days = reader.list(lastIndexed + 1, reader.today);
  for (let at = 0; at < days.length; at += DAYS_READ_AT_ONCE) {
    yield* openToSearch(reader, days.slice(at, at + DAYS_READ_AT_ONCE));
  }
}

function hitsIn(day: OpenDay, { scenario }: Reader, matcher: Matcher): DiaryHit[] {
  const hits = new Map<string, DiaryHit>();
  for (const [{ leaf, part }, snippet] of matcher.among(sourcesOf(day, scenario))) {
    const { id: leafId, kind, at } = leaf;
    if (hits.has(leafId)) continue;
    const hidden = 'hidden' in leaf && leaf.hidden === true;
    hits.set(leafId, {
      leafId,
      kind,
      day: day.at,
      heading: day.heading,
      at,
      part,
      hidden,
      snippet,
      ...(isEarlier(leaf) && { earlier: true }),
    });
  }
  return [...hits.values()];
}

/** Where the index says to look. Each day is then read, so it can only be too hopeful. */
function indexedDays(reader: Reader, sought: Sought, lastIndexed: number): number[] {
  const { file, viewer, authors, days } = reader;
  const { text, tags } = sought;
  const kind = tags.find(({ filter }) => filter === 'kind')?.name ?? '';
  return file.consult(({ concordance }) => {
    const own = (sources: OwnSource[], words = text): number[] =>
      sources
        .flatMap((source) => concordance.ownTurns(source, authors, words))
        .map((turn) => days.of(turn));
    const sources = SOURCES_OF_KIND[kind];
    if (sources) return tags.length > 1 ? [] : own(sources);
    if (kind === 'amended') return own(['rewrite'], '');
    const told = concordance.toldDays(viewer, lastIndexed, sought);
    if (tags.length === 0) return [...told, ...own(['note', 'caption', 'chapter', 'rewrite'])];
    if (text.trim() === '') return told;
    const tagged = new Set(concordance.toldDays(viewer, lastIndexed, { text: '', tags }));
    return [...told, ...own(['rewrite']).filter((day) => tagged.has(day))];
  });
}

function pageOf(reader: Reader, sought: Sought, matcher: Matcher, asked: DiarySearch): DiaryHits {
  const lastIndexed = indexForSearch(reader.file, reader.viewer);
  const found = new Set(indexedDays(reader, sought, lastIndexed));
  for (const day of unindexed(reader, lastIndexed)) {
    if (hitsIn(day, reader, matcher).length > 0) found.add(dayOf(day.at));
    else found.delete(dayOf(day.at));
  }

  const sense = asked.order === 'oldest' ? 1 : -1;
  const ahead = [...found]
    .filter((day) => asked.from === undefined || sense * (day - dayOf(asked.from)) >= 0)
    .sort((a, b) => sense * (a - b));
  const hits: DiaryHit[] = [];
  for (const [count, day] of ahead.entries()) {
    if (hits.length >= HITS_ON_A_PAGE || count === MOST_DAYS_ON_A_PAGE) {
      return { hits, days: found.size, next: day * DAY };
    }
    const opened = openToSearch(reader, [day]);
    const ofDay = opened.flatMap((each) => hitsIn(each, reader, matcher));
    hits.push(...(sense > 0 ? ofDay : ofDay.reverse()));
  }
  return { hits, days: found.size, next: null };
}

/** In order of date, since any ranking would rest on what other views and lines hold. */
export function search(reader: Reader, asked: DiarySearch): DiaryHits {
  const tags = FILTERS.flatMap((filter) => (asked[filter] ? { filter, name: asked[filter] } : []));
  const sought = { text: asked.text, tags };
  const query = queryOf(sought);
  if (query === null) return { hits: [], days: 0, next: null };
  const matcher = new Matcher(query);
  try {
    return pageOf(reader, sought, matcher, asked);
  } finally {
    matcher.close();
  }
}

export function filtersOf(reader: Reader): DiaryFilters {
  const { file, viewer, scenario } = reader;
  const lastIndexed = indexForSearch(file, viewer);
  const tags = file.consult(({ concordance }) => concordance.tags(viewer, lastIndexed));
  for (const day of unindexed(reader, lastIndexed)) {
    tags.push(...sourcesOf(day, scenario).flatMap((source) => source.tags));
  }
  const order = new Intl.Collator('en', { numeric: true });
  const choices = (wanted: Filter): string[] =>
    [...new Set(tags.filter(({ filter }) => filter === wanted).map(({ name }) => name))].sort(
      order.compare,
    );
  return {
    ships: choices('ship'),
    forces: choices('force'),
    squares: choices('square'),
    kinds: KINDS.map((id) => ({ id, name: kindNamesOf(file.state.setup.scenario)[id] })),
  };
}
