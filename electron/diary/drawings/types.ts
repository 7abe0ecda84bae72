import type { Minute } from '../../engine/clock.ts';
import type { Point } from '../../engine/plane.ts';

/** An SVG element as plain data, so that the page and the files draw the same thing. */
export interface Shape {
  tag: string;
  attributes: Record<string, string | number>;
  /** A string is text, and never markup. */
  children?: (Shape | string)[];
}

/** Its root is the `svg` element. */
export interface Drawing {
  widthPx: number;
  heightPx: number;
  root: Shape;
}

/** What one reader knows of a stretch of the campaign, ready to be drawn on the chart. */
export interface TrackChart {
  from: Minute;
  to: Minute;
  legs: { turn: number; side: string | null; force: string | null; points: Point[] }[];
  marks: { turn: number; at: Minute; position: Point; label: string }[];
}

/** What one reader knows of a battle's tracks. */
export interface BattlePlan {
  tracks: { name: string; own: boolean; points: Point[] }[];
}

export interface Table {
  caption: string;
  header: string[];
  /** The first cell of a row is a ship's name. */
  rows: string[][];
}

/** A finished battle, as one reader knows it. */
export interface BattleReport {
  title: string;
  /** Null for one that was fought on the tabletop. */
  plan: BattlePlan | null;
  planCaption: string;
  /** One for each side. */
  losses: Table[];
}

export type Subject = { kind: 'chart'; chart: TrackChart } | { kind: 'plan'; plan: BattlePlan };
