import { UTCDate } from '@date-fns/utc';
import { format, getISODay } from 'date-fns';
import { millisecondsInMinute } from 'date-fns/constants';
import type { DiaryContents, Minute } from '../../../electron/api/types.ts';

export interface CalendarDay {
  at: Minute;
  heading: string;
  date: number;
  /** From 1, which is Monday. */
  weekday: number;
}

export interface Month {
  year: number;
  name: string;
  days: [CalendarDay, ...CalendarDay[]];
}

export function monthsOf(days: DiaryContents['days']): Month[] {
  const months = new Map<string, Month>();
  for (const { at, heading } of days) {
    const date = new UTCDate(at * millisecondsInMinute);
    const day = { at, heading, date: date.getDate(), weekday: getISODay(date) };
    const key = `${date.getFullYear()} ${date.getMonth()}`;
    const month = months.get(key);
    if (month) month.days.push(day);
    else months.set(key, { year: date.getFullYear(), name: format(date, 'MMMM'), days: [day] });
  }
  return [...months.values()];
}
