import { clipPolygon, clipPolyline, type BoundingBox } from 'lineclip';
import simplify from 'simplify-js';
import type { Point } from '../../engine/plane.ts';
import { boxAround, boxAt, grown, holds, overlap, type Box } from './box.ts';
import { lineThrough, ringThrough } from './ink.ts';

/** Lines run on this far under the margin, so that their cut ends are hidden. */
const BLEED_PX = 10;
const TOLERANCE_PX = 0.3;

function pairsOf(points: readonly Point[]): [number, number][] {
  return points.map(({ x, y }) => [x, y]);
}

function pointsOf(pairs: readonly [number, number][]): Point[] {
  return pairs.map(([x, y]) => ({ x, y }));
}

/** The part of the sea that a sheet shows. The sea may be measured in miles or in yards. */
export class Frame {
  readonly sheet: Box;
  readonly pxPerUnit: number;
  /** Where the sea's origin falls on the plate. */
  readonly origin: Point;
  /** The sea that is drawn. */
  readonly #drawn: Box;
  readonly #bounds: BoundingBox;

  constructor(sheet: Box, middle: Point, pxPerUnit: number) {
    this.sheet = sheet;
    this.pxPerUnit = pxPerUnit;
    const x = (sheet.left + sheet.right) / 2 - middle.x * pxPerUnit;
    const y = (sheet.top + sheet.bottom) / 2 - middle.y * pxPerUnit;
    this.origin = { x, y };
    const { left, top, right, bottom } = grown(sheet, BLEED_PX);
    this.#drawn = {
      left: (left - x) / pxPerUnit,
      top: (top - y) / pxPerUnit,
      right: (right - x) / pxPerUnit,
      bottom: (bottom - y) / pxPerUnit,
    };
    this.#bounds = [this.#drawn.left, this.#drawn.top, this.#drawn.right, this.#drawn.bottom];
  }

  readonly px = ({ x, y }: Point): Point => ({
    x: this.origin.x + x * this.pxPerUnit,
    y: this.origin.y + y * this.pxPerUnit,
  });

  shows(point: Point, radius = 0): boolean {
    return overlap(this.sheet, boxAt(this.px(point), 2 * radius * this.pxPerUnit));
  }

  /** The parts of a line that show, in pixels. */
  parts(line: readonly Point[]): Point[][] {
    if (line.length < 2) return [];
    const parts = clipPolyline(pairsOf(line), this.#bounds);
    return parts.map((part) => simplify(pointsOf(part).map(this.px), TOLERANCE_PX));
  }

  line(line: readonly Point[]): string {
    return this.parts(line).map(lineThrough).join('');
  }

  ring(ring: readonly Point[], box = boxAround(ring)): string {
    if (!overlap(box, this.#drawn)) return '';
    const shown = holds(this.#drawn, box)
      ? ring
      : pointsOf(clipPolygon(pairsOf(this.#thinned(ring)), this.#bounds));
    return ringThrough(shown.map(this.px));
  }

  /** Most of a coast lies far off the sheet. A run of points beyond one edge needs only its ends. */
  #thinned(ring: readonly Point[]): Point[] {
    const { left, top, right, bottom } = this.#drawn;
    const edges = ring.map(({ x, y }) => {
      if (x < left || x > right) return x < left ? 'left' : 'right';
      if (y < top || y > bottom) return y < top ? 'top' : 'bottom';
      return null;
    });
    return ring.filter((_, place) => {
      const edge = edges[place];
      return edge === null || edge !== edges[place - 1] || edge !== edges[place + 1];
    });
  }
}
