import { UTCDate } from '@date-fns/utc';
import { format } from 'date-fns';
import { millisecondsInMinute, minutesInDay, minutesInHour } from 'date-fns/constants';
import type { Minute, Scene } from '../electron/api/types.ts';

const POINTS = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'];
const WATCH_NAMES = [
  'Middle watch',
  'Morning watch',
  'Forenoon watch',
  'Afternoon watch',
  'Dog watches',
  'First watch',
];

export const BEARINGS = [
  'north',
  'north-east',
  'east',
  'south-east',
  'south',
  'south-west',
  'west',
  'north-west',
].map((name, point) => ({ name, deg: point * 45 }));

export const LIGHTS: Record<Scene['light'], string> = {
  day: 'Daylight',
  twilight: 'Twilight',
  dark: 'Night',
};

export function dateOf(at: Minute): UTCDate {
  return new UTCDate(at * millisecondsInMinute);
}

export function clock(at: Minute): string {
  return format(dateOf(at), 'HH:mm');
}

/** The midnight that closes a day of the diary belongs to it. */
export function clockIn(dayAt: Minute, at: Minute): string {
  return at === dayAt + minutesInDay ? '24:00' : clock(at);
}

export function day(at: Minute): string {
  return format(dateOf(at), 'EEE d MMMM yyyy');
}

export function shortDay(at: Minute): string {
  return format(dateOf(at), 'EEE d MMM');
}

export function longDay(at: Minute): string {
  return format(dateOf(at), 'EEEE d MMMM yyyy');
}

/** A time as it would be said now: with its day, unless that is today. */
export function when(at: Minute, now: Minute): string {
  if (day(at) === day(now)) return clock(at);
  return format(dateOf(at), at - now < 6 * minutesInDay ? 'EEE HH:mm' : 'd MMM HH:mm');
}

export function age(minutes: number): string {
  if (minutes < 1) return 'just now';
  if (minutes < minutesInHour) return `${minutes} min ago`;
  return `${Math.round(minutes / minutesInHour)} h ago`;
}

export function watchName(at: Minute): string {
  return WATCH_NAMES[Math.floor((dateOf(at).getHours() / 24) * WATCH_NAMES.length)] ?? '';
}

export function compassPoint(deg: number): string {
  return POINTS.at(Math.round((deg / 360) * POINTS.length) % POINTS.length) ?? 'N';
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A name for the middle of a sentence: "the Entente". */
export function inSentence(name: string): string {
  return name.replace(/^The /, 'the ');
}

export function percent(chance: number, decimals = 0): string {
  return `${Number((100 * chance).toFixed(decimals))}%`;
}

export function signed(value: number): string {
  return value > 0 ? `+${value}` : minus(value);
}

export function minus(value: number): string {
  return String(value).replace('-', '−');
}

export function counted(count: number, noun: string): string {
  if (count === 1) return `1 ${noun}`;
  return `${count} ${plural(noun)}`;
}

export function plural(noun: string): string {
  if (noun.endsWith('ship of the line')) return noun.replace('ship of', 'ships of');
  if (noun.endsWith('man')) return noun.replace(/man$/, 'men');
  return `${noun.replace(/(?<![aeiou])y$/, 'ie')}s`;
}

export function span({ from, to }: { from: number; to: number }): string {
  return from === to ? String(from) : `${from}–${to}`;
}

/** The parts of a line of particulars, leaving out those that do not apply. */
export function particulars(...parts: (string | false | null)[]): string {
  return parts.filter(Boolean).join(' · ');
}

/** "1 h 15 min". */
export function duration(minutes: number): string {
  const whole = Math.round(minutes);
  const [hours, rest] = [Math.floor(whole / minutesInHour), whole % minutesInHour];
  if (hours === 0) return `${rest} min`;
  return rest === 0 ? `${hours} h` : `${hours} h ${rest} min`;
}

const MM_PER_INCH = 25.4;

/** "8.3-inch", as the log gives a gun. */
export function calibre(calibreMm: number): string {
  return `${Number((calibreMm / MM_PER_INCH).toFixed(1))}-inch`;
}

/** For a card that is read beside a rule book or a reference, which may use either measure. */
export function calibreBothWays(calibreMm: number): string {
  return `${calibre(calibreMm)} (${calibreMm} mm)`;
}
