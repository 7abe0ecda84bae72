import { between, clamp, distance, legsOf, round, type Point } from '../../engine/plane.ts';
import { boxAt, grown, holds, middleOf, overlap, type Box } from './box.ts';
import { INK, lineThrough, path, shape, stroked } from './ink.ts';
import type { Shape } from './types.ts';

export interface Words {
  text: string;
  sizePx: number;
  ink: string;
  italic?: boolean;
  bold?: boolean;
  spacingPx?: number;
}

/** Widths in ems. They are a little over EB Garamond's, since an SVG file may be shown in Times. */
const WIDTHS_EM: [letters: RegExp, em: number][] = [
  [/[ ijlft.,:;'’!|()]/, 0.27],
  [/[mw]/, 0.74],
  [/[MW@%]/, 0.95],
  [/[a-zà-ÿ]/, 0.45],
  [/[\d–-]/, 0.49],
  [/[\p{Ll}I]/u, 0.56],
  [/[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}\p{P}\p{Sm}]/u, 0.72],
];
const WIDEST_EM = 1.3;
const BOLD_TIMES = 1.06;
const BASELINE_BELOW_MIDDLE_EM = 0.29;
const MOST_LETTERS = 34;

/** East first, as a chart's names are. */
const WAYS = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0.7, y: -0.7 },
  { x: 0.7, y: 0.7 },
  { x: -0.7, y: -0.7 },
  { x: -0.7, y: 0.7 },
  { x: 0, y: -1 },
  { x: 0, y: 1 },
];
/** A label that stands off is tied to its mark by a line. */
const STANDOFFS_PX = [0, 14, 30, 48];
/** How much further off a label will go, to cover one cell fewer of a track. */
const PX_PER_CELL_COVERED = 7;
const CELL_PX = 5;

function emOf(letter: string): number {
  return WIDTHS_EM.find(([letters]) => letters.test(letter))?.[1] ?? WIDEST_EM;
}

const ASCII_EM = Array.from({ length: 128 }, (_, code) => emOf(String.fromCharCode(code)));

export function widthOf({ text, sizePx, bold, spacingPx = 0 }: Words): number {
  let width = 0;
  for (const letter of text) {
    width += (ASCII_EM[letter.charCodeAt(0)] ?? emOf(letter)) * sizePx + spacingPx;
  }
  return width * (bold ? BOLD_TIMES : 1);
}

/** A name on one line, and short enough for a chart. */
export function brief(text: string, most = MOST_LETTERS): string {
  const letters = Array.from(text.replace(/[\s\p{Cc}]+/gu, ' ').trim());
  return letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : letters.join('');
}

/** `at` is level with the middle of the letters. */
export function textAt(at: Point, words: Words, anchor: 'start' | 'middle' | 'end'): Shape {
  const { text, sizePx, ink, italic, bold, spacingPx } = words;
  const attributes: Shape['attributes'] = {
    x: round(at.x, 1),
    y: round(at.y + sizePx * BASELINE_BELOW_MIDDLE_EM, 1),
    'font-size': sizePx,
    fill: ink,
  };
  if (anchor !== 'start') attributes['text-anchor'] = anchor;
  if (italic) attributes['font-style'] = 'italic';
  if (bold) attributes['font-weight'] = 'bold';
  if (spacingPx) attributes['letter-spacing'] = spacingPx;
  return shape('text', attributes, [text]);
}

/** A pale edge keeps the letters clear of the lines under them. */
export function haloed(labels: Shape[]): Shape {
  const halo = { stroke: INK.paper, 'stroke-width': 2.6, 'stroke-opacity': 0.7 };
  return shape('g', { 'paint-order': 'stroke', ...halo }, labels);
}

/** Finds room on a sheet for one label after another. None covers another, or a sign. */
export class Lettering {
  readonly #sheet: Box;
  readonly #taken: Box[] = [];
  readonly #columns: number;
  /** The cells that a track crosses. */
  readonly #inked: Uint8Array;

