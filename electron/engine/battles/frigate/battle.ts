/** A frigate action. Positions are table centimetres east and south of the middle of the contact. */
import type { Light } from '../../chart/sky.ts';
import { distance, type Point } from '../../plane.ts';
import type { Combatant, Contact, Crew } from '../contact.ts';
import type { Hazard, ShoreCondition } from '../ground.ts';
import type { FightingSide } from '../roster.ts';
import type { Pose } from '../sailing/hulls.ts';
import type { Inshore } from './inshore/state.ts';
import type { Rivals } from './rivals/state.ts';
import type { Terms } from './terms.ts';

export { afloat as fighting, enemyOf, shipAt, sideAt, standing } from '../roster.ts';

/** By size: a `sloop` is any brig, corvette or cutter. */
export const RATES = ['gunboat', 'sloop', 'frigate', 'ship of the line'] as const;
export type Rate = (typeof RATES)[number];

export const SAILS = ['steerage', 'easy', 'plain', 'full'] as const;
export type Sail = (typeof SAILS)[number];
export type Canvas = 'furled' | Sail | 'oars';

export const BANDS = ['close', 'medium', 'long'] as const;
export type Band = (typeof BANDS)[number];

export const POINTS_OF_AIM = ['hull', 'rigging'] as const;
export type PointOfAim = (typeof POINTS_OF_AIM)[number];

export const STRENGTHS = ['light', 'fresh', 'gale'] as const;
export type Strength = (typeof STRENGTHS)[number];

export interface Wind {
  /** One of the eight points. */
  fromDeg: number;
  /** What it blows, whenever there is no calm. */
  strength: Strength;
  calm: boolean;
}

export type { Pose };

/** What the rules make of a class: her record card. */
export interface Rating {
  rate: Rate;
  /** Of the model on the table. */
  lengthCm: number;
  beamCm: number;
  hullBoxes: number;
  masts: number;
  /** Rigging boxes. */
  boxesAMast: number;
  crewBoxes: number;
  /** Firepower: the dice of one broadside. Carronades count only at close range. */
  longDice: number;
  carronadeDice: number;
  /** She has nothing heavier than the tables' `lightGunLb`. */
  lightGuns?: true;
  /** A gunboat's guns fire over her bow, and she has no broadside. */
  firesAhead: boolean;
  inertiaCm: number;
  /** Added to her sailing under plain or full sail. */
  paceCm: number;
  /** 0 if she has no oars. */
  oarsCm: number;
}

/** They stand until they are changed. */
export interface Orders {
  /** Her captain writes all the rest afresh in each turn. */
  byCaptain: boolean;
  /** She comes as near to it in each turn as her helm and the wind allow. */
  courseDeg: number;
  /** She may turn sharply, and lose way by it. */
  sharp: boolean;
  /** She goes round by the stern, and does not tack. */
  wear: boolean;
  canvas: Canvas;
  anchor: boolean;
  /** A broadside that cannot fire at this place takes the nearest ship or battery that it can. */
  target: number | null;
  /** It holds its fire instead. */
  onlyTarget: boolean;
  aim: PointOfAim;
  fireWithin: Band | 'hold';
  /** The place of the ship that she will grapple and board, once alongside. */
  board: number | null;
  /** GPT-4: her course is set for her, along the pilot's track, or by him up the channel. */
  followsTrack?: true;
  /** GPT-6: at anchor, she hauls herself so far to the right of the wind's eye. */
  haulDeg?: number;
}

/** A ship that has struck, or been boarded and `taken`, is still on the table. The rest are gone. */
export const LOSSES = ['struck', 'taken', 'sunk', 'blew up', 'burnt'] as const;
export type Loss = (typeof LOSSES)[number];

/** All that changes on her record card. */
export interface ShipState {
  hullLost: number;
  riggingLost: number;
  /** To boarding. Gunfire thins her crew as well: see `crewOf`. */
  crewLost: number;
  fires: number;
  leaks: number;
  rudderShot: boolean;
  officersDown: number;
  canvas: Canvas;
  /** Inertia will carry her on in the next turn. */
  underWay: boolean;
  /** She has missed stays, and loses her next move. */
  inIrons: boolean;
  anchored: boolean;
  aground: boolean;
  /** How far she went in the last move. */
  movedCm: number;
  /** The broadsides that she has fired in this battle. */
  fired: number;
  /** The broadsides for which she came with shot. With none, they are not counted. */
  broadsides?: number;
  /** For so many turns more a gunboat is loading, and cannot fire. */
  loadingTurns?: number;
  lost: Loss | null;
}

