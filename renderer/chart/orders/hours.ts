import { minutesInHour } from 'date-fns/constants';
import type { Minute } from '../../../electron/api/types.ts';
import { PURPOSES, type Purpose } from '../purposes.ts';

const HOURS_OFFERED = 96;

export const STAYS: [hours: number | null, words: string][] = [
  [null, 'Until further orders'],
  [2, '2 hours, then return'],
  [4, '4 hours, then return'],
  [8, '8 hours, then return'],
  [12, '12 hours, then return'],
  [24, 'A day, then return'],
  [48, '2 days, then return'],
  [96, '4 days, then return'],
];

/** An order that follows another force, or the enemy, has no hour or speed of its own. */
export function setsItsOwnPace(purpose: Purpose): boolean {
  const { needs } = PURPOSES[purpose];
  return needs === 'a force' || needs === 'a force and a place' || needs === 'a report';
}

export function canWait(purpose: Purpose): boolean {
  return !setsItsOwnPace(purpose) && purpose !== 'break out';
}

/** The coming hours, and the one that is chosen already if it is not among them. */
export function sailingHours(now: Minute, chosen: Minute | null): Minute[] {
  const first = Math.floor(now / minutesInHour) + 1;
  const hours = Array.from({ length: HOURS_OFFERED }, (_, hour) => (first + hour) * minutesInHour);
  return chosen === null || hours.includes(chosen)
    ? hours
    : [...hours, chosen].sort((a, b) => a - b);
}
