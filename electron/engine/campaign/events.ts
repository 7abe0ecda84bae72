import type { AdmiraltyFact } from '../admiralty/facts.ts';
import type { Reason } from '../admiralty/reason.ts';
import type { Aim, Ending, Fate } from '../battles/contact.ts';
import type { Highlight } from '../battles/highlights.ts';
import type { Ended } from '../battles/sailing/deeds.ts';
import type { ShipEnd } from '../battles/skirmish/parts.ts';
import type { Under } from '../battles/under.ts';
import type { MadeOut } from '../battles/lookouts.ts';
import type { Replay, RulesId } from '../battles/replay.ts';
import type { Square } from '../chart/chart.ts';
import type { Light } from '../chart/sky.ts';
import type { Minute } from '../clock.ts';
import type { Roll } from '../dice/roll.ts';
import type { Point } from '../plane.ts';
import type { ShipKind, ShipType } from '../ships/ship-class.ts';
import type { Allegiance, CivilianKind } from '../tables/encounter-tables.ts';
import type { Action } from '../tables/house-tables.ts';
import type { OptionName } from '../tables/options.ts';
import type { FleetFact } from './fleet/facts.ts';
import type { HandFact } from './hand/facts.ts';
import type { NewsFact } from './news/facts.ts';
import type { OwnTableFact, OwnTablesRevised } from './own-tables/facts.ts';
import type { SeriesFact } from '../room/series/facts.ts';
import type { RoleFact } from './role/facts.ts';
import type { StaffFact } from './staff/facts.ts';
import type { TasksFact } from './tasks/facts.ts';
import type { TableChange } from '../house-rules/changes.ts';
import type { WarFact } from './war/facts.ts';
import type { TakenUp } from './scenarios/taking-up.ts';
import type { Meeting } from './scenario.ts';
import type { WindFact } from './seams/sail/facts.ts';
import type { ShipCount, Stance, StandingOrder, Verdict, Wind } from './state.ts';
import type { CommerceFact } from './commerce/facts.ts';

export type { Reason };

/**
 * Each step is marked with it, and a Dogger refuses a file marked higher than its own. So it rises with
 * anything, in the setup as well, that an older one would pass over and play on without. 4 is a painted sea,
 * the player's own tables and dice, and all that came with them. 5 is brick battles and frigate actions.
 * 6 is skirmishes, and campaigns under sail.
 */
export const EVENT_VERSION = 6;

export interface Weather {
  wind: Wind;
  seaState: number;
  sky: 'clear' | 'rain' | 'heavy rain' | 'fog';
}

/** Where a thing happened, and in what light and weather. */
export interface Scene extends Weather {
  position: Point;
  square: Square;
  /** "on the Dogger Bank". */
  whereabouts: string;
  light: Light;
  /** The lit share of the moon, or 0 when it is down. */
  moon: number;
  visibilityNm: number;
}

/** A force as the log names it. `lone` is true when it is one ship, and goes by her name. */
export interface Named {
  id: string;
  name: string;
  lone: boolean;
}

/** ENC-10. */
export interface Civilian {
  kind: CivilianKind;
  /** "drifter", "collier", "ferry". */
  rig: string;
  name: string;
  flag: string;
  /** "Danish". */
  adjective: string;
  allegiance: Allegiance;
  tons: number;
  cargo: string;
  courseDeg: number;
  destination: string;
}

export interface Warship {
  name: string;
  type: ShipType;
  flag: string;
  adjective: string;
  tons: number;
  courseDeg: number;
  destination: string;
}

/** Who saw it, how far off, and how many degrees from the bow: starboard is positive. */
export interface Lookout {
  ship: string;
  rangeNm: number;
  offBowDeg: number;
  /** FOR-2: the range is from the end of a search line, and the two forces are farther apart. */
  wing?: true;
}

export interface Cost {
  minutes: number;
  points: number;
  opinion: number;
}

export type Decider = 'player' | 'standing order' | 'captain';

/** What a report needs of a sailing ship, besides what it has of any other. */
export interface SailAccount {
  ratedGuns: number;
  broadsideLb: number;
  masts: number;
  /** In this battle or before it. */
  mastsLost: number;
  /** How she was lost and the name of whoever brought it about, where the rules say. */
  ended?: Ended;
  lostTo?: string;
  retaken?: true;
  /** Under the skirmish rules, her figures who were hurt, and whether each stands for just one man. */
  muster?: { hands: ShipEnd['muster']; whole: boolean } | undefined;
  /** In one side's copy of the account: her hull, guns and people could not be looked into. */
  hidden?: true;
}

export interface BattleAccount {
  /** Finds the replay. */
  battleId: string;
  began: Minute;
  scene: Scene;
  durationMin: number;
  ending: Ending;
  highlights: Highlight[];
  /** The terms of a battle in the battle room. */
  under?: Under<'terms'>;
  /** An action under sail in a campaign, where each side knows only what it saw of the other's hurts. */
  guarded?: true;
  /** The rules under which sailing ships fought it on screen. */
  rules?: RulesId;
  /** The side that had the better of it. */
  victor: string | null;
  /** The batteries and soft targets, as they were left. */
  shore: {
    name: string;
    side: string;
    guns: number;
    gunsLost: number;
    damage: number;
    /** All its damage was done before this battle. */
    oldDamage?: true;
  }[];
  sides: {
    side: string;
    /** "German". */
    adjective: string;
    forces: Named[];
    aim: Aim;
    withdrew: boolean;
    shots: number;
    hits: number;
    points: number;
    /** What its fire on the shore did to neutral opinion. */
    opinion: number;
    /** In the battle room, its score under rules that keep one. */
    under?: Under<'sideOutcome'>;
    ships: {
      id: string;
      name: string;
      type: ShipType;
      /** Of a ship built to a design, whose `type` is only that of her stand-in. */
      called?: ShipKind;
      /** Her flag, if it is not her side's: "French". */
      adjective?: string;
      fate: Fate;
      hitsTaken: number;
      /** Her state afterwards, from 0 to 1. */
      hullDamage: number;
      engineDamage: number;
      /** In this battle. */
      gunsLost: number;
      torpedoesFired: number;
      casualties: number;
      survivors: number;
      /** Those of the survivors that her enemy picked up, where the rules say who did. */
      prisoners?: number;
      sail?: SailAccount;
      /** STM-3: what her enemy made out of her, if not her name. */
      madeOut?: MadeOut;
    }[];
  }[];
}

