import { format } from 'date-fns';
import { dateOf } from '../../../engine/clock.ts';
import type { Chapter, Day } from '../../document.ts';
import { escapedHtml } from '../layout/elements.ts';

/** Longer contents start folded, or they would push the log off the screen. */
const MOST_OPEN_LINES = 12;

export function chapterAnchor(chapter: number): string {
  return `chapter-${chapter + 1}`;
}

/** A day may stand in two chapters. */
export function dayAnchor(chapter: number, { at }: Day): string {
  return `${chapterAnchor(chapter)}-${format(dateOf(at), 'yyyy-MM-dd')}`;
}

/** A line for each month, with a link for each of its days. */
function monthsOf(days: readonly Day[], chapter: number): string[] {
  const months = new Map<string, string[]>();
  for (const day of days) {
    const date = dateOf(day.at);
    const month = format(date, 'MMMM yyyy');
    const link = `<a href="#${dayAnchor(chapter, day)}" aria-label="${escapedHtml(day.heading)}">${date.getDate()}</a>`;
    months.set(month, [...(months.get(month) ?? []), link]);
  }
  return [...months].map(([month, links]) => `<p class="month">${month}: ${links.join(' ')}</p>`);
}

/** Nothing, for a log of one day. */
export function contentsOf(chapters: readonly Chapter[]): string {
  if (chapters.flatMap(({ days }) => days).length < 2) return '';
  const lines = chapters.flatMap(({ title, days }, index) => {
    const months = monthsOf(days, index);
    if (title === null) return months;
    const link = `<a href="#${chapterAnchor(index)}">${escapedHtml(title)}</a>`;
    return [`<p><strong>${link}</strong></p>`, ...months];
  });
  const open = lines.length <= MOST_OPEN_LINES ? ' open' : '';
  return `<nav><details${open}><summary>Contents</summary>${lines.join('\n')}</details></nav>`;
}
