import { sum } from '../../../engine/plane.ts';
import { Refusal } from '../../../engine/refusal.ts';
import type { Block, LogDocument } from '../../document.ts';
import { figure } from '../../numbers.ts';
import { plainTextOf } from '../../rich-text.ts';
import { richPostOf } from '../letters.ts';

/** A longer book would take more than a quarter of an hour to set. */
const MOST_PAGES = 20_000;
const MOST_PHOTOGRAPHS_MB = 200;

const LINES_TO_A_PAGE = 46;
const LETTERS_TO_A_LINE = 85;
const LINES_TO_A_PICTURE = 28;

function linesIn(block: Block): number {
  if (block.kind === 'picture') return LINES_TO_A_PICTURE;
  if (block.kind === 'battle') return 2;
  if (block.kind === 'table') return block.table.rows.length + 2;
  const lines = plainTextOf(block.kind === 'letters' ? richPostOf(block) : block.text).split('\n');
  const dice = 'dice' in block ? block.dice.length : 0;
  return dice + sum(lines.map(({ length }) => Math.ceil(length / LETTERS_TO_A_LINE)));
}

export function checkLength({ chapters }: LogDocument): void {
  const days = chapters.flatMap((chapter) => chapter.days);
  const lines = sum(days.map(({ blocks }) => 2 + sum(blocks.map(linesIn))));
  const pages = Math.ceil(chapters.length + lines / LINES_TO_A_PAGE);
  if (pages <= MOST_PAGES) return;
  throw new Refusal(
    `This book would run to about ${figure(pages)} pages, and one PDF holds ${figure(MOST_PAGES)}. ` +
      'Make it in volumes of fewer turns, or leave out the dice.',
  );
}

export function checkPhotographs(bytes: number): void {
  if (bytes <= MOST_PHOTOGRAPHS_MB * 1e6) return;
  throw new Refusal(
    `These photographs come to more than ${MOST_PHOTOGRAPHS_MB} MB, which is the most for one PDF. ` +
      'Make it in volumes of fewer turns, or leave out the pictures.',
  );
}
