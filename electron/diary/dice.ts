import type { Entry } from '../engine/campaign/entry.ts';
import type { Roll } from '../engine/dice/roll.ts';
import type { ShownRoll } from './passage.ts';

function needsInWords({ needs }: Roll): string | null {
  if (!needs) return null;
  if (needs.to < needs.from) return 'none';
  return needs.to === needs.from ? String(needs.to) : `${needs.from}–${needs.to}`;
}

/** That a table was rolled again would show how its first throw fell. */
function isThrownAgain(roll: Roll, next: Roll | undefined): boolean {
  return roll.needs === null && next?.rule === roll.rule && next.title === roll.title;
}

function aboutOf({ quiet, gist }: Pick<Entry, 'quiet' | 'gist'>): string | null {
  if (!quiet || !gist) return null;
  return [gist.force, gist.square].filter((part) => part !== null).join(', ') || null;
}

/** The rolls of an entry that its reader is told of, masked or not. */
export function rollsTold({ rolls }: Pick<Entry, 'rolls'>, forUmpire: boolean): Roll[] {
  return rolls.filter(
    (roll, index) => forUmpire || !roll.secret || !isThrownAgain(roll, rolls[index + 1]),
  );
}

/** An entry's rolls, with the secret ones masked for all but the umpire. */
export function diceOf(
  entry: Pick<Entry, 'at' | 'rolls' | 'quiet' | 'gist'>,
  forUmpire: boolean,
): ShownRoll[] {
  return rollsTold(entry, forUmpire).map((roll) => {
    const masked = roll.secret && !forUmpire;
    const shown: ShownRoll = {
      rule: roll.rule,
      title: roll.title,
      dice: roll.dice ?? `${roll.faces.length}d${roll.sides}`,
      faces: masked ? null : roll.faces,
      needs: needsInWords(roll),
      modifiers: roll.modifiers,
      total: masked ? null : roll.total,
      row: masked ? null : roll.row,
      secret: roll.secret,
      at: entry.at,
      about: aboutOf(entry),
    };
    if (roll.apart) shown.apart = true;
    if (roll.source && !masked) shown.source = roll.source;
    if (roll.was && !masked) shown.was = roll.was;
    return shown;
  });
}
