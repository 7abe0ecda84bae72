import { formatDistanceStrict } from 'date-fns';
import { millisecondsInHour, millisecondsInMinute } from 'date-fns/constants';
import type { Desk, Visit } from '../../electron/api/types.ts';
import { counted } from '../words.ts';

/** It lasts as long as the window, and so through a reload. */
const SITTING_KEY = 'sitting';
/** A window that has lain idle for longer than this begins a new sitting. */
const LONGEST_PAUSE_MS = 6 * millisecondsInHour;

export function noteSitting(id: string): void {
  sessionStorage.setItem(SITTING_KEY, `${id} ${Date.now()}`);
}

export function endSitting(): void {
  sessionStorage.removeItem(SITTING_KEY);
}

/** Not for a campaign in which nothing has been done, nor for a reload in mid-sitting. */
export function isBriefingDue(id: string, desk: Desk, { reminder }: Visit): boolean {
  const [sittingId, seen] = sessionStorage.getItem(SITTING_KEY)?.split(' ') ?? [];
  if (sittingId === id && Date.now() - Number(seen) < LONGEST_PAUSE_MS) return false;
  return desk.canUndo || desk.canRedo || reminder.trim() !== '';
}

export function ago(at: number): string {
  const now = Date.now();
  return now - at < 2 * millisecondsInMinute
    ? 'a moment ago'
    : `${formatDistanceStrict(at, now)} ago`;
}

export function absenceInWords({ played }: Visit): string | null {
  return played === null ? null : `You last played ${ago(played)}`;
}

export function exportInWords({ posted, exported }: Visit, turn: number): string {
  const last = posted ?? exported;
  if (!last) return 'Nothing has been posted yet.';
  const since = turn - last.toTurn;
  const rest = since > 0 ? `, with ${counted(since, 'turn')} played since` : '';
  return `Last ${posted ? 'posted' : 'exported'} ${ago(last.at)}, to turn ${last.toTurn}${rest}.`;
}
