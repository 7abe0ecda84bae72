import type { Square } from '../../chart/chart.ts';
import type { Minute } from '../../clock.ts';
import type { Point } from '../../plane.ts';
import type { ShipCount } from '../state.ts';

export type ReportSource =
  | 'sighting'
  | 'civilian wireless'
  | 'neutral cipher'
  | 'enemy cipher'
  | 'story'
  | 'master'
  | 'gunfire';

/** WAR-1: what a side has been told, which need not be so. */
export interface Report {
  id: string;
  source: ReportSource;
  /** The force or vessel that it came from, if that is known. */
  from: string | null;
  /** When the enemy was there. News can be days old when it comes. */
  at: Minute;
  position: Point;
  square: Square;
  errorNm: number;
  /** WIR-3: only a warship gives types and a course. */
  ships: ShipCount[] | null;
  courseDeg: number | null;
  /** WIR-5: the silent force that alone knows of it. */
  heldBy: string | null;
}

/** WIR-6: news that is still on its way to port. */
export interface Story {
  side: string;
  arrives: Minute;
  haven: string;
  report: Omit<Report, 'id'>;
}
