import type { Light } from '../chart/sky.ts';
import type { Minute } from '../clock.ts';
import type { Point } from '../plane.ts';
import type { ShipClass } from '../ships/ship-class.ts';
import type { Condition } from '../ships/ship.ts';
import type { Edits } from '../tables/edits.ts';
import type { BattleOptions } from '../tables/options.ts';
import type { Ground, ShoreCondition } from './ground.ts';
import type { Under } from './under.ts';

export const AIMS = ['fight', 'escape', 'bombard'] as const;
export type Aim = (typeof AIMS)[number];

export const CREWS = ['raw', 'trained', 'crack'] as const;
export type Crew = (typeof CREWS)[number];

/** On the chart, in nautical miles. */
export interface Station {
  position: Point;
  courseDeg: number;
  speedKn: number;
}

export interface Combatant {
  id: string;
  name: string;
  shipClass: ShipClass;
  condition: Condition;
  /** With none, she has a trained crew. */
  crew?: Crew;
  /** Under sail, her captain's rank and name, for rules that put him on her deck. */
  captain?: string;
  /** NSH-8: an earlier battle left her aground, and she waits for the tide. */
  aground?: boolean;
  /** The body that she came with. With none, it is the side itself. */
  squadron?: string;
  /** Where she is, if not astern of the ship listed before her. */
  station?: Station;
  /** A design of her own. With none, the rules derive one from her class. */
  under?: Under<'design'>;
}

/** Its station is that of its first ship. A side that only holds a coast has no ships. */
export interface ContactSide extends Station {
  side: string;
  /** What to call these ships together: "Raiding Squadron". */
  name: string;
  /** Whether the side sought the battle, wants only to get away, or has come to shell the coast. */
  aim: Aim;
  /** The batteries and soft targets that it has come to destroy. With none, it takes the nearest works. */
  marks?: string[];
  /** It turns away, whatever the odds, once this battle has cost it so much of its strength. */
  breaksAtPct: number;
  ships: Combatant[];
}

/** HND-1: all that a resolver is told. */
export interface Contact {
  /** Names the battle in the keys of its dice. */
  key: string;
  at: Minute;
  light: Light;
  visibilityNm: number;
  /** Minutes until darkness falls, and how far can be seen then. Null if it is dark already. */
  nightfall: { inMin: number; visibilityNm: number } | null;
  /** For a battle that opens in the dark: minutes until full day, and how far can be seen then. */
  daybreak?: { inMin: number; visibilityNm: number };
  wind: { fromDeg: number; force: number };
  /** 0 is a flat calm; 6 and over is a storm. */
  seaState: number;
  /** The side that was not expecting to be fired on, if either. */
  surprised: string | null;
  /** Null in open water. */
  ground: Ground | null;
  options: BattleOptions;
  /** The terms on which it is fought. */
  under?: Under<'terms'>;
  /** The player's changes to the tables of battle. It is fought to its end under these. */
  edits?: Edits;
  sides: [ContactSide, ContactSide];
}

/** `aground` waits for the tide, and `wrecked` never comes off. `struck` has surrendered. */
export const FATES = ['afloat', 'aground', 'sunk', 'scuttled', 'wrecked', 'struck'] as const;
export type Fate = (typeof FATES)[number];

export function isLost(fate: Fate): boolean {
  return fate !== 'afloat' && fate !== 'aground';
}

/**
 * `destroyed`: a side has nothing left to fight with. `silenced`: a bombardment has done its work.
 * `time`: the last of a set number of turns has been played.
 */
export const ENDINGS = [
  'destroyed',
  'silenced',
  'escaped',
  'darkness',
  'broken off',
  'time',
] as const;
export type Ending = (typeof ENDINGS)[number];

export interface ShipOutcome {
  id: string;
  fate: Fate;
  /** Her whole condition afterwards: old damage, new damage, ammunition and casualties. */
  condition: Condition;
  hitsTaken: number;
  under?: Under<'shipOutcome'>;
  /** Of a lost ship's people, how many were picked up. */
  survivors: number;
  /** Those of the survivors that the enemy picked up, under rules that say who did. */
  prisoners?: number;
}

export interface SideOutcome {
  side: string;
  /** Where its ships ended, on the chart. It may be on land: the campaign moves them to sea. */
  position: Point;
  courseDeg: number;
  /** Whether it ended the battle running. */
  withdrew: boolean;
  /** Of shells. */
  shots: number;
  hits: number;
  /** NSH-2: what its fire on the shore did to neutral opinion. */
  opinion: number;
  ships: ShipOutcome[];
  under?: Under<'sideOutcome'>;
}

/** HND-1: all that a resolver gives back to the campaign. */
export interface Outcome {
  durationMin: number;
  ending: Ending;
  /** In the order of the contact's sides. */
  sides: [SideOutcome, SideOutcome];
  /** Each of the ground's batteries, and then its soft targets. */
  shore: { id: string; condition: ShoreCondition }[];
  /** The centre of each minefield in which a mine was spotted or struck. */
  minesFound?: Point[];
  /** Where the battle's own terms say who has won: the place of that side, or null for a draw. */
  verdict?: 0 | 1 | null;
}
