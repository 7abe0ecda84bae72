import type { Content, ContentColumns, ContentText, TableCell } from 'pdfmake/interfaces';
import { isEarlier } from '../../../engine/campaign/writing.ts';
import type { Block, EntryBlock, LettersBlock, NoteBlock } from '../../document.ts';
import { INK } from '../../drawings/ink.ts';
import type { Table } from '../../drawings/types.ts';
import type { RichText } from '../../rich-text.ts';
import { LETTERS_TITLE, postHeadingOf, richLetterOf } from '../letters.ts';
import { diceInWords, leadOf, noteHeadingOf } from '../wording.ts';
import { plateOf } from './plates.ts';
import { barred, PARAGRAPH_GAP_PT, richContent, RULED } from './rich.ts';
import { inlinesOf, MEASURE_PT, PAGE } from './type.ts';

const TEXT_PT = MEASURE_PT - PAGE.gutter;
/** A ship's name, type and fate. The rest of a table of losses is figures. */
const COLUMNS_OF_WORDS = 3;
const HEADING_LETTER_PT = 5;

/** It is a column, since a margin round a table that runs over the page is not given back rightly. */
function indented(content: Content, inGutter = ''): ContentColumns {
  return {
    columns: [
      { width: PAGE.gutter, text: inGutter, color: INK.muted },
      { width: TEXT_PT, stack: [content] },
    ],
  };
}

/** Where more than one side speaks, each entry begins with whose it is. */
function labelled({ label, text }: EntryBlock): RichText {
  if (label === null) return text;
  const lead = { text: `${label}. `, bold: true } as const;
  const [first, ...rest] = text;
  return first?.kind === 'paragraph'
    ? [{ kind: 'paragraph', runs: [lead, ...first.runs] }, ...rest]
    : [{ kind: 'paragraph', runs: [lead] }, ...text];
}

function entryOf(entry: EntryBlock): Content[] {
  const isQuiet = entry.kind === 'quiet';
  const style = isQuiet ? 'quiet' : [];
  const [first = '', ...rest] = richContent(labelled(entry), TEXT_PT);
  const opening = indented({ stack: [first], style }, leadOf({ ...entry, label: null }));
  const dice = diceInWords(entry).map((runs): Content => ({ text: inlinesOf(runs) }));
  return [
    { ...opening, margin: [0, PARAGRAPH_GAP_PT, 0, 0] },
    ...rest.map((content) => indented({ stack: [content], style })),
    ...(dice.length > 0 ? [indented({ stack: dice, style: 'dice' })] : []),
  ];
}

/** Its opening has a length of the bar to itself, so that it can be bound to the heading. */
function noteOf(note: NoteBlock): Content[] {
  if (isEarlier(note))
    return richContent(note.text, TEXT_PT).map((content) => indented({ stack: [content] }));
  const heading: Content = { text: inlinesOf(noteHeadingOf(note)), style: 'noteHeading' };
  const [first, ...rest] = note.text.length > 0 ? richContent(note.text, TEXT_PT - 10) : [];
  const opening = barred(first ? [heading, first] : [heading], INK.brass, 8);
  return [
    { stack: [indented(opening)], unbreakable: true },
    ...(rest.length > 0 ? [indented(barred(rest, INK.brass))] : []),
  ];
}

function widthOfLongestWord(heading: string): number {
  return HEADING_LETTER_PT * Math.max(5, ...heading.split(' ').map(({ length }) => length));
}

function lossesOf({ caption, header, rows }: Table): Content {
  const cell = (text: string, column: number, more: Partial<ContentText>): TableCell => ({
    text: inlinesOf(text),
    alignment: column < COLUMNS_OF_WORDS ? 'left' : 'right',
    ...more,
  });
  const body: TableCell[][] = [
    [{ text: inlinesOf(caption), colSpan: header.length, bold: true }, ...header.slice(1).fill('')],
    header.map((text, column) => cell(text, column, { fontSize: 9, color: INK.muted })),
    ...rows.map((row) => row.map((text, column) => cell(text, column, { italics: column === 0 }))),
  ];
  // Left to themselves, headings of two words take the room that a ship's fate needs.
  const widths = header.map(
    (text, column) =>
      [96, 84, '*'][column] ?? (text.includes(' ') ? widthOfLongestWord(text) : 'auto'),
  );
  return {
    table: { headerRows: 2, keepWithHeaderRows: 1, dontBreakRows: true, widths, body },
    layout: RULED,
    fontSize: 10,
    margin: [0, 10, 0, 0],
  };
}

/** A letter is short, so it is never broken, and the turn's heading goes with the first. */
function lettersOf({ post, isFirst }: LettersBlock): Content[] {
  const title: Content = { text: LETTERS_TITLE, bold: true, fontSize: 12.5, margin: [0, 14, 0, 0] };
  const heading: Content = { text: postHeadingOf(post), color: INK.muted, margin: [0, 8, 0, 0] };
  return post.letters.map((letter, index) => {
    const text = richContent(richLetterOf(letter), TEXT_PT - 10);
    const sheet = barred(text, letter.prize ? INK.brass : INK.coast, 6);
    const heads = index > 0 ? [] : [...(isFirst ? [title] : []), heading];
    return { stack: [indented({ stack: [...heads, sheet], fontSize: 10.5 })], unbreakable: true };
  });
}

export function contentOf(block: Exclude<Block, { kind: 'battle' }>): Content[] {
  switch (block.kind) {
    case 'note':
      return noteOf(block);
    case 'picture':
      return [plateOf(block.picture)];
    case 'letters':
      return lettersOf(block);
    case 'table':
      return [lossesOf(block.table)];
    default:
      return entryOf(block);
  }
}
