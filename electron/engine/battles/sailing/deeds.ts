/** What a report can tell of an action under sail, whichever rules it was fought by. */

/** A ship, or a battery or building. Both sides may have a ship of one name. */
export interface Actor {
  side: string;
  name: string;
  ashore?: true;
}

/** One of a crew, under rules that have a figure for him. */
export interface Man {
  side: string;
  role: 'captain' | 'mate' | 'helmsman' | 'gunner' | 'seaman' | 'marine';
  /** Null where the reader could not have learnt it. */
  name: string | null;
}

export interface Opening {
  kind: 'opening';
  /** Null in a calm. */
  windFromDeg: number | null;
  /** Between the nearest ships. Null if a side has none. */
  rangeYd: number | null;
  /** The side to windward, if either clearly is. */
  gage: string | null;
  /** The sides that lie at anchor, and those that must feel their way without buoys. */
  moored: string[];
  unbuoyed: string[];
  batteries: Actor[];
  /** Those that the battle's terms name: "Captain Pym". */
  officers: { of: Actor; name: string }[];
  /** Under rules that have figures, each ship's captain. */
  captains?: { of: Actor; man: Man }[];
}

export interface Broadside {
  target: Actor;
  rangeYd: number;
  aim: 'hull' | 'rigging';
  rake: 'bow' | 'stern' | null;
  /** `heavy` is for the size of the ship that took it. */
  effect: 'none' | 'some' | 'heavy';
  /** With none, it was round shot. */
  shot?: 'case' | 'grape' | 'chain' | 'double';
}

export type Hurt = 'mast' | 'dismasted' | 'crippled' | 'fire' | 'rudder' | 'leak' | 'officer';
export type Ended = 'struck' | 'taken' | 'sunk' | 'blew up' | 'burnt';

export type Missile = 'shot' | 'case' | 'musket' | 'grenade' | 'steel';
export type Feat = 'gun' | 'musket' | 'steel';
/** A man's feats are not counted beyond this. */
export const MOST_COUNTED = 9;

/** What only rules with figures, boats and sweeps can tell. A boat's work is put down to her ship. */
export type DeckAct =
  | { kind: 'manned sweeps' | 'swung' | 'weighed' | 'brought out' | 'retaken' | 'fired on boats' }
  | { kind: 'cut cable'; prize: boolean }
  | { kind: 'sent boats'; boats: string[]; leader: Man | null }
  | { kind: 'grappled' | 'cut free'; other: Actor }
  | ({ kind: 'swept' } & Broadside)
  | { kind: 'gun lost' | 'cut up'; by: Actor | null }
  | { kind: 'holed'; by: Actor | null; part: 'side' | 'bow' | 'stern' }
  /** `hand` is the man who did it, with a musket or a cutlass. */
  | { kind: 'fell'; by: Actor | null; man: Man; killed: boolean; to: Missile; hand: Man | null }
  /** Whether the men in the water were her own side's. */
  | { kind: 'picked up'; friends: boolean };

/** Where the people of a ship went when she sank. */
export type Refuge = 'boats' | 'wreckage' | 'swimming';

/** What one ship did or suffered. */
export type Act =
  | DeckAct
  | {
      kind:
        | 'took pilot'
        | 'saved by pilot'
        | 'missed stays'
        | 'towed'
        | 'hauled'
        | 'fire out'
        | 'rudder mended'
        | 'stood firm'
        | 'low on powder'
        | 'supplied'
        | 'supply cut'
        | 'drove ashore'
        | 'silenced';
    }
  /** The first of a side `opened fire`, and each of the others `engaged`. */
  | ({ kind: 'opened fire' | 'engaged' | 'raked' | 'broadside' } & Broadside)
  /** So many ships fired at her in one turn. */
  | { kind: 'singled out'; ships: number }
  | { kind: 'close action' | 'anchored'; other: Actor; rangeYd: number }
  /** `by` is null unless a broadside did it. For a mast, `count` is how many she has now lost. */
  | { kind: Hurt | 'cables parted'; by: Actor | null; count?: number }
  | { kind: 'grounded'; on: string; near: string | null; piloted: boolean }
  | { kind: 'refloated'; afterMin: number; kedged: boolean }
  | { kind: 'fouled' | 'repulsed' | 'boat repulsed'; other: Actor }
  /** `boat` is what they came in: "launch". */
  | { kind: 'boarded'; other: Actor; leader?: Man; boat?: string }
  | { kind: 'sank boat'; of: Actor | null; boat?: string }
  /** Her captain went by boat to the other. With no `captain`, it was her pilot. */
  | { kind: 'shifted'; other: Actor; captain: boolean }
  | {
      kind: 'lost';
      how: Ended;
      by: Actor | null;
      aground: boolean;
      byBoat: boolean;
      refuges?: Refuge[];
    };

export type Deed =
  | Opening
  | { kind: 'wind'; change: 'veered' | 'backed' | 'died' | 'returned'; fromDeg: number }
  | { kind: 'nightfall' }
  | { kind: 'won gage'; side: string }
  /** `beaten` is false for a side that ran from the first. */
  | { kind: 'broke off'; side: string; beaten: boolean }
  /** He is now his side's best, with so many hits of his gun or so many men brought down. */
  | { kind: 'mention'; of: Actor; man: Man; feat: Feat; count: number }
  | (Act & { who: Actor });

/** A deed as one of a battle's highlights. */
export interface UnderSail {
  kind: 'under sail';
  deed: Deed;
}
