import type { Point, WindChart, WindSheet } from '../../../electron/api/types.ts';

export interface Arrow {
  position: Point;
  fromDeg: number;
  force: number;
}

export const GALE_FORCE = 8;
/** Arrows stand at least this far apart on the screen. */
const LEAST_GAP_PX = 40;
const HALF_PX = 10;
const FEATHER_GAP_PX = 2.6;

/** An arrow that flies up the screen, with a feather for every two of the wind's force. A calm is a ring. */
export function arrowPath(force: number): string {
  if (force === 0) return 'M0-3a3 3 0 1 0 .01 0ZM0-.4v.8';
  const feathers = Array.from({ length: Math.ceil(force / 2) }, (_, place) => {
    const isHalf = 2 * place + 1 === force;
    return `M0 ${HALF_PX - 2 - place * FEATHER_GAP_PX}l${isHalf ? '2.8 1.8' : '5 3.2'}`;
  });
  return `M0 ${HALF_PX - 2}V${-HALF_PX}m-2.4 4.4 2.4-4.4 2.4 4.4${feathers.join('')}`;
}

/** As many of a sheet's arrows as there is room for at this scale. */
export function arrowsOf({ meshNm, marks }: WindChart, sheet: WindSheet, pxPerNm: number): Arrow[] {
  const least = LEAST_GAP_PX / (meshNm * pxPerNm);
  // An odd number keeps them in the middle of their squares, and off the squares' names.
  const every = 2 * Math.max(0, Math.ceil((least - 1) / 2)) + 1;
  const kept = Math.floor(every / 2);
  return marks.flatMap(([column, row], place) => {
    const [fromDeg = 0, force = 0] = sheet.winds[place] ?? [];
    if (column % every !== kept || row % every !== kept) return [];
    return { position: { x: (column + 0.5) * meshNm, y: (row + 0.5) * meshNm }, fromDeg, force };
  });
}
