/** A skirmish. Positions are table centimetres east and south of the middle of the contact. */
import type { Light } from '../../chart/sky.ts';
import type { Point } from '../../plane.ts';
import type { Combatant, Contact, Crew, Ending } from '../contact.ts';
import type { Hazard, ShoreCondition } from '../ground.ts';
import { enemyOf, type FightingSide } from '../roster.ts';
import type { Model, Pose } from '../sailing/hulls.ts';
import type { GunType, Hand, Mount } from './design.ts';
import type { Terms } from './terms.ts';

export { afloat as fighting, enemyOf, shipAt, sideAt } from '../roster.ts';
export type { Model, Pose };

export const SIZES = ['small', 'medium', 'large'] as const;
export type Size = (typeof SIZES)[number];

export const HULL_SECTIONS = ['port', 'starboard', 'bow', 'stern'] as const;
export const SECTIONS = [...HULL_SECTIONS, 'rigging'] as const;
export type Section = (typeof SECTIONS)[number];
export type Sections = Record<Section, number>;

export const SHOTS = ['round', 'case', 'grape', 'chain', 'double'] as const;
export type ShotKind = (typeof SHOTS)[number];

export const POINTS_OF_AIM = ['hull', 'rigging'] as const;
export type PointOfAim = (typeof POINTS_OF_AIM)[number];

export interface Wind {
  /** One of the eight points. */
  fromDeg: number;
  calm: boolean;
}

/** From the middle of a deck. */
export interface DeckSpot {
  foreCm: number;
  starboardCm: number;
}

/** They stand until they are changed. */
export interface GunOrders {
  /** With null, whichever enemy gives the best shot. */
  target: number | null;
  aim: PointOfAim;
  /** A gun that has no such shot fires the first that it has. */
  shot: ShotKind;
  /** At the best chance of the move, as soon as it bears, never, or at this step of the move. */
  when: 'best' | 'first' | 'hold' | number;
  /** At `best` or `first`, it keeps its charge for a chance of at least this. */
  leastPct: number;
}

export interface GunState {
  /** The work that is left before it can fire, in turns of one hand. 0 is loaded. */
  loading: number;
  wrecked: boolean;
  /** It has fired the last of its shot. */
  spent?: true;
}

/** Its spot is that of its muzzle. A `shore` gun trains anywhere in its battery's arc. */
export interface GunPlace extends DeckSpot {
  type: GunType;
  mount: Mount | 'shore';
}

export interface Gun extends GunPlace, GunState {
  orders: GunOrders;
  fired: number;
  /** Its share of her shot, as the battle began. With none, it is not counted. */
  rounds?: number;
}

/** A `wounded` man works and fights on. One who is `down` does neither. */
export const HEALTHS = ['fit', 'wounded', 'down', 'killed', 'drowned'] as const;
export type Health = (typeof HEALTHS)[number];

export const TASKS = [
  'command',
  'helm',
  'guns',
  'oars',
  'small arms',
  'boarding',
  'melee',
  'idle',
] as const;
export type Task = (typeof TASKS)[number];

/** The tasks for which a number of hands can be named. All the rest go to the guns. */
export const PARTIES = ['oars', 'small arms', 'boarding'] as const;
export type Party = (typeof PARTIES)[number];

export interface FigureState extends DeckSpot {
  health: Health;
  task: Task;
  /** The place of the ship, battery or boat that he is on. Null in the water, or gone down with her. */
  on: number | null;
  /** Which of its guns he serves. */
  gun: number | null;
  /** Where he is, while he is alive in the water. */
  water: { position: Point; wreckage: boolean } | null;
  prisoner: boolean;
}

export interface Figure extends Hand, FigureState {
  /** His place in the battle's list of figures. */
  index: number;
  side: number;
  /** The place of the ship or battery on whose books he is. */
  home: number;
  /** The turns before his firearm is loaded. */
  loading: number;
  /** The place of the ship or boat from which he boarded, while he fights on another deck. */
  from: number | null;
}

export const WAYS = ['sail', 'oars', 'anchor'] as const;
export type Way = (typeof WAYS)[number];

/** A course that she takes up once she is on the one before, and has sailed so far in all. */
export interface LaterCourse {
  courseDeg: number;
  holdOnCm: number;
}

