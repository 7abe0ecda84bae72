import { z } from 'zod';
import outlines from '../../../assets/chart/outlines.json' with { type: 'json' };
import type { Point } from '../plane.ts';
import type { Square } from './chart.ts';
import { readGazetteer } from './gazetteer.ts';
import { COLUMNS, ROWS, SQUARE_NM, SQUARES } from './squares.ts';

const path = z.string().startsWith('M');

const outlinesSchema = z.object({
  land: path,
  /** The coast with fewer points, which is quicker to stroke with the broad inshore tint. */
  inshore: path,
  /** Flats that no ship can cross. */
  sands: path,
  /** Sea that is out of the game. It overlaps the land, and is drawn under it. */
  barred: path,
  borders: path,
  /** The land beyond the chart's edge, roughly. */
  surround: path,
});

/** The base chart, as plain JSON. Positions and SVG paths are in nautical miles. */
export interface ChartDrawing extends z.infer<typeof outlinesSchema> {
  name: string;
  columns: number;
  rows: number;
  squareNm: number;
  openNorthNm: number;
  /** Row by row, from the north-west. */
  squares: readonly Square[];
  canal: { name: string; line: Point[] };
  ports: {
    id: string;
    name: string;
    position: Point;
    /** The side on which its name goes, if there is room. */
    label: 'north' | 'east' | 'south' | 'west';
  }[];
  /** Where the player's own map lies under the grid. The rest is given once it has an address. */
  picture?: {
    x: number;
    y: number;
    width: number;
    height: number;
    campaignId?: string;
    href?: string;
    shown?: boolean;
  };
  /** The waters on which the chart opens, by two opposite corners. With none it opens whole. */
  theatre?: { name: string; corners: Point[] };
  /** Banks that ships can cross, at some risk in a battle. */
  shoals?: string;
  seas: { name: string; at: Point; angleDeg: number; rank: 'ocean' | 'sea' | 'minor' }[];
}

export function northSeaDrawing(gazetteer = readGazetteer()): ChartDrawing {
  const { ports, canal, sea, areas } = gazetteer;
  return {
    ...outlinesSchema.parse(outlines),
    name: sea.name,
    columns: COLUMNS,
    rows: ROWS,
    squareNm: SQUARE_NM,
    openNorthNm: SQUARE_NM,
    squares: SQUARES,
    canal: { name: canal.name, line: canal.line },
    ports: ports.map(({ id, name, anchorage, label }) => ({
      id,
      name,
      position: anchorage,
      label,
    })),
    seas: [sea, ...areas].flatMap(({ name, label }) => (label ? [{ name, ...label }] : [])),
  };
}
