/** What the frigate rules add to the shared records. Ships, sites and boats are named by their places. */
import type { ReplayMove } from '../replay.ts';
import type { Modifier, Roll } from '../../dice/roll.ts';
import type { Rig } from '../../ships/sail.ts';
import type { Crew } from '../contact.ts';
import type { PointOfSail } from '../sailing/wind.ts';
import type { Band, Loss, PointOfAim, Rating, ShipState, Tangle, Wind } from './battle.ts';
import type { InshoreHead, InshorePanel, InshoreTurn } from './inshore/parts.ts';
import type { Company, Honour, RivalryShown, RivalsTurn } from './rivals/shapes.ts';
import type { Notes } from './story/notes.ts';
import type { Terms } from './terms.ts';

export interface FrigateParts {
  terms: Terms;
  design: never;
  head: FrigateHead;
  ship: ShipShown;
  damage: StateShown;
  turn: FrigateTurn;
  panel: FrigatePanel;
  notes: Notes;
  sideOutcome: { honours?: Honour[] };
  shipOutcome: ShipEnd;
}

export type Phase = 'weather' | 'sailing' | 'gunnery' | 'end';

export interface FrigateHead {
  rivals?: RivalryShown;
  terms: Terms;
  yardsPerCm: number;
  /** Where each band of range ends, and the least face that hits within it. */
  bands: Record<Band, { toCm: number; hitsOn: number }>;
  /** How far a broadside trains either side of the beam, and a gunboat's guns of the bow. */
  arcDeg: number;
  /** Fire from within this of her fore-and-aft line rakes her. */
  rakeDeg: number;
  shallowDeg: number;
  /** The battle ends after this turn at the latest. */
  lastTurn: number;
  inshore?: InshoreHead;
}

export interface ShipShown extends Rating {
  crew: Crew;
  rig: Rig;
  /** FRG-3: with so many hull boxes left, or fewer, she takes command checks. */
  checksAt: number;
}

/** A ship's whole state as a turn ends. */
export interface StateShown extends ShipState {
  masts: number;
  crewBoxes: number;
  /** The dice of a broadside as she now is, at close range and beyond it. */
  firepower: { close: number; far: number };
}

export interface ShipEnd {
  loss: Loss | null;
  crippled: boolean;
  dismasted: boolean;
  /** The ID of the ship or battery that took or destroyed her. */
  lostTo: string | null;
  /** She struck, and her own side has her back. */
  retaken?: true;
}

/** A battery's guns are `shore`. */
export type Arc = 'port' | 'starboard' | 'bow' | 'shore';

/** One broadside, laid and not yet fired. */
export interface Shot {
  ship: number;
  arc: Arc;
  target: number;
  aim: PointOfAim;
  rangeCm: number;
  band: Band;
  rake: 'bow' | 'stern' | null;
  dice: number;
  /** How the number of dice was come by, step by step: "Long guns", +4; "Stern rake", +4. */
  reckoning: Modifier[];
  /** What moves the face that is needed. */
  modifiers: Modifier[];
  /** The least face that hits, after them. */
  hitsOn: number;
}

export const CRITICALS = ['fire', 'mast', 'rudder', 'leak', 'officer'] as const;
export type Critical = (typeof CRITICALS)[number];

export interface CriticalHit {
  roll: Roll;
  /** It is `replaced` where a special rule had its way instead. */
  result: Critical | 'nothing' | 'replaced';
}

export interface Volley extends Shot {
  roll: Roll;
  hits: number;
  /** One for each 6. */
  criticals: CriticalHit[];
}

/** Each of these befalls one ship, and needs no more to tell it. */
type Plain =
  | 'anchored'
  | 'weighed'
  | 'tacked'
  | 'missed-stays'
  /** She ran a risk of grounding, and came through. */
  | 'kept-afloat'
  | 'refloated'
  | 'retaken'
  | 'still-aground'
  | 'fire-out'
  | 'fire-burns'
  | 'fire-spreads'
  | 'leak-stopped'
  | 'leak-gains'
  | 'rudder-mended'
  | 'rudder-useless'
  /** She passed a command check. */
  | 'stood-firm';

/** Each of these is between `ship`, who began it, and `other`. */
type Between =
  /** She ran aboard the other, and they did not foul. */
  | 'collided'
  | 'fouled'
  | 'grappled'
  | 'grapples-missed'
  | 'cut-free'
  | 'still-fast'
  /** Her boarders were driven back. */
  | 'repulsed';

export type Occurrence =
  | { kind: 'wind'; change: 'holds' | 'veers' | 'backs' | 'calm' | 'still calm' | 'returns' }
  | { kind: Plain; ship: number }
  | { kind: Between; ship: number; other: number }
  | { kind: 'grounded'; ship: number; on: string }
  /** One round of it, with the crew boxes that the boarders lost, and the defenders. */
  | { kind: 'boarded'; ship: number; other: number; losses: [number, number] }
  /** `by` brought it about. A site is `silenced`. */
  | { kind: 'mast-fell' | 'dismasted' | 'crippled' | 'silenced'; ship: number; by: number | null }
  | { kind: 'lost'; ship: number; how: Loss; by: number | null };

/** Whatever happens besides movement and broadsides, with the dice that decided it. */
export type FrigateEvent = Occurrence & { phase: Phase; rolls?: Roll[] };

export interface FrigateTurn {
  rivals?: RivalsTurn;
  /** As it blew in this turn. */
  wind: Wind;
  /** The next turn's weather is rolled as this one ends, so that orders are given in it. */
  nextWind: Wind;
  volleys: Volley[];
  /** In the order in which they happened. The volleys come before the events of their phase. */
  events: FrigateEvent[];
  /** As the turn ends. */
  tangles: Tangle[];
  inshore?: InshoreTurn;
}

export type Manner = 'lying' | 'sailing' | 'rowing' | 'drifting' | 'swinging' | 'towed' | 'hauling';
export type Helm = 'steady' | 'shallow' | 'sharp' | 'tack';

/** What a ship's orders will bring in the coming turn, if the wind holds. */
export interface Prospect {
  manner: Manner;
  helm: Helm;
  pointOfSail: PointOfSail;
  inertiaCm: number;
  /** In all, inertia included. */
  movedCm: number;
  /** 100 if her way lies over the shore or a bank. */
  groundingPct: number;
  missStaysPct: number;
  /** The ship that she will run aboard. */
  meets: number | null;
  /** The ship that she is to board, if she will be near enough to grapple. */
  grapples?: number;
  /** An enemy will be within her reach, but off her arcs or masked. */
  cannotBear?: true;
  /** For so many turns, this one among them, a gunboat is loading. */
  loadingTurns?: number;
  /** She has no shot left. */
  isSpent?: true;
  /** What she would fire from her ghost, if the enemy holds his course and canvas. */
  shots: Shot[];
  /** With none, the broadside that only her orders keep her from firing. */
  withheld?: Shot;
}

export interface FrigatePanel {
  rivals?: Company;
  /** For each of the side's ships, the centimetres that she would sail on each point, as her orders stand. */
  polars: { ship: number; sailingCm: Record<PointOfSail, number> }[];
  /** The coming move of each enemy that has way on, if he holds his course and canvas. */
  reckoned?: ReplayMove[];
  inshore?: InshorePanel;
}
