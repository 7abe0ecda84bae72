import type { Square } from '../../chart/chart.ts';
import type { Named, Reason } from '../events.ts';

export type TasksFact = {
  kind: 'ordered';
  force: Named;
  order: 'sail' | 'intercept' | 'patrol' | 'escort' | 'stop';
  /** The port, the gate or the force to be escorted, by name. */
  goal: string | null;
  /** The square of each waypoint. */
  squares: Square[];
  speedKn: number;
  /** Null when the player gave the order. */
  reason: Reason | null;
  routine: boolean;
};
