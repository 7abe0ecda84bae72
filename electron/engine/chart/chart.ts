import type { Point } from '../plane.ts';
import type { CoastAbout } from './coast-about.ts';
import type { Defences } from './defences.ts';
import type { ChartDrawing } from './drawing.ts';
import type { Grid } from './grid.ts';

/** A column letter and a row number: "H9". */
export type Square = string;

export interface LonLat {
  lon: number;
  lat: number;
  /** How far the clocks there are ahead of Greenwich. Game time is kept by them. */
  zoneHours?: number;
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

/** CHT-2: a stretch of coast, which a scenario gives to a country. */
export interface Coast {
  id: string;
  name: string;
  /** Whose it usually is, or ''. */
  country: string;
}

/** WAR-1: a signal station that is not at a port. */
export interface Station {
  name: string;
  coast: string;
  position: Point;
  /** WIR-6: its line of signals, the next station towards the head of it, and the time to the head. */
  line?: { name: string; next: Point | null; minutes: number };
}

/** What a sea's maker has marked on it, for a scenario to begin from. */
export interface Marked {
  /** ENC-6. */
  northern: Square[];
  gate: { name: string; position: Point; radiusNm: number } | null;
  /** WAR-3: trade from a port to another, or with none to the way out. */
  lanes: { name: string; port: string; toPort: string | null; to: Point }[];
}

/** A sea. Positions are in nautical miles from its north-west corner (CHT-1). */
export interface Chart extends Grid {
  /** "North Sea". */
  name: string;
  zoneHours: number;
  /** Its seasons are reversed, and its storms turn the other way. */
  southern: boolean;
  canal: string | null;
  /** WAR-5: raiders may leave anywhere within so many miles of its top, besides by the way out. */
  openNorthNm: number;
  coasts: readonly Coast[];
  /** Besides any that the house tables list for its coasts. */
  stations: readonly Station[];
  marked: Marked;
  defences: Defences;
  coastAbout: CoastAbout;
  drawing(): ChartDrawing;
  ports: readonly Port[];
  portsById: ReadonlyMap<string, Port>;
  lonLatOf(position: Point): LonLat;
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
  /** The nearest land, if there is any within reach. */
  landNear: (position: Point, reachNm: number) => Point | null;
  /** CHT-3: the shortest track by sea, both ends included, or null if there is none. */
  route(from: Point, to: Point, options: { canal: boolean }): Point[] | null;
  /** The most that may be steamed on a leg of a route, or null where there is no limit. */
  speedLimitKn(from: Point, to: Point): number | null;
  /** Where this is, as a log would put it: "on the Dogger Bank", "off Stavanger". */
  whereabouts(position: Point): string;
}
