import type { Square } from '../../chart/chart.ts';
import type { Minute } from '../../clock.ts';
import type { Point } from '../../plane.ts';
import type { Seen } from '../view.ts';

/** WAR-3: an objective that the government has handed down. */
export interface Directive {
  id: string;
  kind: 'bombard' | 'lay mines' | 'sweep mines' | 'raid trade' | 'show the flag' | 'break out';
  text: string;
  position: Point;
  square: Square;
  port: string | null;
  /** The least strength that a force needs for it to count. */
  leastStrength: number;
  due: Minute;
  points: number;
}

export interface WarView {
  directives: Directive[];
}

export function warViewOf(world: Seen, side: string): WarView {
  return { directives: [] };
}