/** They stand until they are changed. */
export interface Orders {
  /** Her captain writes all the rest afresh in each turn, and her guns' orders too. */
  byCaptain: boolean;
  way: Way;
  /** Under sail she makes for the nearest of the eight points, by each 45° change as it is earned. */
  courseDeg: number;
  /** She goes round by the stern, and never through the wind's eye. */
  wear: boolean;
  /** She sails so far before her first change. It runs down as she sails. */
  holdOnCm: number;
  /** SKM-3: with these she can turn and turn back in one move. Each becomes her course as she begins it. */
  later?: LaterCourse[];
  /** She goes no farther than this in a turn. With null, as far as she can. */
  mostCm: number | null;
  /** At anchor, she cuts her cable and goes at once, and does not weigh. */
  cut: boolean;
  /** The place of the ship that she will grapple and board, once alongside. */
  board: number | null;
  /** With null, as many as the work in hand calls for. */
  hands: Record<Party, number | null>;
  strike: boolean;
}

/** A ship that has `struck` lies still. One that is `taken` has a prize crew, and sails for the enemy. */
export const LOSSES = ['struck', 'taken', 'sunk'] as const;
export type Loss = (typeof LOSSES)[number];

export interface ShipState {
  /** SKM-9: each section's running total. It can pass what the section has. */
  damage: Sections;
  /** SKM-3: sailed, and not yet spent on changes of course. */
  runCm: number;
  /** SKM-3: the turns that she has spent turning on her anchor: negative to port. */
  swung: number;
  anchored: boolean;
  /** The turns that she has spent weighing. */
  weighing: number;
  cableCut: boolean;
  aground: boolean;
  /** How far she went in the last move. */
  movedCm: number;
  /** SKM-6: the turns before she goes down. */
  sinksIn: number | null;
  lost: Loss | null;
}

interface OnTable extends Pose, Model {
  /** Names it in the keys of its dice. */
  id: string;
  name: string;
  /** Orders and the replay name it by this. Ships come first, then sites, then boats. */
  place: number;
  /** Its own side, whoever holds it now: see `holderOf`. */
  side: number;
  crew: Crew;
  guns: Gun[];
}

export interface Ship extends OnTable, ShipState {
  kind: 'ship';
  /** As the contact gave her. */
  combatant: Combatant;
  size: Size;
  /** SKM-1: what each section has when it is sound. */
  points: Sections;
  /** The most figures that can row her. */
  oars: number;
  trader: boolean;
  orders: Orders;
  /** Where she began. A prize is brought out from here. */
  berth: Point;
  /** In a cutting-out she has been sailed clear away, and not retaken since. */
  broughtOut?: true;
  /** What she came into the battle with. */
  before: { damage: Sections; wrecked: boolean[] };
  /** Her last move was under oars. */
  rowed: boolean;
  hitsTaken: number;
  /** Who holed her, boarded her, or last hit her. Her fate is put down to him. */
  harmedBy: number | null;
}

/** A battery, which faces along its `courseDeg`. A soft target has no guns, and takes no part. */
export interface Site extends OnTable {
  kind: 'site';
  battery: { guns: number; arcDeg: number } | null;
  points: number;
  damage: number;
  orders: { byCaptain: boolean };
  /** As the contact gave it, until the battery is hurt. */
  condition: ShoreCondition;
  /** A side has come to destroy it. */
  marked: boolean;
}

export const ERRANDS = ['row', 'board', 'rescue', 'return', 'lie'] as const;
export type Errand = (typeof ERRANDS)[number];

export interface BoatOrders {
  byCaptain: boolean;
  /** While she is stowed: the figures who will take her away as the next turn begins. */
  launch: number;
  errand: Errand;
  /** For `row`. */
  courseDeg: number;
  /** For `board`: the place of a ship. With null, the nearest enemy. */
  target: number | null;
  /** With null, every oar is manned. The others use their firearms. */
  rowers: number | null;
}

export interface BoatState {
  state: 'stowed' | 'away' | 'sunk';
  /** The place of the ship that carries her, or last did. */
  ship: number;
  damage: number;
  /** She carries a sunken ship's people. She does not fight, and is not fired on. */
  survivors: boolean;
}

export interface Boat extends OnTable, BoatState {
  kind: 'boat';
  oars: number;
  seats: number;
  points: number;
  orders: BoatOrders;
}

/** Whatever has a deck. */
export type Piece = Ship | Site | Boat;

export interface Seeing {
  light: Light;
  /** Nothing is fired at from farther off. */
  sightCm: number;
}

