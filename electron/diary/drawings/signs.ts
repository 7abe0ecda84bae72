import type { Point } from '../../engine/plane.ts';
import { INK, path, placed, shape, stroked } from './ink.ts';
import type { KeyEntry } from './plate.ts';
import type { Shape, Sign } from './types.ts';

const SWORDS = 'M-4.6 4.6L4.4-4.4M4.6 4.6L-4.4-4.4M-4.6 1l3.6 3.6M4.6 1L1 4.6';
const WRECK = 'M-8 3.5H8M-5 3.5L-6.5-1.5L5 3.5M-1 1L2.2-6.5M-.8-5.8L4-3.6';
const DIAMOND = 'M0-5L5 0L0 5L-5 0z';
const HORNS = 'M0-6V6M-6 0H6M-4.2-4.2L4.2 4.2M4.2-4.2L-4.2 4.2';
const FLAG = 'M0 0V-12L8-9L0-6';
const ARROW = 'M0-5L3.8 4L0 2L-3.8 4z';

function ring(radiusPx: number, fill: string, stroke: string, widthPx = 1.2): Shape {
  return shape('circle', { r: radiusPx, fill, stroke, 'stroke-width': widthPx });
}

export function wreckIn(ink: string): Shape[] {
  return [...path(WRECK, stroked(INK.paper, 4)), ...path(WRECK, stroked(ink, 1.5))];
}

/** Each has its own outline, so that none is told by colour alone. */
export const SIGN_STYLES: Record<Sign, { name: string; sizePx: number; shapes: Shape[] }> = {
  battle: {
    name: 'Action',
    sizePx: 17,
    shapes: [ring(8, INK.paper, INK.enemy, 0.8), ...path(SWORDS, stroked(INK.enemy, 1.5))],
  },
  wreck: { name: 'Ship lost', sizePx: 15, shapes: wreckIn(INK.text) },
  mines: {
    name: 'Mines',
    sizePx: 12,
    shapes: [...path(HORNS, stroked(INK.text, 1)), ring(3.4, INK.text, INK.text)],
  },
  prize: {
    name: 'Vessel taken or sunk',
    sizePx: 12,
    shapes: [...path(FLAG, { fill: INK.brass, stroke: INK.text, transform: 'translate(-2 5)' })],
  },
  sighting: {
    name: 'Enemy sighted',
    sizePx: 10,
    shapes: path(DIAMOND, { fill: INK.enemy, stroke: INK.paper, 'stroke-width': 0.8 }),
  },
  report: {
    name: 'Enemy reported or last seen',
    sizePx: 10,
    shapes: path(DIAMOND, { fill: INK.paper, stroke: INK.enemy, 'stroke-width': 1.2 }),
  },
  event: { name: 'Other event', sizePx: 8, shapes: [ring(3.2, INK.paper, INK.own)] },
};

export function signAt(at: Point, sign: Sign): Shape {
  return shape('g', placed(at), SIGN_STYLES[sign].shapes);
}

export function keyOfSign(sign: Sign): KeyEntry {
  const { name, sizePx, shapes } = SIGN_STYLES[sign];
  return { sample: shapes, samplePx: sizePx, text: name };
}

export function arrowAt(at: Point, courseDeg: number, ink: string): Shape {
  return shape('path', { d: ARROW, fill: ink, ...placed(at, courseDeg) });
}

export function dotAt(at: Point, ink: string, radiusPx = 2.3): Shape {
  return shape('circle', { r: radiusPx, fill: ink, ...placed(at) });
}
