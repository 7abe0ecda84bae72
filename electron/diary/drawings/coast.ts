import simplify from 'simplify-js';
import { northSeaDrawing, type ChartDrawing } from '../../engine/chart/drawing.ts';
import type { Point } from '../../engine/plane.ts';
import { boxAround, type Box } from './box.ts';
import type { Frame } from './frame.ts';
import { INK, outlineOf, path, RING_STEPS_PER_PX, ringGroup, stroked } from './ink.ts';
import type { Shape } from './types.ts';

type Layer = 'land' | 'inshore' | 'sands' | 'surround' | 'borders';

interface Outline {
  points: Point[];
  box: Box;
}

/** How far each may stray from the survey. */
const TOLERANCES_PX: Record<Layer, number> = {
  land: 0.6,
  inshore: 2.5,
  sands: 0.7,
  surround: 1.5,
  borders: 1,
};
/** Overlaid, these bands deepen towards the shore. */
const TINT_WIDTHS_PX = [13, 6];

let survey: ChartDrawing | undefined;
/** A chart is drawn at one of a dozen scales, so this stays small. */
const outlinesByScale = new Map<string, Outline[]>();

export function surveyed(): ChartDrawing {
  return (survey ??= northSeaDrawing());
}

/** Each line of the survey is one `M` and one `l`, whose points are counted from the last. */
function linesIn(d: string): Point[][] {
  return d
    .split('M')
    .slice(1)
    .map((line) => {
      const numbers = (line.match(/-?\d*\.?\d+/g) ?? []).map(Number);
      let at = { x: 0, y: 0 };
      return Array.from({ length: numbers.length / 2 }, (_, index) => {
        at = { x: at.x + (numbers[2 * index] ?? 0), y: at.y + (numbers[2 * index + 1] ?? 0) };
        return at;
      });
    });
}

function outlinesOf(layer: Layer, pxPerNm: number): Outline[] {
  const key = `${layer} ${pxPerNm}`;
  const outlines =
    outlinesByScale.get(key) ??
    linesIn(surveyed()[layer])
      .map((line) => simplify(line, TOLERANCES_PX[layer] / pxPerNm, true))
      .map((points) => ({ points, box: boxAround(points) }));
  outlinesByScale.set(key, outlines);
  return outlines;
}

/** Each is made of `Frame.ring`s. */
export function landShapes(land: string, inshore: string, sands: string): Shape[] {
  const edged = {
    'fill-rule': 'evenodd',
    stroke: INK.coast,
    'stroke-width': 0.7 * RING_STEPS_PER_PX,
  };
  return ringGroup([
    ...TINT_WIDTHS_PX.flatMap((widthPx) =>
      path(inshore, {
        'stroke-opacity': 0.17,
        ...stroked(INK.shallows, widthPx * RING_STEPS_PER_PX),
      }),
    ),
    ...path(sands, { fill: INK.sands, 'stroke-dasharray': '2 4', ...edged }),
    ...path(land, { fill: INK.land, ...edged }),
  ]);
}

/** The land, and beyond the chart's edge the faint lie of it. */
export function coastShapes(frame: Frame): Shape[] {
  const { columns, rows, squareNm, canal } = surveyed();
  const rings = (layer: Layer): string =>
    outlinesOf(layer, frame.pxPerUnit)
      .map(({ points, box }) => frame.ring(points, box))
      .join('');
  const borders = outlinesOf('borders', frame.pxPerUnit).map(({ points }) => frame.line(points));
  const corners = [
    { x: 0, y: 0 },
    { x: columns * squareNm, y: rows * squareNm },
  ];
  const chart = boxAround(corners.map(frame.px));
  const { sheet } = frame;
  const beyond = [
    chart.left > sheet.left && { ...sheet, right: chart.left },
    chart.right < sheet.right && { ...sheet, left: chart.right },
    chart.top > sheet.top && { ...sheet, bottom: chart.top },
    chart.bottom < sheet.bottom && { ...sheet, top: chart.bottom },
  ].filter((box) => box !== false);
  const surround = beyond.length > 0 ? rings('surround') : '';
  return [
    ...landShapes(rings('land'), rings('inshore'), rings('sands')),
    ...path(borders.join(''), stroked(INK.coast, 0.6, '5 2 1 2')),
    ...path(frame.line(canal.line), stroked(INK.seaName, 1)),
    ...path(beyond.map(outlineOf).join(''), { fill: '#f0f4f0' }),
    ...ringGroup(path(surround, { fill: '#f3ecd7', 'fill-rule': 'evenodd' })),
  ];
}
