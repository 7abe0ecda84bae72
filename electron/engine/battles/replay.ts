import type { Edits } from '../tables/edits.ts';
import type { Light } from '../chart/sky.ts';
import type { Minute } from '../clock.ts';
import type { Mark, Modifier } from '../dice/roll.ts';
import type { ShipType } from '../ships/ship-class.ts';
import type { Ending } from './contact.ts';
import type { Prospect } from './frigate/parts.ts';
import type { HazardKind, Height, SoftTarget } from './ground.ts';
import type { Incident } from './incidents.ts';
import type { Prospect as SkirmishProspect } from './skirmish/parts.ts';
import type { Under } from './under.ts';

export const RULES_IDS = ['steam', 'brick', 'frigate', 'skirmish'] as const;
export type RulesId = (typeof RULES_IDS)[number];

/**
 * A battle as both sides saw it. Ships and sides are named by their places in `ships` and `sides`,
 * so it holds no campaign IDs. Positions are yards east and south of the middle of the contact.
 * Replays are stored for good, so a field that is added must be optional.
 */
export interface Replay extends ReplayHead {
  /** The first is the opening position. Each of the others is the end of one turn. */
  turns: ReplayTurn[];
  rescues: ReplayRescue[];
  /** Null while the battle goes on. */
  ending: Ending | null;
}

/** What does not change during a battle. */
export interface ReplayHead {
  version: 1;
  rules: RulesId;
  began: Minute;
  turnMin: number;
  bracketYd: number;
  wind: { fromDeg: number; force: number };
  seaState: number;
  sides: ReplaySide[];
  /** The first side's ships, the second's, and then any batteries and soft targets. */
  ships: ReplayShip[];
  /** What each name in a list of `factors` stands for. */
  factors: Record<string, ReplayFactor>;
  ground?: ReplayGround;
  /** The player's changes to the tables, as the battle had them. */
  edits?: Edits;
  under?: Under<'head'>;
}

export type Spot = [xYd: number, yYd: number];

export interface ReplayGround {
  /** A point is ashore if it lies inside an odd number of these rings. */
  land: Spot[][];
  /** The parts of `land` that are only drying sand. */
  sands?: Spot[][];
  /** NSH-6: each reaches a quarter and a half of a bracket. */
  hazards: { kind: HazardKind; name: string; at: Spot }[];
  /** How far they reach instead, near and far, under tables of the player's own. */
  reachesYd?: [number, number];
  channels: { name: string; track: Spot[]; widthYd: number }[];
  /** One that is not `known` is shown only to its own side. */
  minefields: { side: number; at: Spot; radiusYd: number; known: boolean }[];
}

export interface ReplaySide {
  side: string;
  name: string;
  surprised: boolean;
}

/** A ship, or a battery or soft target, which has one fix at the opening and never moves. */
export interface ReplayShip {
  name: string;
  side: number;
  className: string;
  type: ShipType | 'battery' | SoftTarget['kind'];
  lengthYd: number;
  size: number;
  armour: { vitals: number; upperworks: number };
  batteries: ReplayBattery[];
  torpedoes?: { tubes: number; carried: number; reachYd: number };
  /** Those of her values that are the player's own, in words. */
  overruled?: string[];
  /** NSH-3, NSH-4. A battery's course is the way that it faces. */
  shore?: { height: Height; behindHill: boolean; blindYd: number };
  under?: Under<'ship'>;
}

export interface ReplayBattery {
  calibreMm: number;
  size: number;
  rateOfFire: number;
  /** For each bracket. */
  penetration: number[];
  reachYd: number;
  guns: GunArc[];
}

/** The middle of a gun's arc, clockwise from the bow, and its width. */
export type GunArc = [bearingDeg: number, widthDeg: number];

export interface ReplayFactor {
  reason: string;
  times: number;
}

export type Fix = [xYd: number, yYd: number, courseDeg: number];

