import type { Point } from '../plane.ts';

/** A column letter and a row number: "H9". */
export type Square = string;

export interface LonLat {
  lon: number;
  lat: number;
}

export interface Port {
  id: string;
  name: string;
  /** The stretch of coast that it stands on. The scenario says whose that is. */
  coast: string;
  /** The anchorage, which is at sea. */
  position: Point;
  /** Tons an hour that each ship can take in; 0 where there is no coal. */
  coalingTph: number;
  docks: number;
  batteries: boolean;
  shoals: boolean;
}

/** Part of a track that lies in one square, measured along the track. */
export interface Crossing {
  square: Square;
  fromNm: number;
  toNm: number;
}

/** A sea. Positions are in nautical miles from its north-west corner (CHT-1). */
export interface Chart {
  columns: number;
  rows: number;
  squareNm: number;
  ports: readonly Port[];
  portsById: ReadonlyMap<string, Port>;
  lonLatOf(position: Point): LonLat;
  squareAt(position: Point): Square;
  /** The square's geometric centre, which may be on land; null for a square not on the chart. */
  centreOf(square: Square): Point | null;
  /** The stretches of coastline that the square holds (ENC-3). */
  coastsOf(square: Square): readonly string[];
  /** Whether a ship may be here: on the chart, in open waters or a fairway. */
  isSea(position: Point): boolean;
  /** Whether the straight leg stays at sea, without using the canal. */
  isClear(from: Point, to: Point): boolean;
  /** Whether the straight leg is clear, and gives the shore a berth that a ship can steer by. */
  isFair(from: Point, to: Point): boolean;
  /** The position itself if it is at sea, or else the nearest that is. */
  nearestSea(position: Point): Point;
  /** CHT-3: the shortest track by sea, both ends included, or null if there is none. */
  route(from: Point, to: Point, options: { canal: boolean }): Point[] | null;
  /** The most that may be steamed on a leg of a route, or null where there is no limit. */
  speedLimitKn(from: Point, to: Point): number | null;
  crossings(track: readonly Point[]): Crossing[];
  /** Where this is, as a log would put it: "on the Dogger Bank", "off Stavanger". */
  whereabouts(position: Point): string;
}
