import { UTCDate } from '@date-fns/utc';
import { format } from 'date-fns';
import { Refusal } from '../engine/refusal.ts';

const LANGUAGES = ['en', 'de', 'fr', 'nl', 'es', 'it'];
const ROMAN_MONTHS = ['i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix', 'x', 'xi', 'xii'];
const FILLERS = ['st', 'nd', 'rd', 'th', 'the', 'of', 'on', 'er', 'le', 'den', 'de'];
const TIME_OF_DAY = /T?\d{1,2}:\d\d(:[\d.]+)?\s*(am|pm|z|gmt|utc)?/gi;
const LEAST_LETTERS = 3;
const LEAST_YEAR = 1000;
const CENTURY = 100;

/** The month counts from 1. */
type Reading = [year: string, month: number, day: string];

function plain(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

/** By language, the names of the months from January, or of the days of the week. */
function namesOf(part: 'month' | 'weekday'): string[][] {
  const dates = Array.from({ length: part === 'month' ? 12 : 7 }, (_, count) =>
    part === 'month' ? Date.UTC(2001, count) : Date.UTC(2001, 0, count + 1),
  );
  return LANGUAGES.map((language) => {
    const names = new Intl.DateTimeFormat(language, { [part]: 'long', timeZone: 'UTC' });
    return dates.map((date) => plain(names.format(date)));
  });
}

function placesOf(word: string, names: string[][]): number[] {
  if (word.length < LEAST_LETTERS) return [];
  const places = names.flatMap((list) =>
    list.flatMap((name, at) => (name.startsWith(word) ? at : [])),
  );
  return [...new Set(places)];
}

function monthOf(word: string): number | null {
  const [only, other] = ROMAN_MONTHS.includes(word)
    ? [ROMAN_MONTHS.indexOf(word)]
    : placesOf(word, namesOf('month'));
  return only === undefined || other !== undefined ? null : only + 1;
}

function readingsOf(figures: string[], month: number | undefined): Reading[] {
  const [first = '', second = '', third = ''] = figures;
  if (month !== undefined) {
    if (figures.length !== 2) return [];
    return [first.length > 2 ? [first, month, second] : [second, month, first]];
  }
  const [, year, packedMonth, day] = /^(\d{4})(\d\d)(\d\d)$/.exec(figures.join(' ')) ?? [];
  if (year && day) return [[year, Number(packedMonth), day]];
  if (figures.length !== 3) return [];
  if (first.length > 2) return [[first, Number(second), third]];
  return [
    [third, Number(second), first],
    [third, Number(first), second],
  ];
}

function dateOf([typedYear, month, typedDay]: Reading, latestYear: number): UTCDate[] {
  const [figures, day] = [Number(typedYear), Number(typedDay)];
  const year = typedYear.length === 2 ? latestYear - ((latestYear - figures) % CENTURY) : figures;
  const date = new UTCDate(year, month - 1, day);
  return year >= LEAST_YEAR && date.getMonth() === month - 1 && date.getDate() === day
    ? [date]
    : [];
}

/** A day's midnight, in any usual spelling. A year of two figures is the last such up to `latestYear`. */
export function readDate(typed: string, latestYear: number): UTCDate {
  const quoted = `“${typed.trim()}”`;
  const example = `12 March ${latestYear}`;
  const tokens = plain(typed.replace(TIME_OF_DAY, ' ')).match(/\p{L}+|\d+/gu) ?? [];
  if (tokens.length === 0) throw new Refusal(`Give the chapter a date, such as ${example}.`);
  const figures = tokens.filter((token) => /^\d/.test(token));
  const words = tokens.filter((token) => !figures.includes(token) && !FILLERS.includes(token));
  const [month, second] = words.flatMap((word) => monthOf(word) ?? []);
  const isKnown = (word: string): boolean =>
    monthOf(word) !== null || placesOf(word, namesOf('weekday')).length > 0;
  const readings = words.every(isKnown) && second === undefined ? readingsOf(figures, month) : [];
  const [date, other] = readings.flatMap((reading) => dateOf(reading, latestYear));
  if (readings.length === 0) {
    throw new Refusal(`Dogger cannot read ${quoted} as a day, a month and a year. Try ${example}.`);
  }
  if (!date) throw new Refusal(`There is no such day as ${quoted}.`);
  if (other && other.getTime() !== date.getTime()) {
    const either = [date, other].map((each) => format(each, 'd MMMM')).join(' or ');
    throw new Refusal(`${quoted} could be ${either}. Write the month as a word.`);
  }
  return date;
}