export interface AtSea {
  force: Named;
  scene: Scene;
}

/** Everything that can happen, with the names and numbers needed to tell it. */
export type Fact =
  /** A `setting` is what both sides are told, ahead of the side's own briefing. */
  | { kind: 'campaign-began'; title: string; briefing: string; setting?: string; takenUp?: TakenUp }
  | { kind: 'speed-ordered'; force: Named; speedKn: number }
  | { kind: 'wireless-ordered'; force: Named; silent: boolean }
  | { kind: 'formation-ordered'; force: Named; searchLine: boolean }
  | { kind: 'standing-order-given'; meeting: Meeting; order: StandingOrder }
  | { kind: 'option-switched'; option: OptionName; on: boolean }
  /** `title` is that of a file of house rules, and `added` are those of the tables that it brought. */
  | { kind: 'tables-changed'; title: string | null; changes: TableChange[]; added?: string[] }
  | { kind: 'detached'; force: Named; from: Named; ships: string[] }
  | { kind: 'merged'; force: Named; into: Named }
  | ({
      kind: 'left-port';
      port: string;
      ships: string[];
      escorts: Named[];
      /** It is on routine duty, and has been out before. */
      routine: boolean;
    } & AtSea)
  | ({ kind: 'entered-port'; port: string; coalPct: number; routine: boolean } & AtSea)
  | ({ kind: 'arrived' } & AtSea)
  | ({ kind: 'nothing-met'; routine: boolean } & AtSea)
  | ({
      kind: 'civilian-met';
      vessel: Civilian;
      lookout: Lookout;
      transmitting: boolean;
      /** She was let pass unasked, and the log folds her. */
      unremarked?: boolean;
      /** It is a standing patrol's meeting for the day. */
      routine?: boolean;
    } & AtSea)
  | {
      /** Always follows the meeting that it settles. */
      kind: 'civilian-dealt-with';
      force: Named;
      vessel: Civilian;
      action: Action;
      by: Decider;
      cost: Cost;
      /** The adjective of the neutral flag that a fishing boat turned out to wear. */
      reallyNeutral: string | null;
      contraband: boolean;
      /** What a search got out of her master. News follows as a report. */
      master: 'news' | 'saw nothing' | 'silent' | null;
    }
  | ({
      kind: 'warship-met';
      vessel: Warship;
      allegiance: 'own' | 'neutral';
      lookout: Lookout;
      transmitting: boolean;
    } & AtSea)
  | ({ kind: 'smoke-seen' } & AtSea)
  | ({
      kind: 'enemy-sighted';
      seen: ShipCount[];
      lookout: Lookout;
      courseDeg: number;
      transmitting: boolean;
      /** Our own force is a patrol that has just come out from this base. */
      patrolFrom: string | null;
    } & AtSea)
  | { kind: 'stance-taken'; force: Named; stance: Stance; by: Decider }
  | ({ kind: 'touch-lost'; seen: ShipCount[]; lastSeen: Minute; stance: Stance } & AtSea)
  /** For the umpire alone: the truth behind a sighting under ENC-8. */
  | { kind: 'neutral-mistaken'; force: Named; vessel: Warship }
  | ({ kind: 'neutral-identified'; vessel: Warship; firedOn: boolean; opinion: number } & AtSea)
  | ({ kind: 'battle-joined'; rangeNm: number; seen: ShipCount[] } & AtSea)
  | { kind: 'battle-fought'; account: BattleAccount }
  | ({ kind: 'coal-low'; coalPct: number; port: string; hoursLeft?: number } & AtSea)
  | ({ kind: 'coal-out'; ships: string[]; adrift: boolean } & AtSea)
  | ({ kind: 'broke-out'; gate: string; ships: string[]; points: number } & AtSea)
  | { kind: 'patrol-rested'; force: Named; port: string }
  | { kind: 'verdict'; verdict: Verdict }
  | { kind: 'played-on' }
  | WindFact
  | TasksFact
  | StaffFact
  | FleetFact
  | WarFact
  | CommerceFact
  | NewsFact
  | OwnTableFact
  | OwnTablesRevised
  | RoleFact
  | HandFact
  | SeriesFact
  | AdmiraltyFact;

export type FactOf<Kind extends Fact['kind']> = Fact & { kind: Kind };

export interface CampaignEvent {
  at: Minute;
  /** Counted from 1. */
  turn: number;
  /** The sides that know of it. The umpire knows of everything. */
  knownTo: string[];
  fact: Fact;
  rolls: Roll[];
}

/** What one step added to a battle. */
export interface BattleRecord {
  id: string;
  /** From the opening. */
  replay?: Replay;
  /** The turns that follow those of earlier steps. */
  sequel?: Pick<Replay, 'turns' | 'rescues' | 'ending'> & {
    /** Its first turn takes the place of the paused one before it, whose dice it repeats. */
    resumes?: true;
  };
  /** Once it is over. */
  account?: BattleAccount;
}
