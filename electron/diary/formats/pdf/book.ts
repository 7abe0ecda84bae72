import { format } from 'date-fns';
import type { Content, ContentSection, ContentText, StyleDictionary } from 'pdfmake/interfaces';
import { DAY, dateOf } from '../../../engine/clock.ts';
import type { Block, Chapter, Day, LogDocument } from '../../document.ts';
import { INK } from '../../drawings/ink.ts';
import { brief } from '../../drawings/lettering.ts';
import { datesOf } from '../../drawings/sailed.ts';
import { contentOf } from './blocks.ts';
import type { Furniture } from './compositor.ts';
import { drawn } from './plates.ts';
import { keptTogether } from './rich.ts';
import { inlinesOf, MEASURE_PT, PAGE, RULE_INK } from './type.ts';

/** The contents of a longer book go by months, and each month begins a page. */
const MOST_DAYS_LISTED = 35;
const MOST_RUNNING_LETTERS = 42;
/** Room for five figures. */
const PAGE_NUMBER_PT = 28;

export const STYLES: StyleDictionary = {
  chapter: { fontSize: 24, color: INK.own, alignment: 'center', margin: [0, 50, 0, 16] },
  month: { fontSize: 17, italics: true, alignment: 'center', margin: [0, 6, 0, 0] },
  day: { fontSize: 13, bold: true, color: INK.own, margin: [0, 17, 0, 0] },
  battle: { fontSize: 13, italics: true, alignment: 'center', margin: [0, 14, 0, 0] },
  quiet: { italics: true, color: INK.muted },
  dice: { fontSize: 8, lineHeight: 1, color: INK.muted, margin: [10, 2, 0, 0] },
  noteHeading: { fontSize: 9.5, color: INK.muted },
  caption: { fontSize: 10, italics: true, alignment: 'center', margin: [20, 3, 20, 0] },
  running: { fontSize: 9.5, italics: true, color: INK.muted },
};

const RANKS = ['chapter', 'month', 'day', 'battle'] as const;
type Rank = (typeof RANKS)[number];
type Heading = ContentText & { id: string };

interface Listed {
  id: string;
  rank: Rank;
  title: string;
  depth: number;
}

/** Sets the headings, and gives each its bookmark and its line in the contents. */
export class Headings {
  readonly listed: Listed[] = [];
  /** The latest heading of each rank that is still open, from the highest down. */
  #open: { rank: Rank; id: string }[] = [];
  #count = 0;
  readonly #byMonths: boolean;

  constructor(byMonths: boolean) {
    this.#byMonths = byMonths;
  }

  of(rank: Rank, title: string): Heading {
    const above = this.#open.filter((each) => RANKS.indexOf(each.rank) < RANKS.indexOf(rank));
    const id = `heading-${++this.#count}`;
    this.#open = [...above, { rank, id }];
    const isListed = (each: Rank): boolean => each !== 'day' || !this.#byMonths;
    const depth = above.filter((each) => isListed(each.rank)).length;
    if (isListed(rank)) this.listed.push({ id, rank, title, depth });
    return {
      text: inlinesOf(title),
      style: rank,
      id,
      outline: true,
      outlineText: brief(title, Infinity) || ' ',
      outlineParentId: above.at(-1)?.id,
      outlineExpanded: rank === 'chapter',
    };
  }
}

function rule(widthPt: number, abovePt: number): Content {
  const x = (MEASURE_PT - widthPt) / 2;
  return {
    canvas: [
      { type: 'line', x1: x, y1: 0, x2: x + widthPt, y2: 0, lineWidth: 0.6, lineColor: RULE_INK },
    ],
    margin: [0, abovePt, 0, 0],
  };
}

function spanOf(days: readonly Day[]): string {
  const [first, last] = [days[0], days.at(-1)];
  return first && last ? datesOf({ from: first.at, to: last.at + DAY }) : '';
}

