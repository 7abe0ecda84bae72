import type { ShipPlan } from '../../engine/battles/brick/design/plan.ts';
import type { Box as Pegs } from '../../engine/battles/brick/design/pegs.ts';
import type { Waters } from '../../engine/battles/frigate/inshore/terms.ts';
import type { ReplayGround } from '../../engine/battles/replay.ts';
import type {
  DeckSpot,
  GunPlace,
  Health,
  Model,
  Sections,
} from '../../engine/battles/skirmish/battle.ts';
import type { Scenario } from '../../engine/campaign/scenario.ts';
import type { ChartDrawing } from '../../engine/chart/drawing.ts';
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

export interface Reader {
  /** A side's ID, or "umpire", who takes the player's side for his own. */
  viewer: string;
  player: string;
  scenario: Scenario;
}

/** What one force sailed in one watch. */
export interface Leg {
  turn: number;
  /** The end of the watch. */
  at: Minute;
  own: boolean;
  /** The side's name. */
  side: string;
  /** Null where an old log did not keep the name. */
  force: string | null;
  points: Point[];
}

/** The weightiest first. */
export const SIGNS = ['battle', 'wreck', 'mines', 'prize', 'sighting', 'report', 'event'] as const;
export type Sign = (typeof SIGNS)[number];

export interface Mark {
  turn: number;
  at: Minute;
  own: boolean;
  sign: Sign;
  position: Point;
  label: string;
}

/** What one reader knows of a stretch of the campaign, ready to be drawn on the chart. */
export interface TrackChart {
  from: Minute;
  to: Minute;
  /** Both are in order of time. */
  legs: Leg[];
  marks: Mark[];
}

/** In yards east and south of where the reader's side began. */
export interface PlanFix extends Point {
  at: Minute;
  courseDeg: number;
}

export interface PlanShip {
  /** An enemy that was never made out goes by her type. */
  name: string;
  named: boolean;
  own: boolean;
  /** One for each time that she was in sight. */
  passages: PlanFix[][];
  /** What befell her at her last fix: "sunk". */
  fate: string | null;
  /** When that was, if she sailed on afterwards as a prize. */
  fateAt?: Minute;
  /** Under sail, where her hull is drawn to scale. */
  lengthYd?: number;
  /** A ship's boat. */
  boat?: true;
}

/** A battery or a soft target. */
export interface PlanSite extends Point {
  name: string;
  own: boolean;
  battery: boolean;
  /** It fired, or was fired at. */
  engaged: boolean;
  knockedOut: boolean;
}

/** What an action under sail adds to its plan. */
export interface SailPlan {
  yardsPerCm: number;
  turnMin: number;
  firstFire: Minute | null;
  /** Each quarter that it blew from, in order. There is none in a calm. */
  windsFromDeg: number[];
  beganCalm?: boolean;
  /** In charted shoal water, two opposite corners of the chart. */
  frame: Point[];
  flats: Point[][];
  places: (Point & Pick<Waters['places'][number], 'name' | 'kind'>)[];
  pilotsTrack: Point[][];
  groundings: Point[];
}

/** What one reader saw of a battle. */
export interface BattlePlan {
  title: string;
  from: Minute;
  to: Minute;
  /** By this time all but a stray few of the hits had been made. The rest is a chase. */
  foughtUntil: Minute;
  wind: { fromDeg: number; force: number };
  /** "German", "British". */
  adjectives: { own: string; enemy: string };
  /** For rules that are played in inches. */
  yardsPerIn?: number;
  sail?: SailPlan;
  ships: PlanShip[];
  sites: PlanSite[];
  ground: Required<Omit<ReplayGround, 'minefields' | 'reachesYd'>> & {
    minefields: (Point & { radiusYd: number })[];
  };
}

/** `burnt` and `pumped` were mastered, and `burning` and `flooded` still held at the end. */
export const HARMS = ['burning', 'burnt', 'flooded', 'pumped'] as const;
export type Harm = (typeof HARMS)[number];

/** One ship's deck plan, and what fire and water did to it. */
export interface Deck {
  name: string;
  own: boolean;
  plan: ShipPlan;
  /** "blew up 14:35". Null if she is afloat. */
  fate: string | null;
  areas: (Pegs & { harms: Harm[] })[];
}

/** One plate of deck plans. */
export interface DeckSheet {
  title: string;
  dates: string;
  caption: string;
  /** It is known before the sheet is drawn, so that the page can keep room for it. */
  heightPx: number;
  decks: Deck[];
}

/** One ship as a skirmish left her. */
export interface Hull extends Model {
  name: string;
  own: boolean;
  /** "struck 14:35". */
  fate: string | null;
  points: Sections;
  damage: Sections;
  guns: (GunPlace & { wrecked: boolean })[];
  holes: (DeckSpot & { section: string })[];
  hands: Health[];
}

export type HullSheet = Omit<DeckSheet, 'decks'> & { hulls: Hull[] };

export interface Table {
  caption: string;
  header: string[];
  /** The first cell of a row is a ship's name. */
  rows: string[][];
}

export interface PrintedLetter {
  from: { captain: string; ship: string };
  to: { captain: string; ship: string };
  /** As it was written. It is text, and never markup. */
  text: string;
  /** What it asked and how it was taken, and the prize that it won, each as a sentence. */
  answer: string | null;
  prize: string | null;
}

/** GPT-12: the letters that were written in one turn of a battle. */
export interface Post {
  turn: number;
  at: Minute;
  letters: PrintedLetter[];
}

/** A finished battle, as one reader knows it. */
export interface BattleReport {
  title: string;
  /** Null for one that was fought on the tabletop. */
  plan: BattlePlan | null;
  planCaption: string;
  /** Under rules with deck plans, those of the ships that came to harm. */
  decks?: (DeckSheet | HullSheet)[];
  /** One for each side that has ships to tell of. */
  losses: Table[];
  /** The throws that decided it, under rules whose dice are few enough to print. */
  dice?: Table;
  /** GPT-13, for rival captains. */
  honours?: Table;
  /** Only if the player chose to print them. */
  posts?: Post[];
}

/** A painted sea. With none, tracks are drawn on the North Sea. */
export interface Backdrop {
  drawing: ChartDrawing;
  /** The address of the player's own map, if that is to show in place of the painting. */
  href: string | null;
}

export type Subject =
  | { kind: 'chart'; chart: TrackChart; backdrop?: Backdrop | undefined }
  | { kind: 'plan'; plan: BattlePlan }
  | { kind: 'decks'; sheet: DeckSheet | HullSheet };
