import { format } from 'date-fns';
import { dateInWords, timeOfDay } from '../../diary/numbers.ts';
import { dateOf } from '../../engine/clock.ts';
import type { Backup } from '../../store/backups/listing.ts';
import type { Standing } from '../../store/backups/standing.ts';

export const KINDS: Record<Backup['kind'], string> = {
  opening: 'on opening',
  play: 'during play',
  leaving: 'on leaving',
  asked: 'asked for',
  upgrade: 'before an upgrade',
  'set aside': 'set aside',
  kept: 'kept by you',
};

export function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(1)} MB`;
}

export function realTime(at: number): string {
  return format(at, 'yyyy-MM-dd HH:mm');
}

export function inWords({ now, turn, battle }: Standing): string {
  return battle ?? `turn ${turn}, ${timeOfDay(now)} on ${dateInWords(now)}`;
}

/** As the other commands count them, `turn` is how many have been played. */
export function asJson({ path, madeAt, bytes, kind, standing, damaged }: Backup): object {
  const made = new Date(madeAt).toISOString();
  const now = standing && dateOf(standing.now).toISOString();
  return { file: path, made, bytes, kind, turn: standing && standing.turn - 1, now, damaged };
}