export interface Ship extends ShipState, Pose {
  kind: 'ship';
  /** Names her in the keys of her dice. */
  id: string;
  name: string;
  /** Her place in the battle's list of ships, by which orders and the replay name her. */
  place: number;
  side: number;
  /** As the contact gave her. */
  combatant: Combatant;
  rating: Rating;
  crew: Crew;
  orders: Orders;
  /** What she came into the battle with. */
  before: Pick<ShipState, 'hullLost' | 'riggingLost' | 'crewLost'>;
  hitsTaken: number;
  /** Whoever did her the most harm, in the last turn in which anyone did. Her fate is put down to him. */
  harmedBy: number | null;
  /** The turn in which she lost her last hull box. Damage in a later turn sinks her. */
  crippledOn: number | null;
  /** Who brought her to each of these states. */
  crippledBy: number | null;
  lostTo: number | null;
}

/** A battery or a soft target. */
export interface Site {
  kind: 'site';
  id: string;
  name: string;
  /** The places of sites follow those of the ships. */
  place: number;
  side: number;
  position: Point;
  /** Null for a soft target. `dice` is its firepower with all its guns. */
  battery: { guns: number; dice: number; facingDeg: number; arcDeg: number } | null;
  /** Only a battery heeds them. They are cleared after each turn, and it then chooses for itself. */
  orders: Pick<Orders, 'target' | 'onlyTarget' | 'aim' | 'fireWithin'> | null;
  /** With 0, it cannot be fired on. */
  hitsToDestroy: number;
  /** NSH-2: what its whole destruction does to neutral opinion of the side that shelled it. */
  opinion: number;
  condition: ShoreCondition;
  /** A side has come to destroy it. */
  marked: boolean;
}

/** What the guns need to know of a ship's boat. The places of boats follow those of the sites. */
export interface Craft {
  kind: 'boat';
  id: string;
  name: string;
  place: number;
  side: number;
  position: Point;
}

export type Firer = Ship | Site;
export type Target = Ship | Site | Craft;

/** Two ships that lie fast together. Neither can move. */
export interface Tangle {
  ships: [number, number];
  by: 'fouling' | 'grapples';
}

export interface BattleSide extends FightingSide {
  /** NSH-2: what its fire on the shore has done to neutral opinion. */
  opinion: number;
}

export interface Seeing {
  light: Light;
  /** No gun is fired at anything farther off. */
  sightCm: number;
}

/** It is plain JSON, and holds no history. */
export interface Battle extends Seeing, Pick<Contact, 'key' | 'nightfall' | 'edits' | 'options'> {
  daybreak: Contact['nightfall'];
  terms: Terms;
  rivals?: Rivals;
  /** On the chart, in nautical miles. */
  origin: Point;
  /** How many turns have been begun. Between turns, the orders are for the next. */
  turn: number;
  opening: Seeing;
  wind: Wind;
  /** The battle opened in a flat calm, which is slow to end. */
  becalmed: boolean;
  heavySea: boolean;
  sides: [BattleSide, BattleSide];
  ships: Ship[];
  sites: Site[];
  tangles: Tangle[];
  /** Rings that stop ships and fire. A point is ashore if it lies inside an odd number of them. */
  land: Point[][];
  /** Rings of sand or coral, which stop ships but not fire, even where they are `land` too. Neither list changes once play begins. */
  banks: Point[][];
  /** Shoals that a ship may cross, at a risk. */
  hazards: Hazard[];
  /** An anchor will find the bottom. */
  soundings: boolean;
  /** The turns since damage was done or the sides came nearer, and the nearest that they have been in them. */
  lull: { turns: number; rangeCm: number };
  inshore?: Inshore;
}

export function hasStruck({ lost }: ShipState): boolean {
  return lost === 'struck' || lost === 'taken';
}

/** Her hull is still there to be run into, and to mask a broadside. */
export function isOnTable(ship: ShipState): boolean {
  return ship.lost === null || hasStruck(ship);
}

/** From mainmast to mainmast. */
export function rangeCm(one: { position: Point }, other: { position: Point }): number {
  return distance(one.position, other.position);
}

export function hullLeft({ rating, hullLost }: Ship): number {
  return rating.hullBoxes - hullLost;
}

export function mastsOf({ rating, riggingLost }: Ship): number {
  return rating.masts - Math.floor(riggingLost / rating.boxesAMast);
}

/** FRG-2. */
export function isDismasted(ship: Ship): boolean {
  return mastsOf(ship) === 0;
}

/** FRG-2. */
export function isCrippled(ship: Ship): boolean {
  return hullLeft(ship) === 0;
}

/** Her crew boxes. Gunfire takes them at half the rate of her hull's, rounding down. */
export function crewOf({ rating, hullLost, crewLost }: Ship): number {
  const shot = Math.floor((rating.crewBoxes * hullLost) / rating.hullBoxes / 2);
  return Math.max(0, rating.crewBoxes - shot - crewLost);
}

export function tanglesOf({ tangles }: Battle, { place }: Ship): Tangle[] {
  return tangles.filter(({ ships }) => ships.includes(place));
}

export function isTangled({ tangles }: Battle, { place }: Ship): boolean {
  return tangles.some(({ ships }) => ships.includes(place));
}
