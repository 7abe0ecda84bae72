import { format, parseISO } from 'date-fns';
import { dayOf, type Minute } from '../../engine/clock.ts';
import type { Block, EntryBlock, LogDocument, NoteBlock } from '../document.ts';
import type { TextFormat } from '../format.ts';
import { dayAndMonth, figure, signed, timeOfDay } from '../numbers.ts';
import type { ShownRoll } from '../passage.ts';
import type { RichText } from '../rich-text.ts';

const LINE_END = /\r\n?|\n/;
const HARD_BREAK = '  \n';

/** Older dialects of Markdown have no backslash escape for these. */
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** Text for the middle of a line. */
function escaped(text: string): string {
  return text
    .replace(/\r\n|(?!\t)\p{Cc}/gu, ' ')
    .replace(/[\\`*_[\]#|~$]/g, '\\$&')
    .replace(/[&<>]/g, (mark) => ENTITIES[mark] ?? mark);
}

/** A whole line: its indent is kept, and its first mark starts no list, rule or heading. */
function escapedLine(text: string): string {
  return escaped(text)
    .trimEnd()
    .replace(/^[-+=:]/, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2')
    .replace(/^\s+/, (indent) => indent.replace(/\s/g, (space) => `&#${space.charCodeAt(0)};`));
}

function italic(text: string): string {
  const words = escaped(text).trim();
  return words && `*${words}*`;
}

function textOf(text: RichText, set: (text: string, italic: boolean) => string): string {
  return text
    .map((part) =>
      'runs' in part ? part.runs.map((run) => set(run.text, run.italic ?? false)).join('') : '',
    )
    .join('\n\n');
}

function throwOf({ faces, total, needs, row }: ShownRoll): string {
  if (faces === null || total === null || row === null) return 'rolled in secret';
  const thrown = faces.join(' + ');
  const summed = needs === null && thrown !== String(total);
  return `${summed ? `${thrown}, making **${figure(total)}**` : `**${thrown}**`}. ${escaped(row)}`;
}

/** "ENC-1 Open square, 1d10 needing 1–2 (darkness −1): **7**. Nothing is met". */
function rollOf(roll: ShownRoll): string {
  const { rule, title, dice, needs, faces, secret } = roll;
  const remarks = roll.modifiers.map(({ reason, by }) => `${reason} ${signed(by)}`);
  if (secret && faces !== null) remarks.push('secret');
  const wanted = needs === null ? '' : ` needing ${needs}`;
  const aside = remarks.length > 0 ? ` (${remarks.join(', ')})` : '';
  return `${escaped(`${rule} ${title}, ${dice}${wanted}${aside}`)}: ${throwOf(roll)}`;
}

/** A folded line covers many hours and forces, so each of its rolls says when and whose. */
function occasionOf({ at, about }: ShownRoll, began: Minute): string {
  const day = dayOf(at) === dayOf(began) ? '' : `${dayAndMonth(at)}, `;
  return `${day}${timeOfDay(at)}${about === null ? '' : `, ${escaped(about)}`} · `;
}

function diceOf({ kind, at, dice }: EntryBlock): string {
  return dice
    .map((roll) => `- ${kind === 'quiet' ? occasionOf(roll, at) : ''}${rollOf(roll)}`)
    .join('\n');
}

function noteOf({ at, text, undone, playedOn }: NoteBlock): string {
  const title = playedOn ? `At the table, ${format(parseISO(playedOn), 'd MMMM yyyy')}` : 'Note';
  const flag = undone ? ' *(written in a line of play since undone)*' : '';
  const paragraphs = textOf(text, String)
    .split(LINE_END)
    .map(escapedLine)
    .join('\n')
    .split(/\n{2,}/)
    .map((paragraph) => paragraph.trim().replaceAll('\n', HARD_BREAK));
  return [`**${timeOfDay(at)} · ${title}**${flag}`, ...paragraphs.filter(Boolean)]
    .join('\n\n')
    .split('\n')
    .map((line) => (line ? `> ${line}` : '>'))
    .join('\n');
}

function partsOf(block: Block): string[] {
  if (block.kind === 'note') return [noteOf(block)];
  if (!('dice' in block)) return [];
  const { kind, at, label } = block;
  const lead = [kind === 'event' && timeOfDay(at), label].filter(Boolean).join(' · ');
  const text =
    kind === 'quiet'
      ? italic(textOf(block.text, String))
      : textOf(block.text, (run, isItalic) => (isItalic ? italic(run) : escaped(run)));
  return [lead ? `**${escaped(lead)}** ${text}` : text, diceOf(block)];
}

function write({ title, subtitle, chapters }: LogDocument): string[] {
  const days = chapters.flatMap((chapter) => chapter.days);
  const parts = [
    `# ${escaped(title).trim()}`,
    italic(subtitle),
    ...days.flatMap(({ heading, blocks }) => [`## ${heading}`, ...blocks.flatMap(partsOf)]),
    days.length === 0 && 'Nothing was logged in these turns.',
  ];
  return [`${parts.filter(Boolean).join('\n\n')}\n`];
}

export const markdown: TextFormat = {
  kind: 'text',
  name: 'Markdown',
  advice:
    'Put the text and its pictures in one folder of Obsidian, or of a site built from Markdown.',
  extension: 'md',
  mediaType: 'text/markdown',
  part: 'file',
  drawingsAs: 'svg',
  write,
};
