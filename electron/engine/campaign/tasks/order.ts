import type { Point } from '../../plane.ts';

/** `resume` is the patrol to go back to afterwards, if any. */
export type Order =
  | { kind: 'sail'; waypoints: Point[]; port: string | null; resume: Point[] }
  | { kind: 'intercept'; waypoints: Point[]; resume: Point[] }
  | { kind: 'patrol'; waypoints: Point[] }
  | { kind: 'escort'; forceId: string }
  | { kind: 'stop'; resume: Point[] };
