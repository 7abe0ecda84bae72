/** Days are kept as "1905-04-28", and typed however the player likes. */
import { UTCDate } from '@date-fns/utc';
import { addDays, differenceInCalendarDays, format, isValid, parse } from 'date-fns';

export type Reading = { day: string; problem?: undefined } | { day?: undefined; problem: string };

const ISO_DAY = 'yyyy-MM-dd';
const NOISE = /\b(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|the|of)\b|(?<=\d)(?:st|nd|rd|th)\b/g;
const WITH_MONTH_NAME = ['d MMMM y', 'MMMM d y', 'y MMMM d'];
/** A year of two figures is of Dogger's period: 98 is 1898, and 05 is 1905. */
const FIRST_YEAR = 1850;

export function dayInWords(day: string): string {
  return format(new UTCDate(day), 'd MMMM yyyy');
}

export function dayOfTime(time: string): string {
  return time.slice(0, ISO_DAY.length);
}

export function daysLater(day: string, days: number): string {
  return format(addDays(new UTCDate(day), days), ISO_DAY);
}

export function daysBetween(from: string, to: string): number {
  return differenceInCalendarDays(new UTCDate(to), new UTCDate(from));
}

function withFullYear(parts: readonly string[], usualYear: string): string[] {
  if (parts.length === 2)
    return parts.some((part) => /^\d{4}$/.test(part)) ? [] : [...parts, usualYear];
  const last = parts.at(-1) ?? '';
  if (parts.some((part) => /^\d{4}$/.test(part)) || !/^\d\d$/.test(last)) return [...parts];
  return [...parts.slice(0, -1), String(FIRST_YEAR + ((Number(last) + 50) % 100))];
}

function shapesOf(parts: readonly string[], text: string): string[] {
  if (parts.some((part) => /[a-z]/.test(part))) return WITH_MONTH_NAME;
  if (parts[0]?.length === 4) return ['y M d'];
  // Nobody who puts the month first writes dots.
  return text.includes('.') ? ['d M y'] : ['d M y', 'M d y'];
}

/** With no year, it is in that of `near`. */
export function readDay(text: string, near: string): Reading {
  const words = text
    .toLowerCase()
    .replace(NOISE, ' ')
    .replace(/\bsept\b/, 'sep');
  const parts = withFullYear(words.match(/\d+|[a-z]+/g) ?? [], near.slice(0, 4));
  const dates = shapesOf(parts, text)
    .map((shape) => parse(parts.join(' '), shape, new UTCDate(near)))
    .filter((date) => isValid(date) && date.getFullYear() >= 1000 && date.getFullYear() <= 9999);
  const [day, other] = new Set(dates.map((date) => format(date, ISO_DAY)));
  if (day === undefined) {
    return {
      problem: `That is not a day that Dogger can read. Write it like ${dayInWords(near)}.`,
    };
  }
  if (other === undefined) return { day };
  return { problem: `Is that ${dayInWords(day)} or ${dayInWords(other)}? Write the month’s name.` };
}
