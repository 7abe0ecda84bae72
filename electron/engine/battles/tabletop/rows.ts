import { round } from '../../plane.ts';
import { MM_PER_INCH } from '../yards.ts';
import type { Box, Boxes } from './boxes.ts';
import type { Mark } from './marks.ts';

/** One ship, battery or soft target on the result form. */
export interface Row {
  id: string;
  name: string;
  afloat: boolean;
  markKey: string;
  marks: readonly Mark[];
  /** What counts while it has no mark. With null, it must be given one. */
  usualMark: Mark | null;
  marked: boolean;
  /** How she will be left, in a few words. */
  summary: string;
  boxes: Box[];
}

export function rowOf(
  boxes: Boxes,
  row: Omit<Row, 'markKey' | 'boxes' | 'summary'>,
  summary: (string | false)[],
): Row {
  return {
    ...row,
    markKey: boxes.keyOf('mark'),
    summary: summary.filter(Boolean).join(' · '),
    boxes: boxes.listed,
  };
}

/** A scratch is not shown as nothing. */
export function inPercent(share: number): string {
  return `${Math.max(share > 0 ? 1 : 0, Math.round(share * 100))}%`;
}

export function gunsInWords(guns: number): string {
  return guns === 1 ? '1 gun' : `${guns} guns`;
}

/** As the log and the ship's card give it. */
export function calibreInWords(calibreMm: number): string {
  return `${round(calibreMm / MM_PER_INCH, 1)}-inch`;
}
