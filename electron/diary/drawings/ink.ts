import { round, type Point } from '../../engine/plane.ts';
import type { Box } from './box.ts';
import type { Shape } from './types.ts';

/** The colours of the app's chart. A plate is printed, so it has no dark theme. */
export const INK = {
  paper: '#fffdf7',
  land: '#efe6cb',
  sands: '#e4e3cc',
  sea: '#e6eeeb',
  shallows: '#6fa6b4',
  coast: '#8a8468',
  seaName: '#4f7380',
  text: '#1f2530',
  muted: '#625e52',
  own: '#1d3f6e',
  enemy: '#a3302a',
  brass: '#d3a54a',
} as const;

export function inkOf({ own }: { own: boolean }): string {
  return own ? INK.own : INK.enemy;
}

export function shape(
  tag: string,
  attributes: Shape['attributes'],
  children?: Shape['children'],
): Shape {
  return children ? { tag, attributes, children } : { tag, attributes };
}

/** Nothing, if there is nothing to draw. */
export function path(d: string, attributes: Shape['attributes'] = {}): Shape[] {
  return d === '' ? [] : [shape('path', { d, ...attributes })];
}

export function stroked(colour: string, widthPx: number, dashes = ''): Shape['attributes'] {
  const line = { fill: 'none', stroke: colour, 'stroke-width': widthPx };
  return dashes ? { 'stroke-dasharray': dashes, ...line } : line;
}

export function placed({ x, y }: Point, courseDeg = 0): Shape['attributes'] {
  const turn = courseDeg === 0 ? '' : ` rotate(${round(courseDeg)})`;
  return { transform: `translate(${round(x, 1)} ${round(y, 1)})${turn}` };
}

/** To a tenth of a pixel. Each point is counted from the last, which makes the numbers short. */
export function lineThrough(points: readonly Point[]): string {
  let [d, lastX, lastY] = ['', 0, 0];
  for (const [index, point] of points.entries()) {
    const [x, y] = [Math.round(point.x * 10), Math.round(point.y * 10)];
    if (index > 1 && x === lastX && y === lastY) continue;
    d += `${index === 0 ? 'M' : index === 1 ? 'l' : ' '}${(x - lastX) / 10} ${(y - lastY) / 10}`;
    [lastX, lastY] = [x, y];
  }
  return points.length > 1 ? d : '';
}

export function ringThrough(points: readonly Point[]): string {
  return points.length > 2 ? `${lineThrough(points)}z` : '';
}

export function outlineOf({ left, top, right, bottom }: Box): string {
  return `M${round(left, 1)} ${round(top, 1)}H${round(right, 1)}V${round(bottom, 1)}H${round(left, 1)}z`;
}
