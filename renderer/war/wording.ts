import { minutesInDay, minutesInHour } from 'date-fns/constants';
import type { CruiseConduct, Directive, Minute, Stage, View } from '../../electron/api/types.ts';
import { counted, particulars } from '../words.ts';

export const STAGES: Record<Stage, string> = {
  calm: 'Calm',
  protest: 'Has protested',
  'ports closed': 'Ports closed',
  'straits mined': 'Straits mined',
  war: 'At war',
};

export const THREATS: Record<Stage, string> = {
  calm: 'relent',
  protest: 'protest',
  'ports closed': 'close her ports',
  'straits mined': 'mine her straits',
  war: 'declare war',
};

export const CONDUCTS: Record<CruiseConduct, { label: string; effect: string }> = {
  bold: { label: 'Bold', effect: 'More prizes, more coal burnt, and sooner found.' },
  wary: { label: 'Wary', effect: 'Works the edges of the trade routes.' },
  'lie low': { label: 'Lie low', effect: 'No prizes. Hard to find, and likely to meet a collier.' },
  hunt: { label: 'Hunt', effect: 'Searches for the enemy’s raiders.' },
};

const NEEDS: Record<Directive['kind'], string> = {
  bombard: 'Harm a battery or the works',
  'lay mines': 'Needs a minelayer',
  'sweep mines': 'Needs small craft',
  'break out': 'Cruisers only',
  'raid trade': '',
  'show the flag': '',
  'see through': '',
  'take sail': '',
  'take ships': '',
};

export function tons(value: number): string {
  return `${value.toLocaleString('en-GB')} tons`;
}

export function timeLeft(due: Minute, now: Minute): string {
  const minutes = Math.max(0, due - now);
  return minutes < 2 * minutesInDay
    ? `${counted(Math.ceil(minutes / minutesInHour), 'hour')} left`
    : `${Math.floor(minutes / minutesInDay)} days left`;
}

/** "E8 · 4 of 12 hours on station · strength 20 or more". */
export function termsOf({
  square,
  kind,
  hours,
  hoursDone,
  leastStrength,
  tally,
}: Directive): string {
  if (tally) {
    const counts = `${tally.done} of ${tally.count} ${tally.types ? 'taken or destroyed' : 'sail'}`;
    return particulars(counts, kind !== 'see through' && `anywhere, but likeliest about ${square}`);
  }
  const kept = hoursDone > 0 ? `${hoursDone} of ${hours}` : hours;
  return particulars(
    square,
    hours > 0 ? `${kept} hours on station` : NEEDS[kind],
    leastStrength > 0 && `Strength ${leastStrength} or more`,
  );
}

/** How one of the scenario's own objectives stands. Null where only the enemy knows. */
export function progressOf({ kind, achieved, ships }: View['objectives'][number]): string | null {
  if (achieved === null) return null;
  if (kind === 'bombard') return `${achieved}% done`;
  if (kind === 'defend') return achieved === 100 ? 'Unharmed' : `${achieved}% held`;
  return `${achieved} of ${ships.length} ${kind === 'get home' ? 'in port' : 'out'}`;
}
