import { INK, inkOf, path, stroked } from './ink.ts';
import type { KeyEntry } from './plate.ts';
import type { Shape } from './types.ts';

/** How one track is drawn. */
export interface Pen {
  own: boolean;
  widthPx: number;
  dashes: string;
  /** A hollow line, which tells the other side's from ours without colour. */
  hollow?: boolean;
  opacity?: number;
}

const SAMPLE_PX = 30;

export function drawnWith(d: string, pen: Pen): Shape[] {
  const { widthPx, dashes, hollow, opacity } = pen;
  if (hollow) {
    return [
      ...path(d, stroked(inkOf(pen), widthPx + 1.1, dashes)),
      ...path(d, stroked(INK.paper, widthPx - 0.5, dashes)),
    ];
  }
  const line = stroked(inkOf(pen), widthPx, dashes);
  return path(d, opacity === undefined ? line : { 'stroke-opacity': opacity, ...line });
}

export function keyOfPen(pen: Pen, text: string, italic = false): KeyEntry {
  const sample = drawnWith(`M${-SAMPLE_PX / 2} 0h${SAMPLE_PX}`, pen);
  return { sample, samplePx: SAMPLE_PX, text, italic };
}