export function titlePage(document: LogDocument): ContentSection {
  const days = document.chapters.flatMap((chapter) => chapter.days);
  const { title, subtitle, backdrop, pictures } = document;
  const chart = pictures.length > 0 ? document.chart : null;
  const charted = chart !== null && chart.legs.length > 0;
  const words: Content[] = [
    { text: inlinesOf(title), fontSize: title.length > 40 ? 22 : 34, color: INK.own },
    { text: inlinesOf(subtitle), fontSize: 14, italics: true, margin: [0, 10, 0, 0] },
    { text: spanOf(days), fontSize: 13, margin: [0, 4, 0, 0] },
  ];
  const section: Content[] = [
    { stack: words, alignment: 'center', margin: [0, charted ? 60 : 190, 0, 0] },
    rule(90, 22),
    { stack: charted ? [drawn({ kind: 'chart', chart, backdrop })] : [], margin: [0, 30, 0, 0] },
  ];
  return { section, header: null, footer: null };
}

export function furnitureOf(book: string, running = ''): Furniture {
  return {
    header: () => ({
      columns: [
        { text: inlinesOf(brief(book, MOST_RUNNING_LETTERS)) },
        { text: inlinesOf(running), width: 'auto' },
      ],
      style: 'running',
      margin: [PAGE.side, 42, PAGE.side, 0],
    }),
    footer: (page) => ({
      text: String(page),
      fontSize: 10,
      alignment: 'center',
      margin: [0, 26, 0, 0],
    }),
  };
}

export function galleyOf(heading: string, blocks: readonly Block[], headings: Headings): Content[] {
  const content: Content[] = [];
  let heads = [headings.of('day', heading)];
  for (const block of blocks) {
    if (block.kind === 'battle') {
      heads.push(headings.of('battle', block.title));
      continue;
    }
    content.push(...keptTogether(heads, contentOf(block)));
    heads = [];
  }
  return [...content, ...heads];
}

/** The days of a chapter, in the runs that each begin a page. */
function partsOf({ days }: Chapter, byMonths: boolean): { month: string | null; days: Day[] }[] {
  if (!byMonths || days.length === 0) return [{ month: null, days }];
  const months = new Map<string, Day[]>();
  for (const day of days) {
    const month = format(dateOf(day.at), 'MMMM yyyy');
    months.set(month, [...(months.get(month) ?? []), day]);
  }
  return [...months].map(([month, each]) => ({ month, days: each }));
}

/** It begins a page. */
export interface Section {
  titles: [Rank, string][];
  days: Day[];
  furniture: Furniture;
}

export function isByMonths({ chapters }: LogDocument): boolean {
  return chapters.flatMap(({ days }) => days).length > MOST_DAYS_LISTED;
}

export function sectionsOf(document: LogDocument): Section[] {
  const byMonths = isByMonths(document);
  return document.chapters.flatMap((chapter) =>
    partsOf(chapter, byMonths).map(({ month, days }, index) => {
      const titles: Section['titles'] = [];
      if (index === 0 && chapter.title !== null) titles.push(['chapter', chapter.title]);
      if (month !== null) titles.push(['month', month]);
      const running = [brief(chapter.title ?? '', MOST_RUNNING_LETTERS), month ?? spanOf(days)];
      const furniture = furnitureOf(document.title, running.filter(Boolean).join(' · '));
      return { titles, days, furniture };
    }),
  );
}

/** What the contents will list, found without setting the book. */
export function listedIn(document: LogDocument): Listed[] {
  const headings = new Headings(isByMonths(document));
  for (const { titles, days } of sectionsOf(document)) {
    for (const title of titles) headings.of(...title);
    for (const { heading, blocks } of days) {
      galleyOf(
        heading,
        blocks.filter(({ kind }) => kind === 'battle'),
        headings,
      );
    }
  }
  return headings.listed;
}

export function contentsOf(listed: Listed[], pageOf: ReadonlyMap<string, number>): Content[] {
  const body = listed.map(({ id, rank, title, depth }): ContentText[] => {
    const abovePt = rank === 'chapter' ? 8 : 0;
    const style = { bold: rank === 'chapter', italics: rank === 'battle' };
    const page = String(pageOf.get(id) ?? 0);
    return [
      { text: inlinesOf(title), linkToDestination: id, style, margin: [16 * depth, abovePt, 0, 0] },
      { text: page, linkToDestination: id, alignment: 'right', margin: [0, abovePt, 0, 0] },
    ];
  });
  const table = { dontBreakRows: true, widths: ['*', PAGE_NUMBER_PT], body };
  const stack: Content[] = [
    { text: 'Contents', style: 'chapter' },
    { table, layout: 'noBorders' },
  ];
  return [{ stack, lineHeight: 0.9 }];
}
