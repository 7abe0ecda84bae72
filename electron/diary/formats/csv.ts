import Papa from 'papaparse';
import { isEarlier } from '../../engine/campaign/writing.ts';
import type { Minute } from '../../engine/clock.ts';
import type { Block, LettersBlock, LogDocument } from '../document.ts';
import { textFormat } from '../format.ts';
import { timeOfDay } from '../numbers.ts';
import type { ShownRoll } from '../passage.ts';
import { plainTextOf } from '../rich-text.ts';
import { middleOf } from './layout/halves.ts';
import { addressOf, endorsementOf } from './letters.ts';
import { isoDate, modifiersInWords, sourceOf } from './wording.ts';

/** docs/formats.md says what each holds. */
const COLUMNS = [
  'entry',
  'kind',
  'date',
  'time',
  'turn',
  'chapter',
  'side',
  'text',
  'undone',
  'about',
  'rule',
  'title',
  'dice',
  'needs',
  'modifiers',
  'modifier',
  'faces',
  'total',
  'row',
  'secret',
  'source',
  'was',
] as const;

type Row = Partial<Record<(typeof COLUMNS)[number], string | number | boolean | null>>;

/** Without it, Excel reads the file in the computer's old code page. */
const BYTE_ORDER_MARK = '\ufeff';
/** Excel's cell holds 32,767. */
const MOST_CELL_CHARACTERS = 32_000;
/** papaparse's own pattern misses a cell that has more than one line. It leaves numbers alone. */
const FORMULA = /^([\t\r]|\s*[-=+@])/;

function cellsOf(text: string): string[] {
  if (text.length <= MOST_CELL_CHARACTERS) return [text];
  const middle = middleOf(text);
  return [text.slice(0, middle), text.slice(middle)].flatMap(cellsOf);
}

function whenOf(at: Minute): Row {
  return { date: isoDate(at), time: timeOfDay(at) };
}

function rollOf(roll: ShownRoll): Row {
  const { at, about, rule, title, dice, needs, modifiers, faces, total, row, secret } = roll;
  const joint = roll.apart ? ', ' : ' + ';
  return {
    kind: 'roll',
    about,
    rule,
    title,
    dice,
    needs,
    modifiers: modifiersInWords(roll).join(', '),
    modifier: modifiers.reduce((sum, { by }) => sum + by, 0),
    faces: faces?.join(joint) ?? null,
    total,
    row,
    secret,
    source: sourceOf(roll),
    was: roll.was?.join(joint) ?? null,
    ...whenOf(at),
  };
}

function rowsOf(block: Extract<Block, { text: unknown }>): Row[] {
  const { kind, at, turn } = block;
  const when = isEarlier(block) ? { date: isoDate(at) } : whenOf(at);
  const undone = kind === 'note' ? block.undone : null;
  const texts = cellsOf(plainTextOf(block.text, kind === 'note' ? '\n\n' : ' '));
  const told = texts.map((text) => ({ kind, turn, text, undone, ...when }));
  if (kind === 'note') return told;
  return [...told, ...block.dice.map(rollOf)].map((row) => ({ side: block.side, turn, ...row }));
}

/** A letter's turn is the diary's, like any entry's. Its turn of the battle is in `title`. */
function letterRowsOf({ post, turn }: LettersBlock): Row[] {
  return post.letters.map((letter) => ({
    kind: 'letter',
    turn,
    text: letter.text,
    about: addressOf(letter),
    title: `Turn ${post.turn}`,
    row: endorsementOf(letter),
    ...whenOf(post.at),
  }));
}

function linesOf(cells: unknown[][]): string {
  return cells.length > 0 ? `${Papa.unparse(cells, { escapeFormulae: FORMULA })}\r\n` : '';
}

function* textOf({ chapters }: LogDocument): Generator<string> {
  yield BYTE_ORDER_MARK + linesOf([[...COLUMNS]]);
  let entry = 0;
  for (const { title: chapter, days } of chapters) {
    for (const { blocks } of days) {
      const rows: Row[] = [];
      for (const block of blocks) {
        if (block.kind === 'letters') {
          for (const row of letterRowsOf(block)) rows.push({ entry: ++entry, chapter, ...row });
        }
        if (!('text' in block)) continue;
        entry += 1;
        for (const row of rowsOf(block)) rows.push({ entry, chapter, ...row });
      }
      yield linesOf(rows.map((row) => COLUMNS.map((column) => row[column])));
    }
  }
}

export const csv = textFormat({
  name: 'Spreadsheet (CSV)',
  advice:
    'Open it in Excel or LibreOffice. It has a row for each entry and, with dice, for each roll.',
  extension: 'csv',
  mediaType: 'text/csv',
  drawingsAs: null,
  part: 'file',
  compose: (document) => [textOf(document)],
});