export interface ReplayMove {
  ship: number;
  speedKn: number;
  /** At even times through the turn, the last at its end. A steady course needs only that one. */
  fixes: Fix[];
  /** The bearing of her searchlight, while it burns. */
  searchlightDeg?: number;
  towedBy?: number;
  /** On a ghost under sail: what the move will bring. */
  prospect?: Prospect;
  /** The same in a skirmish, with the line of each gun. */
  plan?: SkirmishProspect;
}

/** STM-4. */
export const COMPARTMENTS = [
  'port bow',
  'starboard bow',
  'port quarter',
  'starboard quarter',
] as const;
export const FLOOD_LEVELS = ['dry', 'light', 'medium', 'heavy', 'severe'] as const;

/** A ship's whole state. It is given at the opening, and again whenever it changes. */
export interface ReplayDamage {
  ship: number;
  hullPct: number;
  enginesPct: number;
  /** For each battery, the places of its wrecked guns. */
  wrecked: number[][];
  /** In this battle. */
  casualties: number;
  /** For each of `COMPARTMENTS`, a place in `FLOOD_LEVELS`. */
  flooding?: number[];
  /** Positive to starboard. */
  listDeg?: number;
  fires?: number;
  torpedoesLeft?: number;
  troubles?: ('steering' | 'bridge' | 'aground' | 'bottom torn' | 'heeled')[];
  under?: Under<'damage'>;
}

/** STM-4: the ground that a salvo of torpedoes covered in one turn. */
export interface TorpedoRun {
  ship: number;
  count: number;
  from: Spot;
  to: Spot;
  ending: 'running' | 'hit' | 'spent';
}

/** NSH-10, NSH-11. */
export interface MineMark {
  at: Spot;
  live: boolean;
}

export interface ReplayTurn {
  light: Light;
  visibilityYd: number;
  /** Of each ship that was afloat when the turn began. */
  moves: ReplayMove[];
  salvoes: Salvo[];
  checks: ReplayCheck[];
  damage: ReplayDamage[];
  incidents: Incident[];
  torpedoes?: TorpedoRun[];
  /** Every marked mine. It is given whenever one is marked or explodes. */
  mines?: MineMark[];
  under?: Under<'turn'>;
  /** It waits part-way for a player. The whole turn will take its place, with no more dice. */
  paused?: true;
}

export interface ReplayRoll extends Mark {
  rule: string;
  sides: number;
  face: number;
  /** It was read on a table that the player has changed. */
  own?: true;
}

/** A die that is thrown for something other than gunfire. */
export interface ReplayCheck {
  title: string;
  roll: ReplayRoll;
  needs: { from: number; to: number };
  row: string;
}

/** One battery's fire for one turn. */
export interface Salvo {
  ship: number;
  battery: number;
  target: number;
  rangeYd: number;
  guns: number;
  shells: number;
  /** Each shell's chance at this range, before the factors. */
  basePct: number;
  factors: string[];
  /** All the shells' chances together. Each full 100 is a hit, and the roll is for the rest. */
  totalPct: number;
  roll: ReplayRoll;
  hits: Hit[];
}

export type ShipPart =
  | 'upperworks'
  | 'guns'
  | 'hull'
  | 'waterline'
  | 'engines'
  | 'bridge'
  | 'steering'
  | 'magazine'
  | 'works';

export interface Hit {
  roll: ReplayRoll;
  /** NSH-1: what was added to the die, for a hit on a battery. */
  modifiers?: Modifier[];
  part: ShipPart;
  /** The row that came up, in the table's words. */
  row: string;
  penetration: number;
  armour: number;
  pierced: boolean;
  hullPct: number;
  enginesPct: number;
  casualties: number;
  /** The gun that a piercing hit found. The roll is null if its battery has no other. */
  gun?: { battery: number; roll: ReplayRoll | null; wrecked: boolean };
}

export interface ReplayRescue {
  ship: number;
  inWater: number;
  roll: ReplayRoll;
  basePct: number;
  factors: string[];
  survivors: number;
}
