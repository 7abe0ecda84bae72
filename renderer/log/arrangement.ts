import type { LogLine, Paragraph, Passage } from '../../electron/api/types.ts';
import { longDay } from '../words.ts';

export interface LogDay {
  heading: string;
  /** `key` stays the same when later passages are added. */
  passages: { key: string; passage: LogLine }[];
}

/** The newest first, but what happened in one minute still reads downwards. */
export function daysOf(log: readonly LogLine[]): LogDay[] {
  const keyed = log.map((passage) => ({
    key: passage.kind === 'note' ? passage.note.id : passage.id,
    passage,
  }));
  keyed.sort((one, other) => other.passage.at - one.passage.at);
  const days: LogDay[] = [];
  for (const each of keyed) {
    const heading = longDay(each.passage.at);
    if (days.at(-1)?.heading !== heading) days.push({ heading, passages: [] });
    days.at(-1)?.passages.push(each);
  }
  return days;
}

function paragraphs(log: readonly Passage[]): Paragraph[] {
  return log.filter((passage) => passage.kind !== 'note');
}

export function latestBattle(log: readonly Passage[]): Paragraph | undefined {
  return paragraphs(log).findLast(({ battleId }) => battleId !== null);
}

/** The paragraph whose dice lie open: the last to have any, if the clock has not moved since. */
export function latestRolled(log: readonly Passage[], now: number): Paragraph | undefined {
  return paragraphs(log).findLast(
    ({ kind, at, dice }) => kind === 'event' && at === now && dice.length > 0,
  );
}
