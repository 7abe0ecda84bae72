import { format, formatDistanceStrict, isToday, isYesterday } from 'date-fns';
import type { BackupLoss, BackupStanding, ListedBackup } from '../../electron/api/types.ts';
import { capital, clock, counted, dateOf, day } from '../words.ts';

export const KINDS: Record<ListedBackup['kind'], string> = {
  opening: 'On opening',
  play: 'During play',
  leaving: 'On leaving',
  asked: 'At your asking',
  upgrade: 'Before an upgrade',
  'set aside': 'Set aside by a restore',
  kept: 'Kept by you',
};

export function size(bytes: number): string {
  if (bytes >= 1e9) return `${Number((bytes / 1e9).toFixed(1))} GB`;
  if (bytes >= 1e6) return `${Number((bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0))} MB`;
  return `${Math.ceil(bytes / 1e3)} KB`;
}

/** By the player's own calendar, for the middle of a sentence. */
export function realTime(at: number): string {
  const date = isToday(at)
    ? 'today'
    : isYesterday(at)
      ? 'yesterday'
      : format(at, 'EEE d MMMM yyyy');
  return `${date}, ${format(at, 'HH:mm')}`;
}

export function gameDate({ now }: BackupStanding): string {
  return `${day(now)}, ${clock(now)}`;
}

export function standsAt(standing: BackupStanding): string {
  return standing.battle
    ? capital(standing.battle)
    : `Turn ${standing.turn}, ${gameDate(standing)}`;
}

export function lossInWords({ standing, madeAt }: ListedBackup, loss: BackupLoss): string {
  const { reached, seenAt, changed } = loss;
  if (!reached || !standing) return 'You would lose whatever you have played or written since.';
  const turns = reached.turn - standing.turn;
  if (turns > 0 && !standing.battle) {
    const span = formatDistanceStrict(dateOf(standing.now), dateOf(reached.now));
    const seen =
      seenAt !== null && seenAt > madeAt
        ? ` ${realTime(seenAt).replace(/^(?!today|yesterday)/, 'on ')}`
        : '';
    return `You would lose ${counted(turns, 'turn')}, or ${span} of the war, and whatever you have written since. Dogger last saw it at turn ${reached.turn}${seen && `,${seen}`}.`;
  }
  if (!changed)
    return 'Dogger knows of nothing played or written since, so nothing should be lost.';
  return standing.battle
    ? 'You would lose any moves made and anything written since.'
    : 'You would lose no whole turn: only any orders given and anything written since.';
}
