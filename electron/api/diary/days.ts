import type { BookDay, ChapterLeaf, Leaf } from '../../diary/book/leaves.ts';
import { dateOf, DAY, type Minute } from '../../engine/clock.ts';
import type { CampaignFile, Turns } from '../../store/campaign-file.ts';
import { postedIn, type Posted } from './posted.ts';
import { Reader, type Opening } from './reader.ts';

export interface DiaryContents {
  /** A side's ID, or "umpire". */
  viewer: string;
  /** Every day so far, and any later one that has writing from a line since undone. */
  days: { at: Minute; heading: string }[];
  /** The midnight that began the day of the first turn. Any day before it has earlier chapters. */
  first: Minute;
  /** The midnight that began the present day. */
  today: Minute;
  /** `day` is the `at` of the day in which each begins. */
  chapters: (ChapterLeaf & { day: Minute })[];
  posted: Posted | null;
}

/** The same words as `dateInWords`, which takes eight times as long over the days of a long war. */
function headed(days: readonly number[]): DiaryContents['days'] {
  const inFull = new Intl.DateTimeFormat('en-GB', { dateStyle: 'full', timeZone: 'UTC' });
  return days.map((day) => ({
    at: day * DAY,
    heading: inFull.format(dateOf(day * DAY)).replace(',', ''),
  }));
}

export function contentsOf(reader: Reader): DiaryContents {
  return {
    viewer: reader.viewer,
    days: headed(reader.list()),
    first: reader.days.first * DAY,
    today: reader.today * DAY,
    chapters: reader
      .chapters({})
      .map((chapter) => ({ kind: 'chapter', day: reader.days.of(chapter.turn) * DAY, ...chapter })),
    posted: postedIn(reader),
  };
}

/** Those of the contents from one day to another, both included. */
export function daysBetween(
  reader: Reader,
  first: number,
  last: number,
  opening?: Opening,
): BookDay[] {
  return reader.open(reader.list(first, last), opening).map(({ told, ...day }) => day);
}

/**
 * The leaves of these turns. Each day is folded whole, and a folded line belongs to the turn that
 * it is dated by, so ranges that follow one another neither miss a leaf nor share one.
 */
export function daysOf(
  file: CampaignFile,
  viewer: string,
  turns: Turns,
  opening?: Opening,
): BookDay[] {
  const { fromTurn = -Infinity, toTurn = Infinity } = turns;
  const reader = new Reader(file, viewer);
  const within = <Item extends { turn: number }>(items: readonly Item[]): Item[] =>
    items.filter(({ turn }) => fromTurn <= turn && turn <= toTurn);
  const days = daysBetween(reader, reader.days.of(fromTurn), reader.days.of(toTurn), opening);
  return days.map(({ leaves, sailed, ...day }) => ({
    ...day,
    leaves: within(leaves),
    sailed: { ...sailed, legs: within(sailed.legs), marks: within(sailed.marks) },
  }));
}

/** It is refused if the view has no such leaf. */
export function leafOf(file: CampaignFile, viewer: string, leafId: string): Leaf {
  return new Reader(file, viewer).find(leafId).leaf;
}
