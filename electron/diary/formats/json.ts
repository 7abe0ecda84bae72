import type { Block, LogDocument } from '../document.ts';
import type { Table } from '../drawings/types.ts';
import { textFormat } from '../format.ts';
import type { ShownRoll } from '../passage.ts';
import { plainTextOf } from '../rich-text.ts';
import { isoTime, sourceOf } from './wording.ts';

/** It rises when a key is removed or changes its meaning. docs/formats.md lists the keys. */
const VERSION = 1;

function rollOf(roll: ShownRoll, zoneHours: number): object {
  const { at, about, rule, title, dice, needs, faces, total, row, secret } = roll;
  const modifiers = roll.modifiers.map(({ reason, by }) => ({ reason, by }));
  return {
    time: isoTime(at, zoneHours),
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
    source: sourceOf(roll),
    was: roll.was ?? null,
  };
}

function entryOf(block: Block, zoneHours: number): object[] {
  if (!('text' in block)) return [];
  const when = { kind: block.kind, time: isoTime(block.at, zoneHours), turn: block.turn };
  const text = block.kind === 'note' ? block.markdown : plainTextOf(block.text, ' ');
  if (block.kind === 'note') {
    const { undone, playedOn } = block;
    return [{ ...when, side: null, text, undone, dice: [], ...(playedOn && { playedOn }) }];
  }
  return [
    {
      ...when,
      side: block.side,
      text,
      undone: false,
      dice: block.dice.map((roll) => rollOf(roll, zoneHours)),
    },
  ];
}

function battlesOf(blocks: readonly Block[], zoneHours: number): object[] {
  const battles: {
    time: string;
    turn: number;
    title: string;
    losses: Table[];
    letters?: object[];
  }[] = [];
  for (const block of blocks) {
    if (block.kind === 'battle') {
      battles.push({
        time: isoTime(block.at, zoneHours),
        turn: block.turn,
        title: block.title,
        losses: [],
      });
    } else if (block.kind === 'table') {
      const { caption, header, rows } = block.table;
      battles.at(-1)?.losses.push({ caption, header, rows });
    } else if (block.kind === 'letters') {
      const { turn, at, letters } = block.post;
      const battle = battles.at(-1);
      const written = letters.map((letter) => ({ turn, time: isoTime(at, zoneHours), ...letter }));
      if (battle) (battle.letters ??= []).push(...written);
    }
  }
  return battles;
}

/** As it would stand so many levels down in the whole. */
function printed(value: unknown, depth = 0): string {
  return JSON.stringify(value, null, 2).replaceAll('\n', `\n${'  '.repeat(depth)}`);
}

/** One JSON value, whose entries are written as they are read. */
function* textOf({
  title,
  scenario,
  view,
  turns,
  chapters,
  zoneHours = 0,
}: LogDocument): Generator<string> {
  const head = printed({ version: VERSION, campaign: title, scenario, view, turns });
  yield `${head.slice(0, -'\n}'.length)},\n  "entries": [`;
  const named: object[] = [];
  const reports: Block[] = [];
  let entries = 0;
  for (const chapter of chapters) {
    if (chapter.title !== null) named.push({ title: chapter.title, firstEntry: entries });
    for (const { blocks } of chapter.days) {
      reports.push(...blocks.filter((block) => !('text' in block)));
      for (const entry of blocks.flatMap((block) => entryOf(block, zoneHours))) {
        yield `${entries++ > 0 ? ',' : ''}\n    ${printed(entry, 2)}`;
      }
    }
  }
  const foot = printed({ chapters: named, battles: battlesOf(reports, zoneHours) });
  yield `${entries > 0 ? '\n  ' : ''}],${foot.slice('{'.length)}\n`;
}

export const json = textFormat({
  name: 'JSON',
  advice: 'Every entry and roll as data, for a program of your own.',
  extension: 'json',
  mediaType: 'application/json',
  part: 'file',
  drawingsAs: null,
  compose: (document) => [textOf(document)],
});