  constructor(sheet: Box) {
    this.#sheet = grown(sheet, -3);
    this.#columns = Math.ceil(sheet.right / CELL_PX) + 1;
    this.#inked = new Uint8Array(this.#columns * (Math.ceil(sheet.bottom / CELL_PX) + 1));
  }

  shows(point: Point): boolean {
    return holds(this.#sheet, boxAt(point, 0));
  }

  isFree(box: Box): boolean {
    return holds(this.#sheet, box) && !this.#taken.some((other) => overlap(box, other));
  }

  reserve(box: Box): void {
    this.#taken.push(box);
  }

  /** Reserves it, if it is free. */
  take(box: Box): boolean {
    const free = this.isFree(box);
    if (free) this.reserve(box);
    return free;
  }

  /** Labels keep off this line where they can. */
  avoid(line: readonly Point[]): void {
    for (const [from, to] of legsOf(line)) {
      const steps = Math.ceil(distance(from, to) / CELL_PX) + 1;
      for (let step = 0; step <= steps; step++) {
        const { x, y } = between(from, to, step / steps);
        if (x < 0 || x > this.#sheet.right) continue;
        this.#inked[Math.floor(y / CELL_PX) * this.#columns + Math.floor(x / CELL_PX)] = 1;
      }
    }
  }

  /** How much track a box would cover. */
  covers({ left, top, right, bottom }: Box): number {
    let cells = 0;
    for (let row = Math.round(top / CELL_PX); row < Math.round(bottom / CELL_PX); row++) {
      for (let column = Math.floor(left / CELL_PX); column < right / CELL_PX; column++) {
        cells += this.#inked[row * this.#columns + column] ?? 0;
      }
    }
    return cells;
  }

  /** The words beside a mark, or nothing if there is no room within reach of it. */
  beside(mark: Point, words: Words, { gapPx = 6, tied = true } = {}): Shape[] {
    if (!this.shows(mark)) return [];
    const [width, height] = [widthOf(words), words.sizePx];
    let best: { box: Box; way: Point; standoffPx: number; cost: number } | null = null;
    for (const standoffPx of tied ? STANDOFFS_PX : [0]) {
      for (const way of WAYS) {
        if (best && best.cost <= standoffPx) break;
        const x = mark.x + way.x * (gapPx + standoffPx) + (Math.sign(way.x) * width) / 2;
        const y = mark.y + way.y * (gapPx + standoffPx) + (Math.sign(way.y) * height) / 2;
        const box = boxAt({ x, y }, width, height);
        if (!this.isFree(box)) continue;
        const cost = standoffPx + this.covers(box) * PX_PER_CELL_COVERED;
        if (best && best.cost <= cost) continue;
        if (standoffPx > 0 && !this.#canTie(mark, box, gapPx)) continue;
        best = { box, way, standoffPx, cost };
      }
    }
    if (!best) return [];
    const { box, way, standoffPx } = best;
    this.reserve(grown(box, 1));
    const tie = standoffPx > 0 ? tieOf(mark, box, gapPx) : [];
    this.avoid(tie);
    // The width is an estimate, so the words are set from the end that is nearest their mark.
    const { x, y } = middleOf(box);
    const anchor = way.x > 0 ? 'start' : way.x < 0 ? 'end' : 'middle';
    const text = textAt({ x: x - (Math.sign(way.x) * width) / 2, y }, words, anchor);
    return [...path(lineThrough(tie), stroked(words.ink, 0.6)), text];
  }

  /** A tie may leave a huddle of signs, but may not run through words. */
  #canTie(mark: Point, box: Box, gapPx: number): boolean {
    const [from = mark, to = mark] = tieOf(mark, box, gapPx);
    return [0.5, 0.75].every((share) => this.isFree(boxAt(between(from, to, share), 1)));
  }
}

function tieOf(mark: Point, box: Box, gapPx: number): Point[] {
  const { left, top, right, bottom } = grown(box, 1);
  const end = { x: clamp(mark.x, left, right), y: clamp(mark.y, top + 3, bottom - 3) };
  return [between(mark, end, (gapPx - 2) / distance(mark, end)), end];
}
