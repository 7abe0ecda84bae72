import { format } from 'date-fns';
import type {
  Content,
  ContentSection,
  ContentText,
  ContentTocItem,
  StyleDictionary,
} from 'pdfmake/interfaces';
import { DAY, dateOf } from '../../../engine/clock.ts';
import type { Chapter, Day, LogDocument } from '../../document.ts';
import { INK } from '../../drawings/ink.ts';
import { brief } from '../../drawings/lettering.ts';
import { datesOf } from '../../drawings/sailed.ts';
import { NOTHING_LOGGED } from '../wording.ts';
import { contentOf } from './blocks.ts';
import { drawn } from './plates.ts';
import { keptTogether } from './rich.ts';
import { inlinesOf, MEASURE_PT, PAGE, RULE_INK } from './type.ts';

/** The contents of a longer book go by months, and each month begins a page. */
const MOST_DAYS_LISTED = 35;
const MOST_RUNNING_LETTERS = 42;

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
type Heading = ContentText & Omit<ContentTocItem, 'text'> & { id: string };

/** Sets the headings, and gives each its bookmark and its line in the contents. */
class Headings {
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
    return {
      text: inlinesOf(title),
      style: rank,
      id,
      outline: true,
      outlineText: brief(title, Infinity) || ' ',
      outlineParentId: above.at(-1)?.id,
      outlineExpanded: rank === 'chapter',
      tocItem: isListed(rank),
      tocStyle: { bold: rank === 'chapter', italics: rank === 'battle' },
      tocNumberStyle: { bold: false, italics: false },
      tocMargin: [16 * depth, rank === 'chapter' ? 8 : 0, 0, 0],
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

function titlePage(document: LogDocument, days: readonly Day[]): ContentSection {
  const { title, subtitle, chart, backdrop, pictures } = document;
  const charted = pictures.length > 0 && chart.legs.length > 0;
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

function sectionOf(section: Content[], book: string, running: string): ContentSection {
  return {
    section,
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

function dayContent(
  day: Day,
  headings: Headings,
  photographs: ReadonlyMap<number, string>,
): Content[] {
  const content: Content[] = [];
  let heads = [headings.of('day', day.heading)];
  for (const block of day.blocks) {
    if (block.kind === 'battle') {
      heads.push(headings.of('battle', block.title));
      continue;
    }
    content.push(...keptTogether(heads, contentOf(block, photographs)));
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

export function bookOf(document: LogDocument, photographs: ReadonlyMap<number, string>): Content[] {
  const { title, chapters } = document;
  const allDays = chapters.flatMap(({ days }) => days);
  if (chapters.length === 0) {
    return [titlePage(document, []), sectionOf([{ text: NOTHING_LOGGED }], title, '')];
  }
  const byMonths = allDays.length > MOST_DAYS_LISTED;
  const headings = new Headings(byMonths);
  const sections = chapters.flatMap((chapter) =>
    partsOf(chapter, byMonths).map(({ month, days }, index) => {
      const content = [
        ...(index === 0 && chapter.title !== null ? [headings.of('chapter', chapter.title)] : []),
        ...(month === null ? [] : [headings.of('month', month)]),
        ...days.flatMap((day) => dayContent(day, headings, photographs)),
      ];
      const running = [brief(chapter.title ?? '', MOST_RUNNING_LETTERS), month ?? spanOf(days)];
      return sectionOf(content, title, running.filter(Boolean).join(' · '));
    }),
  );
  const contents: Content = {
    toc: { title: { text: 'Contents', style: 'chapter' } },
    lineHeight: 0.9,
  };
  return [titlePage(document, allDays), sectionOf([contents], title, ''), ...sections];
}
