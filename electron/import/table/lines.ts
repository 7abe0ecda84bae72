/** A table with no separator: "3-5: text" lines, one cell a line, or a plain list. */
import { totalsOf } from '../../engine/tables/distribution.ts';
import type { Row } from '../sheet.ts';
import {
  diceNamedIn,
  follows,
  FOOTNOTE,
  inRow,
  isTotals,
  isTotalsHeading,
  lowestIn,
} from './cells.ts';
import { rangesOpening } from './written-ranges.ts';

export interface Line {
  number: number;
  text: string;
}

const BULLET = /^[-*+•·–] (?=\S)/;
const SEPARATOR = /^(?: ?(?:[:=|→]|=>|->|[\p{Pd}]{1,2}|\.+|[)\]][.:]?) ?| )(?=[^,;])/u;
const SPACED_DASH = / \p{Pd} /u;
const MOST_COLUMNS = 12;
const YEARS = { from: 1400, to: 2200 };

function loose({ number, text }: Line): Row {
  return { number, cells: [text] };
}

/** A line's totals and its words. With `dashed`, "4 - 5 trawlers" is row 4. */
function split(text: string, dashed = false): [totals: string, words: string] | null {
  const line = text.replace(BULLET, '').replace(/^[([](?=\d)/, '');
  const found = rangesOpening(line);
  if (!found) return null;
  let totals = line.slice(0, line.length - found.rest.length);
  const dash = SPACED_DASH.exec(totals);
  if (dashed && dash && /^ \p{L}/u.test(found.rest)) totals = totals.slice(0, dash.index);
  const rest = line.slice(totals.length);
  const separator = SEPARATOR.exec(rest);
  return separator ? [totals, rest.slice(separator[0].length)] : null;
}

export function opensWithTotals(text: string): boolean {
  return !isTotals(text) && split(text) !== null;
}

/** "1905" above a table is part of its title. */
export function isYearAbove(totals: string, next: string | undefined): boolean {
  const year = Number(/^\d{4}(?!\d)/.exec(totals)?.[0]);
  const isDate = lowestIn(totals) !== year;
  return YEARS.from <= year && year <= YEARS.to && !isDate && lowestIn(next ?? '') < YEARS.from;
}

function rowALine(lines: readonly Line[]): Row[] {
  const dashed = lines.some(({ text }) => /^ \p{Pd} /u.test(rangesOpening(text)?.rest ?? ''));
  const rows = lines.map((line): Row => {
    const cells = isTotals(line.text) ? [line.text, ''] : split(line.text, dashed);
    return cells ? { number: line.number, cells } : loose(line);
  });
  const [first, second] = rows.filter(({ cells }) => cells.length > 1);
  const isTitle = first && isYearAbove(first.cells[0] ?? '', second?.cells[0]);
  return rows.map((row, place) =>
    isTitle && row === first ? { ...row, cells: [lines[place]?.text ?? ''] } : row,
  );
}

/** The lines above a table, with its headings gathered into one row. */
function above(lines: readonly Line[], width: number): Row[] {
  const headings = lines.slice(-width);
  const [first] = headings;
  if (!first || headings.length < width || !isTotalsHeading(first.text)) return lines.map(loose);
  const header = { number: first.number, cells: headings.map(({ text }) => text) };
  return [...lines.slice(0, -width).map(loose), header];
}

/** The lines that begin rows, if they come at one interval. A cell between may then be a number. */
function regularStarts(marks: readonly number[]): number[] | null {
  const [first = 0, last = 0] = [marks[0], marks.at(-1)];
  const marked = new Set(marks);
  for (let width = 2; width <= MOST_COLUMNS; width++) {
    const count = Math.floor((last - first) / width) + 1;
    const starts = Array.from({ length: count }, (_, row) => first + row * width);
    if (count > 1 && starts.every((start) => marked.has(start))) return starts;
  }
  return null;
}

function cellALine(lines: readonly Line[]): Row[] {
  const textAt = (place: number | undefined): string => lines[place ?? -1]?.text ?? '';
  const marks = lines.flatMap(({ text }, place) => (isTotals(text) ? place : []));
  if (isYearAbove(textAt(marks[0]), textAt(marks[1]))) marks.shift();
  const runOn = marks.slice(1).every((mark, row) => follows(textAt(mark), textAt(marks[row])));
  const starts = (runOn ? null : regularStarts(marks)) ?? marks;
  const widths = starts.slice(1).map((start, row) => start - (starts[row] ?? 0));
  const usual = widths.toSorted((a, b) => a - b)[Math.floor((widths.length - 1) / 2)] ?? 2;

  const rows = above(lines.slice(0, starts[0]), usual);
  let lowest = lowestIn(textAt(starts[0]));
  starts.forEach((start, row) => {
    const next = starts[row + 1];
    const block = lines.slice(start, next);
    const isLast = next === undefined || lowestIn(textAt(next)) <= lowest;
    if (isLast) lowest = lowestIn(textAt(next));
    const footnote = block.findIndex(({ text }) => FOOTNOTE.test(text));
    const end = Math.min(isLast ? usual : block.length, footnote > 0 ? footnote : block.length);
    const cells = block.slice(0, end).map(({ text }) => text);
    const wrapped = cells.splice(Math.max(1, usual - 1)).join(' ');
    rows.push({ number: block[0]?.number ?? 0, cells: [...cells, wrapped] });
    for (const each of above(block.slice(end), usual)) rows.push(each);
  });
  return rows;
}

/** Bullets, or as many lines as the dice above them have totals, are numbered in order. */
function plainList(lines: readonly Line[]): Row[] {
  const named = lines.findIndex(({ number, text }) => inRow(number, () => diceNamedIn(text)));
  const dice = diceNamedIn(lines[named]?.text ?? '')?.dice;
  const totals = dice ? totalsOf(dice) : [];
  const bullets = lines.filter(({ text }) => BULLET.test(text));
  const items = bullets.length > 1 ? bullets : lines.slice(named + 1);
  const fits = totals.length === items.length;
  if (!fits && bullets.length < 2) return lines.map(loose);
  const places = new Map(items.map((item, place) => [item, place]));
  return lines.map((line) => {
    const place = places.get(line);
    if (place === undefined) return loose(line);
    const total = fits ? totals[place] : place + 1;
    return { number: line.number, cells: [String(total), line.text.replace(BULLET, '')] };
  });
}

export function rowsOfLines(lines: readonly Line[]): Row[] {
  const alone = lines.filter(({ text }) => isTotals(text)).length;
  const opening = lines.filter(({ text }) => opensWithTotals(text)).length;
  if (alone + opening === 0) return plainList(lines);
  return alone >= opening ? cellALine(lines) : rowALine(lines);
}
