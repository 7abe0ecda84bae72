/**
 * What the skirmish rules add to the shared records. Ships, sites and boats are named by their
 * places, and figures by theirs in the head's list. Every `Point` and `Pose` here is in centimetres.
 */
import type { Roll } from '../../dice/roll.ts';
import type { Point } from '../../plane.ts';
import type { Rig } from '../../ships/sail.ts';
import type { Crew } from '../contact.ts';
import type { PointOfSail } from '../sailing/wind.ts';
import type {
  BoatState,
  FigureState,
  GunPlace,
  GunState,
  Health,
  Loss,
  Model,
  PointOfAim,
  Pose,
  Section,
  Sections,
  ShipState,
  ShotKind,
  Size,
  Wind,
} from './battle.ts';
import type { Design, Firearm, Hand } from './design.ts';
import type { Notes } from './story/notes.ts';
import type { Terms } from './terms.ts';

export interface SkirmishParts {
  terms: Terms;
  design: Design;
  head: SkirmishHead;
  ship: ShipShown | SiteShown;
  damage: StateShown;
  turn: SkirmishTurn;
  panel: SkirmishPanel;
  notes: Notes;
  sideOutcome: never;
  shipOutcome: ShipEnd;
}

export interface FigureShown extends Hand {
  side: number;
  home: number;
}

export interface BoatShown extends Model {
  place: number;
  /** "Seagull’s launch". */
  name: string;
  side: number;
  oars: number;
  seats: number;
  points: number;
  guns: GunPlace[];
}

export interface SkirmishHead {
  terms: Terms;
  yardsPerCm: number;
  /** SKM-3, SKM-5. */
  changeCm: number;
  swingTurns: number;
  rakeDeg: number;
  /** The battle ends after this turn at the latest. */
  lastTurn: number;
  /** In a cutting-out, a prize is not out until she is so far from her berth. */
  outCm: number;
  figures: FigureShown[];
  /** They are not among the replay's `ships`. */
  boats: BoatShown[];
}

export interface ShipShown extends Model {
  kind: 'ship';
  size: Size;
  /** SKM-1: her basic move when sound. */
  moveCm: number;
  points: Sections;
  guns: GunPlace[];
  oars: number;
  crew: Crew;
  rig: Rig;
  masts: number;
  /** How many of her people one figure stands for. */
  menAFigure: number;
}

export interface SiteShown extends Model {
  kind: 'site';
  points: number;
  arcDeg: number;
  guns: GunPlace[];
}

/** A ship's or a battery's whole state. Every turn has one for each that was on the table as it began. */
export type StateShown =
  | (ShipState & { kind: 'ship'; guns: GunState[]; moveCm: number })
  | { kind: 'site'; damage: number; silenced: boolean; guns: GunState[] };

export interface ShipEnd {
  loss: Loss | null;
  dismasted: boolean;
  /** The ID of the ship or battery that took or sank her. A boat's work is her ship's. */
  lostTo: string | null;
  /** Her people by name, as the battle left them. */
  muster: (Hand & { health: Health; prisoner: boolean })[];
}

/** SKM-7. A cone has its point at `from`, and is `widthCm` across at its far end. */
export type Template =
  | { kind: 'cone'; from: Point; bearingDeg: number; lengthCm: number; widthCm: number }
  | { kind: 'burst'; at: Point; radiusCm: number };

/** A gun's line at one step of the move, where it crosses a target within its reach. */
export interface Line {
  step: number;
  target: number;
  /** The muzzle, and where the line meets the target. */
  from: Point;
  to: Point;
  /** Rounded up. */
  rangeCm: number;
  chancePct: number;
  points: number;
  /** A battery or a boat has only one, which is `hull`. */
  section: Section | 'hull';
  /** It runs down her length, whatever it is aimed at. */
  rake: 'bow' | 'stern' | null;
}

/** One gun, laid and not yet fired. `ship` is the place of its ship, battery or boat. */
export interface Shot extends Line {
  ship: number;
  gun: number;
  shot: ShotKind;
  aim: PointOfAim;
  template?: Template;
  /** Every figure under the template, with the chance and points at his own range. */
  under?: { figure: number; chancePct: number; points: number }[];
}

/** A figure is hit. `rolls` found him, if any did, and then gave his wound. */
export interface Wound {
  figure: number;
  /** Null if he was only grazed. */
  health: Health | null;
  rolls: Roll[];
}

/** SKM-9: one roll, with any that followed from it. */
export type SideEffect = { rolls: Roll[] } & (
  | { result: 'nothing' }
  /** Null if there was nobody, or no gun, left to hit. */
  | { result: 'crew'; wound: Wound | null }
  | { result: 'gun'; gun: number | null }
  | { result: 'damage'; points: number }
);

export interface Fired extends Shot {
  roll: Roll;
  hit: boolean;
  effects: SideEffect[];
  /** For each figure under the template: his die, and his wound if it hit. */
  swept: { figure: number; roll: Roll; wound: Wound | null }[];
}

/** One figure's musket, musketoon or grenade. */
export interface SmallShot {
  figure: number;
  arm: Firearm;
  /** The places of the decks that he fired from and at, and the figure that he aimed at. */
  ship: number;
  target: number;
  mark: number;
  step: number;
  from: Point;
  to: Point;
  rangeCm: number;
  chancePct: number;
  points: number;
  template?: Template;
  roll: Roll;
  hit: boolean;
  wounds: Wound[];
}

