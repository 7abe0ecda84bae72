import type { ChartDrawing, Point } from '../../../electron/api/types.ts';
import { onScreen, type Box, type Size, type View } from './frame.ts';

type Port = ChartDrawing['ports'][number];
type Sea = ChartDrawing['seas'][number];

export interface PortLabel {
  port: Port;
  /** From the port's dot; null where there is no room for the name. */
  box: Box | null;
}

export interface SeaLabel {
  sea: Sea;
  fontPx: number;
  spacingPx: number;
}

/** Where the names go at one scale. `taken` is in pixels from the chart's north-west corner. */
export interface Lettering {
  ports: PortLabel[];
  seas: SeaLabel[];
  taken: Box[];
}

const DOT_PX = 4;
const GAP_PX = 6;
const PORT_LETTER_PX = 5.9;
const PORT_LINE_PX = 13;
const SQUARE_LABEL: Size = { width: 21, height: 11 };
const SQUARE_INSET_PX = 3;
/** Of squares smaller than this, only some are lettered. */
const LEAST_LETTERED_PX = 30;
/** The names of seas are sized for a chart of so many miles. */
const USUAL_CHART_NM = 720;

const SEA_STYLES = {
  ocean: { fontPx: 19, spacingPx: 7, letterEm: 0.62, leastPxPerNm: 0 },
  sea: { fontPx: 11, spacingPx: 2, letterEm: 0.64, leastPxPerNm: 0.7 },
  minor: { fontPx: 13, spacingPx: 0.6, letterEm: 0.38, leastPxPerNm: 1.3 },
} as const;

export function isFree(box: Box, taken: readonly Box[]): boolean {
  return taken.every(
    (other) =>
      box.x >= other.x + other.width ||
      other.x >= box.x + box.width ||
      box.y >= other.y + other.height ||
      other.y >= box.y + box.height,
  );
}

export function around({ x, y }: Point, radius: number): Box {
  return { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
}

export function moved(box: Box, by: Point): Box {
  return { ...box, x: box.x + by.x, y: box.y + by.y };
}

/** The places that a port's name could go, best first. */
function berthsFor({ name, label }: Port): Box[] {
  const width = (name.length + (name.match(/[mwMW]/g)?.length ?? 0) / 2) * PORT_LETTER_PX;
  const height = PORT_LINE_PX;
  const sides = {
    east: { x: GAP_PX, y: -height / 2 },
    west: { x: -GAP_PX - width, y: -height / 2 },
    south: { x: -width / 2, y: DOT_PX + 1 },
    north: { x: -width / 2, y: -DOT_PX - 1 - height },
  };
  const corners = [sides.south.y, sides.north.y].flatMap((y) => [
    { x: 0, y },
    { x: -width, y },
  ]);
  return [sides[label], ...corners, ...Object.values(sides)].map((at) => ({
    ...at,
    width,
    height,
  }));
}

/** A slanting name takes up a row of small boxes, one to each letter. */
function lettersOf({ name, angleDeg, rank }: Sea, centre: Point): Box[] {
  const { fontPx, spacingPx, letterEm } = SEA_STYLES[rank];
  const angle = (angleDeg * Math.PI) / 180;
  return Array.from(name, (_, index) => {
    const along = (index - (name.length - 1) / 2) * (fontPx * letterEm + spacingPx);
    const at = { x: centre.x + along * Math.cos(angle), y: centre.y + along * Math.sin(angle) };
    return around(at, fontPx * 0.45);
  });
}

/** Sets each name where it covers no other: the ports first, and then the seas. */
export function letter(drawing: ChartDrawing, pxPerNm: number): Lettering {
  const inPx = (position: Point): Point => onScreen({ x: 0, y: 0, k: pxPerNm }, position);
  const taken = drawing.ports.map((port) => around(inPx(port.position), DOT_PX));
  const ports = drawing.ports.map((port) => {
    const dot = inPx(port.position);
    const box = berthsFor(port).find((berth) => isFree(moved(berth, dot), taken)) ?? null;
    if (box) taken.push(moved(box, dot));
    return { port, box };
  });
  const longestNm = Math.max(drawing.columns, drawing.rows) * drawing.squareNm;
  const closeness = (pxPerNm * longestNm) / USUAL_CHART_NM;
  const seas = drawing.seas.flatMap((sea) => {
    const { fontPx, spacingPx, leastPxPerNm } = SEA_STYLES[sea.rank];
    const letters = lettersOf(sea, inPx(sea.at));
    if (closeness < leastPxPerNm || !letters.every((box) => isFree(box, taken))) return [];
    taken.push(...letters);
    return [{ sea, fontPx, spacingPx }];
  });
  return { ports, seas, taken };
}

/** Keeps a label that belongs at `start` in sight for as long as any of its square is. */
function inSight(start: number, squarePx: number, labelPx: number): [near: number, far: number] {
  const far = start + squarePx - labelPx - SQUARE_INSET_PX;
  return [Math.min(far, Math.max(start, 0) + SQUARE_INSET_PX), far];
}

/** Each square's name goes in its top left corner, or the first corner that no other name covers. */
export function squareLabels(
  { squares, columns, squareNm }: Pick<ChartDrawing, 'squares' | 'columns' | 'squareNm'>,
  view: View,
  taken: readonly Box[],
): (Point & { square: string })[] {
  const names = taken.map((box) => moved(box, view));
  const squarePx = squareNm * view.k;
  const every = Math.ceil(LEAST_LETTERED_PX / squarePx);
  return squares.flatMap((square, index) => {
    if ((index % columns) % every > 0 || Math.floor(index / columns) % every > 0) return [];
    const west = view.x + (index % columns) * squarePx;
    const north = view.y + Math.floor(index / columns) * squarePx;
    const xs = inSight(west, squarePx, SQUARE_LABEL.width);
    const ys = inSight(north, squarePx, SQUARE_LABEL.height);
    const corners = xs.flatMap((x) => ys.map((y) => ({ x, y })));
    const halfWayDown = { x: xs[0], y: (ys[0] + ys[1]) / 2 };
    const corner = [...corners, halfWayDown].find((at) =>
      isFree({ ...at, ...SQUARE_LABEL }, names),
    );
    return { square, ...(corner ?? { x: xs[0], y: ys[0] }) };
  });
}
