/** What the file remembers of the player's own calendar. It lies outside the history. */
import { millisecondsInMinute } from 'date-fns/constants';
import { z } from 'zod';
import { turnAt } from '../../engine/campaign/calendar.ts';
import type { Note } from '../../engine/campaign/entry.ts';
import { roleOf } from '../../engine/campaign/role/roles.ts';
import { isEarlier } from '../../engine/campaign/writing.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { CampaignFile } from '../../store/campaign-file.ts';
import { postedOf } from '../diary/posted.ts';
import { authorsOf } from '../diary/reader.ts';
import { refuseClash } from '../mishaps/clashes.ts';

const PLAYED = 'last played';
const EXPORTED = 'last exported';
const EXPORTED_TO = 'last turn exported';
const REMINDER = 'reminder';

/** Times are in milliseconds since 1970. */
export interface Visit {
  /** The player's note to himself. */
  reminder: string;
  played: number | null;
  exported: { at: number; toTurn: number } | null;
  /** When he last moved the posted mark, and the turn that it stands in. */
  posted: { at: number; toTurn: number } | null;
  /** The last thing that he wrote in the diary of this line. */
  lastNote: Pick<Note, 'at' | 'text'> | null;
  lineName: string | null;
}

function figureOf(file: CampaignFile, name: string): number | null {
  const typed = file.consult(({ papers }) => papers.preference(name));
  return typed === null ? null : (z.coerce.number().int().safeParse(typed).data ?? null);
}

/** To the minute, so that few moves have this to write besides. */
export function notePlay(file: CampaignFile): void {
  const now = Date.now();
  if (Math.abs(now - (figureOf(file, PLAYED) ?? 0)) < millisecondsInMinute) return;
  file.amend(({ papers }) => papers.prefer(PLAYED, String(now)));
}

export function noteExport(
  file: CampaignFile,
  { turns }: { turns: { to: number } | null },
  preferences: Record<string, string> = {},
): void {
  const { setup, now } = file.state;
  const toTurn = Math.min(turns?.to ?? Infinity, turnAt(setup.scenario, now));
  try {
    file.amend(({ papers }) => {
      for (const [name, value] of Object.entries(preferences)) papers.prefer(name, value);
      if (isEarlier({ turn: toTurn })) return;
      papers.prefer(EXPORTED, String(Date.now()));
      papers.prefer(EXPORTED_TO, String(toTurn));
    });
  } catch (error) {
    // A file that cannot be written can still be exported.
    if (!(error instanceof Refusal)) throw error;
  }
}

export function leaveReminder(file: CampaignFile, text: string, over?: string[]): void {
  file.amend(({ papers }) => {
    refuseClash(papers.preference(REMINDER), text, over);
    papers.prefer(REMINDER, text);
  });
}

export function visitOf(file: CampaignFile): Visit {
  const [at, toTurn] = [figureOf(file, EXPORTED), figureOf(file, EXPORTED_TO)];
  const mark = postedOf(file, roleOf(file.state));
  const note = file
    .notes({ fromTurn: 1 }, authorsOf(file.state, roleOf(file.state)))
    .findLast(({ undone, text }) => !undone && text !== '');
  return {
    reminder: file.consult(({ papers }) => papers.preference(REMINDER)) ?? '',
    played: figureOf(file, PLAYED),
    exported: at === null || toTurn === null ? null : { at, toTurn },
    posted: mark && { at: mark.setAt, toTurn: mark.turn },
    lastNote: note ? { at: note.at, text: note.text } : null,
    lineName: file.lineName,
  };
}