/** One boarder against one defender. */
export interface Duel {
  boarder: number;
  defender: number;
  roll: Roll;
  wound: Wound | null;
}

/** Each of these befalls one ship, battery or boat, and needs no more to tell it. */
type Plain =
  | 'anchored'
  | 'weighed'
  | 'cut-cable'
  /** SKM-3: she has come round 45° on her anchor. */
  | 'swung'
  /** She crossed a shoal, and came through. */
  | 'kept-afloat'
  | 'refloated'
  | 'still-aground'
  | 'stood-firm'
  /** Her people, worsted by boarders, call for quarter. */
  | 'yielded'
  | 'retaken'
  | 'brought-out'
  | 'launched'
  | 'hoisted-in';

/** Each of these is between `ship`, who began it, and `other`. */
type Between = 'collided' | 'grappled' | 'grapples-missed' | 'cut-free' | 'still-fast';

export type Occurrence =
  | { kind: 'wind'; change: 'still calm' | 'returns' }
  | { kind: Plain; ship: number }
  | { kind: Between; ship: number; other: number }
  | { kind: 'grounded'; ship: number; on: string }
  /** From the ship or boat `ship`, on to `other`. */
  | { kind: 'boarded'; ship: number; other: number; figures: number[] }
  /** One round on the deck of `ship`. `side` is that of the boarders. */
  | { kind: 'melee'; ship: number; side: number; duels: Duel[] }
  /** The boarders on `ship`, having lost a round. */
  | { kind: 'repulsed' | 'fought-on'; ship: number; side: number }
  /** SKM-6. */
  | { kind: 'holed'; ship: number; section: Section; turns: number; by: number | null }
  | { kind: 'rigging-lost'; ship: number; quarters: number; by: number }
  | { kind: 'abandoned'; ship: number; boats: number[]; wreckage: number[]; swimming: number[] }
  | { kind: 'silenced' | 'boat-sunk'; ship: number; by: number | null }
  | { kind: 'picked-up'; ship: number; figures: number[] }
  /** The swimmers' dice of one turn. */
  | { kind: 'swam'; drowned: number[] }
  | { kind: 'lost'; ship: number; how: Loss; by: number | null };

export type Phase = 'move' | 'fire' | 'melee' | 'end';

/** Whatever happens besides movement and fire, with the dice that decided it. */
export type SkirmishEvent = Occurrence & { phase: Phase; rolls?: Roll[] };

export type Manner = 'lying' | 'sailing' | 'rowing' | 'swinging' | 'weighing';

/** Where a ship or boat is through a move. */
export interface Track {
  ship: number;
  manner: Manner;
  /** One for each step from 0 to `STEPS`, or only one if she does not stir. */
  poses: Pose[];
  movedCm: number;
}

export interface SkirmishTurn {
  /** As it blew in this turn, and as it will in the next. */
  wind: Wind;
  nextWind: Wind;
  /** Of each ship and boat on the table. The replay's `moves` have the ships' too, in yards. */
  tracks: Track[];
  /** In the order of their steps. */
  shots: Fired[];
  smallArms: SmallShot[];
  /** In the order in which they happened. All fire comes before the events of its phase. */
  events: SkirmishEvent[];
  /** The rest is as the turn ends. These two follow the head's lists. */
  figures: FigureState[];
  boats: (BoatState & Pose & { guns: GunState[] })[];
  grapples: [number, number][];
}

/** What one gun can do in the coming turn, if the enemy holds his course. */
export interface GunProspect {
  gun: number;
  /** The figures who will serve it. */
  hands: number;
  /** Its line at each step at which it has one, with its shot and aim, whether or not it is loaded. */
  lines: Line[];
  /** What its orders will fire. */
  shot: Shot | null;
  /** Why they will fire nothing. */
  silent:
    | 'wrecked'
    | 'spent'
    | 'loading'
    | 'unmanned'
    | 'held'
    | 'no line'
    | 'poor chance'
    | 'friends'
    | null;
  /** How far its shot carries. */
  reachCm: number;
}

/** What the orders of a ship, battery or boat will bring in the coming turn. */
export interface Prospect extends Track {
  /** As her move ends, with the limit that this sets (SKM-3). Both are null but under sail. */
  pointOfSail: PointOfSail | null;
  limitCm: number | null;
  /** Each 45° change, and how far into the move it comes. */
  changes: { atCm: number; position: Point; courseDeg: number }[];
  /** What she will have in hand afterwards. */
  runCm: number;
  /** The ship that she will run aboard, or the shore that will bring her up. */
  stoppedBy: number | 'shore' | null;
  /** A throw of grapnels, or a shoal, may end her move at this step. */
  grapple: { ship: number; step: number; chancePct: number } | null;
  shoal: { name: string; step: number; chancePct: number } | null;
  guns: GunProspect[];
}

export interface SkirmishPanel {
  /** The coming move of each enemy, if he holds his course and pace. */
  reckoned: Track[];
  /** SKM-2: for each of the side's ships, her move on each point of sail. */
  polars: { ship: number; sailingCm: Record<PointOfSail, number> }[];
  /** The side's figures at the posts that the orders give them, by their places in the head's list. */
  figures: (FigureState & { figure: number })[];
}
