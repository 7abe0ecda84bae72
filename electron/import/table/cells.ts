/** What one cell of a table may be. */
import MarkdownIt from 'markdown-it';
import { Refusal } from '../../engine/refusal.ts';
import { diceIn, type DiceExpression } from '../../engine/tables/dice-expression.ts';
import { refuseIfTooWide } from '../../engine/tables/distribution.ts';
import { MOST_ROW_CHARACTERS } from '../../engine/tables/own-table.ts';
import { highOf, lowOf } from '../../engine/tables/ranges.ts';
import type { Row } from '../sheet.ts';
import { rangesBehindDate } from './dates.ts';
import { rangesIn } from './written-ranges.ts';

const markdown = new MarkdownIt({ maxNesting: 4 });

const DIE = String.raw`\d*[dw](?:\d+|%|av(?:e|g|erage)?)(?: ?[x×] ?\d+)?`;
const DICE = new RegExp(
  String.raw`(?<![\p{L}\p{N}])${DIE}(?: ?(?:±|\+\/?-|[-+−–]) ?(?:${DIE}|\d{1,3}(?!\d))){0,8}(?![\p{L}\p{N}])`,
  'iu',
);
const MOST_HEADING_CHARACTERS = 400;

export const FOOTNOTE_MARK = String.raw`\*{1,4}|[†‡§]{1,3}|[¹²³⁴⁵⁶⁷⁸⁹]|\[\^?\w{1,2}\]`;
export const FOOTNOTE = new RegExp(`^(${FOOTNOTE_MARK})[:=]? ?(.+)$`, 'u');

/** Does the work, and names the row in any refusal. */
export function inRow<Result>(number: number, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`Row ${number}: ${error.message}`) : error;
  }
}

/** Without emphasis, links and escapes. */
export function unmarked(cell: string): string {
  if (cell.length > 2 * MOST_ROW_CHARACTERS || !/[*_`[\\&<]/.test(cell)) return cell;
  const source = cell
    .replace(/(?<=\d) ?\* ?(?=\d)/g, '×')
    .replace(/ ?<br ?\/?> ?/gi, ' ')
    .replace(/[<[]\/?(?:[biu]|em|strong)[>\]]/gi, '');
  const tokens = markdown.parseInline(source, {})[0]?.children ?? [];
  return tokens
    .map(({ content }) => content)
    .join('')
    .trim();
}

export function isTotals(cell: string): boolean {
  return rangesIn(cell) !== null || rangesBehindDate(cell).length > 0;
}

export function lowestIn(cell: string): number {
  const [range] = rangesIn(cell) ?? rangesBehindDate(cell);
  return range ? lowOf(range) : NaN;
}

/** Whether one cell's totals begin where another's end. */
export function follows(cell: string, before: string): boolean {
  const last = rangesIn(before)?.at(-1);
  return last !== undefined && highOf(last) + 1 === lowestIn(cell);
}

export function filled({ cells }: Row): string[] {
  return cells.filter((cell) => cell !== '');
}

/** The dice that a heading names, as "Roll (2d6)" does, and its other words. */
export function diceNamedIn(heading: string): { dice: DiceExpression; rest: string } | null {
  const text = heading.slice(0, MOST_HEADING_CHARACTERS);
  const whole = diceIn(text);
  const written = whole ? text : DICE.exec(text)?.[0];
  const dice = whole ?? (written === undefined ? null : diceIn(written));
  if (!dice || written === undefined) return null;
  refuseIfTooWide(dice);
  const rest = heading
    .replace(written, '')
    .replace(/\( ?(?:roll )?\)|\[ ?\]/i, '')
    .replace(/^[\p{Pd}:,. ]{0,6}|[\p{Pd}:, ]{0,6}$/gu, '');
  return { dice, rest };
}

/** "Roll", "Dice score", "2d6": what stands over the totals. */
export function isTotalsHeading(cell: string): boolean {
  const words = cell.slice(0, MOST_HEADING_CHARACTERS).replace(DICE, '');
  const usual =
    /\b(?:roll|rolled|a|on|die|dice|score|total|throw|range|from|min|low|von|wurf|würfel)\b|[^\p{L}]/giu;
  return cell !== '' && !isTotals(cell) && /\p{L}/u.test(cell) && words.replace(usual, '') === '';
}
