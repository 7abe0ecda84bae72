import { northSeaDrawing, type ChartDrawing } from '../../engine/chart/drawing.ts';
import { clamp, type Point } from '../../engine/plane.ts';
import { boxAround, middleOf, type Box } from './box.ts';
import { Frame } from './frame.ts';
import type { Backdrop } from './types.ts';

/** In pixels to the mile. The first shows 190 miles from side to side, and the last the whole sea. */
const SCALES = [3.2, 2.6, 2.1, 1.75, 1.45, 1.2, 1, 0.85, 0.72, 0.64, 0.58];
/** The largest sea that those scales suit. They are stretched to suit any other. */
const SCALED_FOR_NM = { width: 1000, height: 720 };
/** Room for labels beyond the outermost tracks. */
const ELBOW_ROOM_PX = { across: 70, down: 24 };

let northSea: Backdrop | undefined;

export function builtInBackdrop(): Backdrop {
  return (northSea ??= { drawing: northSeaDrawing(), href: null });
}

function stretchFor({ columns, rows, squareNm }: ChartDrawing): number {
  return Math.min(SCALED_FOR_NM.width / columns, SCALED_FOR_NM.height / rows) / squareNm;
}

/** A frame on a chart, which knows the chart. */
export class ChartFrame extends Frame {
  readonly drawing: ChartDrawing;
  readonly href: string | null;
  /** Its scale, as if the sea were the size of the North Sea. */
  readonly closeness: number;

  constructor({ drawing, href }: Backdrop, sheet: Box, middle: Point, pxPerNm: number) {
    super(sheet, middle, pxPerNm);
    this.drawing = drawing;
    this.href = href;
    this.closeness = pxPerNm / stretchFor(drawing);
  }
}

export function frameFor(backdrop: Backdrop, points: readonly Point[], sheet: Box): ChartFrame {
  const { columns, rows, squareNm } = backdrop.drawing;
  const sea = { left: 0, top: 0, right: columns * squareNm, bottom: rows * squareNm };
  const box = points.length > 0 ? boxAround(points) : sea;
  const [widthPx, heightPx] = [sheet.right - sheet.left, sheet.bottom - sheet.top];
  const fits = (scale: number): boolean =>
    (sea.bottom * scale <= heightPx && sea.right * scale <= widthPx) ||
    ((box.right - box.left) * scale + 2 * ELBOW_ROOM_PX.across <= widthPx &&
      (box.bottom - box.top) * scale + 2 * ELBOW_ROOM_PX.down <= heightPx);
  const scales = SCALES.map((scale) => scale * stretchFor(backdrop.drawing));
  const pxPerNm = scales.find(fits) ?? Math.min(...scales);
  const onChart = (wanted: number, sheetPx: number, chartNm: number): number => {
    const halfNm = Math.min(chartNm, sheetPx / pxPerNm) / 2;
    return clamp(wanted, halfNm, chartNm - halfNm);
  };
  const { x, y } = middleOf(box);
  const middle = { x: onChart(x, widthPx, sea.right), y: onChart(y, heightPx, sea.bottom) };
  return new ChartFrame(backdrop, sheet, middle, pxPerNm);
}
