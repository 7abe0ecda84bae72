import { formatISO } from 'date-fns';
import { dateOf, type Minute } from '../../engine/clock.ts';
import type { Block, LogDocument } from '../document.ts';
import type { TextFormat } from '../format.ts';
import type { ShownRoll } from '../passage.ts';
import { plainTextOf } from '../rich-text.ts';

/** It rises when a key is removed or changes its meaning. docs/log.md lists the keys. */
const VERSION = 1;

function isoTime(at: Minute): string {
  return formatISO(dateOf(at));
}

function rollOf(roll: ShownRoll): object {
  const { at, about, rule, title, dice, needs, faces, total, row, secret } = roll;
  const modifiers = roll.modifiers.map(({ reason, by }) => ({ reason, by }));
  return {
    time: isoTime(at),
    about,
    rule,
    title,
    dice,
    needs,
    modifiers,
    faces,
    total,
    row,
    secret,
  };
}

function entryOf(block: Block): object[] {
  if (!('text' in block)) return [];
  const when = { kind: block.kind, time: isoTime(block.at), turn: block.turn };
  const text = block.kind === 'note' ? block.markdown : plainTextOf(block.text, ' ');
  if (block.kind === 'note') {
    const { undone, playedOn } = block;
    return [{ ...when, side: null, text, undone, dice: [], ...(playedOn && { playedOn }) }];
  }
  return [{ ...when, side: block.side, text, undone: false, dice: block.dice.map(rollOf) }];
}

function write({ title, scenario, view, turns, chapters }: LogDocument): string[] {
  const entries = chapters.flatMap(({ days }) =>
    days.flatMap(({ blocks }) => blocks.flatMap(entryOf)),
  );
  const log = { version: VERSION, campaign: title, scenario, view, turns, entries };
  return [`${JSON.stringify(log, null, 2)}\n`];
}

export const json: TextFormat = {
  kind: 'text',
  name: 'JSON',
  advice: 'Every entry and roll as data, for a program of your own.',
  extension: 'json',
  mediaType: 'application/json',
  part: 'file',
  drawingsAs: null,
  write,
};