/** It is plain JSON, and holds no history. */
export interface Battle extends Seeing, Pick<Contact, 'key' | 'nightfall' | 'edits'> {
  daybreak: Contact['nightfall'];
  terms: Terms;
  /** On the chart, in nautical miles. */
  origin: Point;
  /** How many turns have been begun. Between turns, the orders are for the next. */
  turn: number;
  opening: Seeing;
  wind: Wind;
  heavySea: boolean;
  sides: [FightingSide, FightingSide];
  ships: Ship[];
  sites: Site[];
  boats: Boat[];
  figures: Figure[];
  /** Ships that lie grappled, and cannot move: the one that threw the grapnels first. */
  grapples: [number, number][];
  /** Rings that stop ships, boats and fire. No list of rings changes once play begins. */
  land: Point[][];
  /** Rings of sand, which stop ships and boats but not fire. */
  banks: Point[][];
  /** Shoals that a ship may cross, at a risk. */
  hazards: Hazard[];
  /** The turns since harm was done or the sides came nearer, and how near they then were. */
  lull: { turns: number; rangeCm: number };
  /** It is settled before prizes are given up, which would otherwise begin the battle again. */
  ended: Ending | null;
}

export function pieceAt({ ships, sites, boats }: Battle, place: number): Piece {
  const piece =
    ships[place] ?? sites[place - ships.length] ?? boats[place - ships.length - sites.length];
  if (!piece) throw new Error(`The battle has no ship, battery or boat ${place}.`);
  return piece;
}

export function figureAt({ figures }: Battle, index: number): Figure {
  const figure = figures[index];
  if (!figure) throw new Error(`The battle has no figure ${index}.`);
  return figure;
}

/** The side whose orders it takes. */
export function holderOf(piece: Piece): number {
  return piece.kind === 'ship' && piece.lost === 'taken' ? enemyOf(piece.side) : piece.side;
}

export function isOnTable(piece: Piece): boolean {
  if (piece.kind === 'ship') return piece.lost !== 'sunk';
  return piece.kind === 'site' ? piece.battery !== null : piece.state === 'away';
}

/** It takes orders: a ship that has not struck, a prize, a battery that stands, or a boat that is away. */
export function isInPlay(piece: Piece): boolean {
  if (piece.kind === 'ship') return piece.lost === null || piece.lost === 'taken';
  return isOnTable(piece) && (piece.kind === 'boat' || piece.condition.damage < 1);
}

export function piecesOf({ ships, sites, boats }: Battle): Piece[] {
  return [...ships, ...sites, ...boats];
}

/** All that takes a side's orders. */
export function commandOf(battle: Battle, side: number): Piece[] {
  return piecesOf(battle).filter((piece) => isInPlay(piece) && holderOf(piece) === side);
}

/** All that a side may fire on. */
export function targetsOf(battle: Battle, side: number): Piece[] {
  return commandOf(battle, enemyOf(side)).filter((each) => each.kind !== 'boat' || !each.survivors);
}

export function canFire({ wrecked, spent }: GunState): boolean {
  return !wrecked && !spent;
}

export function isAlive({ health }: FigureState): boolean {
  return health !== 'killed' && health !== 'drowned';
}

/** He is there to be hit. A man who is down has been carried below. */
export function isStanding({ health }: FigureState): boolean {
  return health === 'fit' || health === 'wounded';
}

/** He can work and fight. */
export function isAble(figure: FigureState): boolean {
  return isStanding(figure) && !figure.prisoner;
}

/** The able figures of one side on a deck: with no side given, those of its holder. */
export function handsOn({ figures }: Battle, piece: Piece, side = holderOf(piece)): Figure[] {
  return figures.filter((each) => each.on === piece.place && each.side === side && isAble(each));
}

/** Enemies are fighting on her deck. */
export function isBoarded({ figures }: Battle, { place }: Piece): boolean {
  return figures.some((each) => each.from !== null && each.on === place && isAble(each));
}

export function isGrappled({ grapples }: Battle, { place }: Piece): boolean {
  return grapples.some((pair) => pair.includes(place));
}

/** The share that is gone of her worst hull section. At 1 she is sinking. */
export function hullShareLost({ damage, points }: Pick<Ship, 'damage' | 'points'>): number {
  return Math.min(1, Math.max(...HULL_SECTIONS.map((each) => damage[each] / points[each])));
}

/** SKM-6: the full quarters of her rigging that are gone, from 0 to 4. */
export function quartersLost({ damage, points }: Pick<Ship, 'damage' | 'points'>): number {
  return Math.min(4, Math.floor((4 * damage.rigging) / points.rigging));
}
