import { minutesInDay } from 'date-fns/constants';
import { age, counted } from '../words.ts';

export const SURENESS = ['A rumour', 'Second-hand', 'Sure of the square', 'Seen'];

/** The chart counts in hours. The log goes back for months. */
export function longAge(minutes: number): string {
  return minutes < 2 * minutesInDay
    ? age(minutes)
    : `${counted(Math.floor(minutes / minutesInDay), 'day')} ago`;
}

/** "2 to 1" or "1 to 3.5". */
export function oddsInWords(odds: number): string {
  const figure = (value: number): number => Number(value.toFixed(value < 10 ? 1 : 0));
  if (odds <= 0) return 'hopeless';
  return odds >= 1 ? `${figure(odds)} to 1` : `1 to ${figure(1 / odds)}`;
}
