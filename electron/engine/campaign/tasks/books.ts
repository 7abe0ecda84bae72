import type { Minute } from '../../clock.ts';
import type { Point } from '../../plane.ts';

export interface Circle {
  centre: Point;
  radiusNm: number;
}

/** WAR-6. */
export interface Field extends Circle {
  /** It is made of the field's place and time, so that it tells nothing of other fields. */
  id: string;
  side: string;
  mines: number;
  /** Null for a port's own field, which is kept up. */
  laidAt: Minute | null;
  /** The force that laid it. */
  laidBy?: string;
}

/** An enemy field, as a side has marked it on its chart. The mark may outlast the mines. */
export interface Charted extends Circle {
  id: string;
  side: string;
  /** Null for a port's field, which stays on the chart. */
  lapses: Minute | null;
}

export interface TasksBooks {
  /** Those laid in the war. */
  fields: Field[];
  charted: Charted[];
  /** By field, the share of its mines that sweepers have left, and when they were last there. */
  swept: Record<string, { left: number; at: Minute }>;
  /** By ship, the mines that she has laid and not yet replaced. */
  minesOut: Record<string, number>;
}

export function openTasksBooks(): TasksBooks {
  return { fields: [], charted: [], swept: {}, minesOut: {} };
}
