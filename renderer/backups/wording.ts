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

function onRealTime(at: number): string {
  return isToday(at) || isYesterday(at) ? realTime(at) : `on ${realTime(at)}`;
}

export function lossInWords({ standing }: ListedBackup, loss: BackupLoss): string {
  const { reached, seenAt, changed } = loss;
  if (!reached || !standing) return 'You would lose whatever you have played or written since.';
  if (!changed)
    return 'Dogger has seen nothing played or written since, so you should lose nothing.';
  if (standing.battle) return 'You would lose any moves made and anything written since.';
  const turns = reached.turn - standing.turn;
  const seen =
    seenAt === null
      ? `It had reached turn ${reached.turn}.`
      : `Dogger last saw it ${onRealTime(seenAt)}, at turn ${reached.turn}.`;
  if (turns <= 0)
    return `You would lose no whole turn: only orders given and words written since. ${seen}`;
  const span = formatDistanceStrict(dateOf(standing.now), dateOf(reached.now));
  return `You would lose ${counted(turns, 'turn')}, or ${span} of the war, and whatever you have written since. ${seen}`;
}
