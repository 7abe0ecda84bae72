import { ahead, clamp } from '../../engine/plane.ts';
import { boxAround, boxAt } from './box.ts';
import type { ChartFrame } from './chart-frame.ts';
import { INK, outlineOf, path, placed, shape, stroked } from './ink.ts';
import { textAt, widthOf, type Lettering, type Words } from './lettering.ts';
import type { Shape } from './types.ts';

const SEA_STYLES = {
  ocean: { sizePx: 16, spacingPx: 6, leastCloseness: 0 },
  sea: { sizePx: 11, spacingPx: 2, leastCloseness: 0.9 },
  minor: { sizePx: 13, spacingPx: 0.6, leastCloseness: 1.3 },
} as const;
const PORT_PX = 4.5;
/** Squares smaller than this are lettered along the chart's edges, and not each by itself. */
const LEAST_LETTERED_SQUARE_PX = 60;
const LEAST_SHOWN_PX = { across: 26, down: 16 };
const SQUARE_NAME = { sizePx: 10.5, ink: '#66858f' };

export function gridShapes(frame: ChartFrame): Shape[] {
  const { columns, rows, squareNm } = frame.drawing;
  const [east, south] = [columns * squareNm, rows * squareNm];
  const lines = [
    ...Array.from({ length: columns + 1 }, (_, column) =>
      frame.line([0, south].map((y) => ({ x: column * squareNm, y }))),
    ),
    ...Array.from({ length: rows + 1 }, (_, row) =>
      frame.line([0, east].map((x) => ({ x, y: row * squareNm }))),
    ),
  ];
  return path(lines.join(''), { 'stroke-opacity': 0.3, ...stroked(INK.seaName, 0.6) });
}

export function portDots(frame: ChartFrame, lettering: Lettering): Shape[] {
  const dots = frame.drawing.ports
    .map(({ position }) => frame.px(position))
    .filter((dot) => lettering.shows(dot));
  for (const dot of dots) lettering.reserve(boxAt(dot, PORT_PX));
  const d = dots.map((dot) => outlineOf(boxAt(dot, PORT_PX))).join('');
  return path(d, { fill: INK.muted, stroke: INK.paper, 'stroke-width': 0.6 });
}

export function portNames(frame: ChartFrame, lettering: Lettering): Shape[] {
  const sizePx = frame.closeness < 1 ? 11.5 : 12.5;
  return frame.drawing.ports.flatMap(({ name, position }) =>
    lettering.beside(frame.px(position), { text: name, sizePx, ink: INK.muted }, { tied: false }),
  );
}

export function seaNames(frame: ChartFrame, lettering: Lettering): Shape[] {
  return frame.drawing.seas.flatMap(({ name, at, angleDeg, rank }) => {
    const { sizePx, spacingPx, leastCloseness } = SEA_STYLES[rank];
    const middle = frame.px(at);
    if (frame.closeness < leastCloseness || !lettering.shows(middle)) return [];
    const text = rank === 'minor' ? name : name.toUpperCase();
    const words: Words = { text, sizePx, spacingPx, ink: INK.seaName, italic: true };
    // A slanting name takes up a row of small boxes.
    const count = Math.ceil(widthOf(words) / sizePx);
    const boxes = Array.from({ length: count }, (_, index) =>
      boxAt(ahead(middle, 90 + angleDeg, (index - (count - 1) / 2) * sizePx), sizePx),
    );
    if (!boxes.every((box) => lettering.isFree(box))) return [];
    for (const box of boxes) lettering.reserve(box);
    return [shape('g', placed(middle, angleDeg), [textAt({ x: 0, y: 0 }, words, 'middle')])];
  });
}

/** Each name goes in the top left corner of what shows of its square, if that is clear. */
export function squareNames(frame: ChartFrame, lettering: Lettering): Shape[] {
  const { squares, columns, squareNm } = frame.drawing;
  const { sheet } = frame;
  const squarePx = squareNm * frame.pxPerUnit;
  return squares.flatMap((square, index) => {
    const corner = frame.px({
      x: (index % columns) * squareNm,
      y: Math.floor(index / columns) * squareNm,
    });
    const shown = boxAround(
      [0, squarePx].map((by) => ({
        x: clamp(corner.x + by, sheet.left + 1, sheet.right),
        y: clamp(corner.y + by, sheet.top + 1, sheet.bottom),
      })),
    );
    const [acrossPx, downPx] = [shown.right - shown.left, shown.bottom - shown.top];
    const isSliver = (shownPx: number, leastPx: number): boolean =>
      shownPx < Math.min(leastPx, squarePx - 2);
    if (isSliver(acrossPx, LEAST_SHOWN_PX.across) || isSliver(downPx, LEAST_SHOWN_PX.down))
      return [];
    const onEdge =
      index < columns ||
      index % columns === 0 ||
      corner.x < sheet.left + LEAST_SHOWN_PX.across ||
      corner.y < sheet.top + LEAST_SHOWN_PX.down;
    if (squarePx < LEAST_LETTERED_SQUARE_PX && !onEdge) return [];
    const words = { text: square, ...SQUARE_NAME };
    const width = widthOf(words);
    const x = shown.left + 3;
    const y = shown.top + 8;
    const box = boxAt({ x: x + width / 2, y }, width, words.sizePx - 1);
    const isClear = lettering.covers(box) === 0 && lettering.take(box);
    return isClear ? [textAt({ x, y }, words, 'start')] : [];
  });
}
