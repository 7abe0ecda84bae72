import { isEarlier } from '../../../engine/campaign/writing.ts';
import type { Block, LogDocument, Picture } from '../../document.ts';
import type { Table } from '../../drawings/types.ts';
import { fileNameOf } from '../../format.ts';
import { mergedRuns, type RichBlock, type RichText, type Run } from '../../rich-text.ts';
import { richPostOf } from '../letters.ts';
import {
  diceInWords,
  entryInWords,
  noteHeadingOf,
  NOTHING_LOGGED,
  richTableOf,
} from '../wording.ts';

const BLANK = /^–?$/;

/** A stretch of the document that a format sets out by itself. */
export interface Piece {
  role: 'title' | 'chapter' | 'day' | 'lead-in' | 'text' | 'dice' | 'picture' | 'caption';
  text: RichText;
  /** The level of any heading in it. The title's is 1. */
  rank: number;
  /** For a picture, whose text is only a placeholder. */
  picture?: Picture;
}

export interface Layout {
  /** The level of a day's heading. */
  dayRank: number;
  hasTables: boolean;
}

export function dayRankOf({ chapters }: LogDocument): number {
  return chapters.some(({ title }) => title !== null) ? 3 : 2;
}

export function paragraph(...runs: Run[]): RichBlock {
  return { kind: 'paragraph', runs: mergedRuns(runs) };
}

export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

export function headingOf(role: Piece['role'], title: string, rank: number): Piece {
  return { role, rank, text: [{ kind: 'heading', runs: [{ text: oneLine(title) }] }] };
}

export function mastheadOf({ title, subtitle }: LogDocument, part?: string): Piece[] {
  const text = oneLine(part ? `${subtitle} · ${part}` : subtitle);
  return [
    headingOf('title', title, 1),
    { role: 'lead-in', rank: 1, text: [paragraph({ text, italic: true })] },
  ];
}

function bullets(lines: Run[][]): RichBlock {
  return { kind: 'list', start: null, items: lines.map((runs) => [{ kind: 'paragraph', runs }]) };
}

/** "*Berlin* · Hits: 3 · Fate: sunk". */
function lossesInLines({ header, rows }: Table): RichBlock {
  return bullets(
    rows.map(([ship = '', ...cells]) => {
      const said = cells.map((cell, at) =>
        BLANK.test(cell) ? '' : ` · ${header[at + 1] ?? ''}: ${cell}`,
      );
      return mergedRuns([{ text: ship, italic: true }, { text: said.join('') }]);
    }),
  );
}

/** A table of the player's, where there can be none: a line for each row. */
export function tableInLines({ header, rows }: Extract<RichBlock, { kind: 'table' }>): RichBlock {
  const lineOf = (cells: Run[][]): Run[] =>
    cells.flatMap((cell, at) => (at > 0 ? [{ text: ' · ' }, ...cell] : cell));
  const head = lineOf(header).map((run): Run => ({ ...run, bold: true }));
  const runs = [...head, ...rows.flatMap((row) => [{ text: '\n' }, ...lineOf(row)])];
  return { kind: 'paragraph', runs: mergedRuns(runs) };
}

function pictureOf(picture: Picture, rank: number): Piece[] {
  const text = `Picture ${picture.number} goes here: ${fileNameOf(picture, 'png')}`;
  const place: Piece = { role: 'picture', rank, picture, text: [paragraph({ text, bold: true })] };
  const caption = oneLine(picture.caption);
  if (!caption) return [place];
  return [place, { role: 'caption', rank, text: [paragraph({ text: caption, italic: true })] }];
}

export function piecesOfBlock(block: Block, { dayRank, hasTables }: Layout): Piece[] {
  const rank = dayRank + 1;
  switch (block.kind) {
    case 'note': {
      if (isEarlier(block)) return [{ role: 'text', rank, text: block.text }];
      const content = [paragraph(...noteHeadingOf(block)), ...block.text];
      return [{ role: 'text', rank, text: [{ kind: 'quote', content }] }];
    }
    case 'picture':
      return pictureOf(block.picture, rank);
    case 'battle':
      return [headingOf('lead-in', block.title, rank)];
    case 'letters':
      return [{ role: 'text', rank: rank + 1, text: richPostOf(block) }];
    case 'table': {
      const { table } = block;
      return [
        { role: 'lead-in', rank, text: [paragraph({ text: oneLine(table.caption), bold: true })] },
        { role: 'text', rank, text: [hasTables ? richTableOf(table) : lossesInLines(table)] },
      ];
    }
    default: {
      const entry: Piece = { role: 'text', rank, text: entryInWords(block) };
      if (block.dice.length === 0) return [entry];
      return [entry, { role: 'dice', rank, text: [bullets(diceInWords(block))] }];
    }
  }
}

/** All that follows the masthead. */
export function* piecesOf(document: LogDocument, hasTables: boolean): Generator<Piece> {
  const dayRank = dayRankOf(document);
  for (const { title, days } of document.chapters) {
    if (title !== null) yield headingOf('chapter', title, 2);
    for (const { heading, blocks } of days) {
      yield headingOf('day', heading, dayRank);
      for (const block of blocks) yield* piecesOfBlock(block, { dayRank, hasTables });
    }
  }
  if (document.chapters.length === 0) {
    yield { role: 'text', rank: dayRank, text: [paragraph({ text: NOTHING_LOGGED })] };
  }
}

export function* allPiecesOf(document: LogDocument, hasTables: boolean): Generator<Piece> {
  yield* mastheadOf(document);
  yield* piecesOf(document, hasTables);
}
