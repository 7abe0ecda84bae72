import type { Choice } from '../battles/choice.ts';
import type { Outcome } from '../battles/contact.ts';
import type { ShoreCondition } from '../battles/ground.ts';
import type { Square } from '../chart/chart.ts';
import type { Sea } from '../chart/painted/sea.ts';
import type { Minute } from '../clock.ts';
import type { Point } from '../plane.ts';
import type { Modelled } from '../fleets/from-models.ts';
import type { RoomBattle } from '../room/room-battle.ts';
import type { Series } from '../room/series/series.ts';
import type { ShipClass, ShipKind, ShipType } from '../ships/ship-class.ts';
import type { Ship } from '../ships/ship.ts';
import type { Edits } from '../tables/edits.ts';
import type { EncounterTables } from '../tables/encounter-tables.ts';
import type { Action, HouseTables } from '../tables/house-tables.ts';
import type { Options } from '../tables/options.ts';
import type { OwnTable } from '../tables/own-table.ts';
import type { BattleAccount, Warship } from './events.ts';
import type { OpenBattle } from './open-battle.ts';
import type { Meeting, Scenario, Traffic } from './scenario.ts';
import type { FleetBooks } from './fleet/books.ts';
import type { RoleBooks } from './role/books.ts';
import type { StaffBooks } from './staff/books.ts';
import type { TasksBooks } from './tasks/books.ts';
import type { WarBooks } from './war/books.ts';
import type { AdmiraltyBooks } from '../admiralty/books.ts';
import type { Report, ReportSource, Story } from './news/report.ts';
import type { Plight } from './seams/sail/plight.ts';
import type { Operation } from './staff/operation.ts';
import type { Order } from './tasks/order.ts';
import type { WarWaters } from './war/waters.ts';
import type { Tally, Verdict } from './war/tally.ts';
import type { CommerceBooks } from './commerce/books.ts';
import type { Calling } from './commerce/calling.ts';
import type { Commerce } from './commerce/trades.ts';

export type { Operation, Order, Report, ReportSource, Story, Tally, Verdict };

export const STATE_VERSION = 3;

/** What the player has changed in the tables. */
export interface Edited {
  edits: Edits;
  /** What the campaign's own copy of the tables held before, wherever it has been written over. */
  originals: Edits;
  /** For the tables of battle, of which a campaign keeps no copy. */
  inBattle?: Edits;
}

/** What both sides may look up. */
export interface Rulebook {
  classes: Record<string, ShipClass>;
  tables: EncounterTables;
  house: HouseTables;
  edited?: Edited;
}

/** Copied into a campaign as it begins. A step may replace it, but never changes it in place. */
export interface Setup extends Rulebook {
  scenario: Scenario;
  traffic: Traffic;
  ownTables?: OwnTable[];
  /** CHT-5: with none, it is the North Sea. */
  sea?: Sea;
  /** A war's trade and theatres, where they are not those of Germany and the Entente in the North Sea. */
  warWaters?: WarWaters;
  /** TRD-1 to TRD-3: the trade of a war whose convoys are forces. */
  commerce?: Commerce;
  /** HND-2: the file holds this one battle or series, and no war, so its clock never runs. */
  room?: RoomBattle;
  /** The enemy was drawn from the player's models, as he is again if a sortie becomes a war. */
  modelled?: Modelled;
}

export interface Force {
  id: string;
  side: string;
  name: string;
  /** The first is the lead ship. */
  ships: Ship[];
  position: Point;
  square: Square;
  courseDeg: number;
  /** The speed ordered. The force makes less if any ship cannot keep up. */
  speedKn: number;
  order: Order;
  /** The turning points still ahead. It is plotted afresh whenever it is empty. */
  track: Point[];
  /** The turning points passed in this watch. */
  wake: Point[];
  port: string | null;
  home: string;
  /** When it last entered or left port. */
  since: Minute;
  /** Null on routine duty. */
  operation: Operation | null;
  /** ENC-9: the base whose pool it was drawn from. */
  pool: string | null;
  calling?: Calling;
  silent: boolean;
  searchLine: boolean;
  /** Boarding a vessel, or standing away from one, holds it up until then. */
  delayedUntil: Minute;
  warnedOfCoal: boolean;
  /** WND-2: what the weather was doing to it, when the log last looked. */
  plight?: Plight;
  /** WND-5: the forces that lately got away from it in a battle, and when. */
  outsailedBy?: Record<string, Minute>;
  /** The time of the newest report that it has been sent after. */
  chased: Minute | null;
  /** ENC-3: the day of its last check. */
  checkedDay: number | null;
  /** What has happened in this watch, so that a second time has dice of its own. */
  thisWatch: { entered: Square[]; signals: number; sightings: number };
}

export interface ShipCount<Kind extends ShipKind = ShipType> {
  type: Kind;
  count: number;
  /** TRD-1: about how many sail there are, where these few stand for a convoy. */
  sail?: number;
}

export const STANCES = ['fight', 'challenge', 'shadow', 'run', 'hold on'] as const;
export type Stance = (typeof STANCES)[number];

/** FOR-2: what one force makes of another that it has in sight, or has only just lost. */
export interface Touch {
  forceId: string;
  /** ENC-8: the target is either an enemy force, or a neutral taken for one. */
  target: { forceId: string } | { stranger: Warship };
  stance: Stance;
  seen: ShipCount[];
  since: Minute;
  /** Where the target was when last seen. */
  position: Point;
  courseDeg: number;
  seenAt: Minute;
  reportedAt: Minute;
  /** The report that each new signal replaces. */
  reportId: string | null;
  /** A battle has just parted them, and they do not sight each other again until this is forgotten. */
  parted: boolean;
  /** WND-5: they have gone among shoals, or have just outsailed him, and the captain will not try again to follow. */
  balked?: true;
}

export type StandingOrder = Action | 'ask';

export interface Side {
  id: string;
  standingOrders: Record<Meeting, StandingOrder>;
  reports: Report[];
  pools: { port: string; reachNm: number; ships: Ship[] }[];
  points: Tally;
  /** What each neutral country thinks of this side. It starts at 0. */
  opinion: Record<string, number>;
  /** The IDs of its ships that have reached the open ocean. */
  brokenOut: string[];
  /** Numbers this side's own reports and forces, and nothing that is hidden from it. */
  serial: number;
}

export interface Wind {
  fromDeg: number;
  force: number;
}

export interface Drift {
  courseDeg: number;
  speedKn: number;
}

/** CLK-2. */
export interface WeatherSystem {
  kind: 'depression' | 'fog' | 'rain' | 'calm';
  centre: Point;
  radiusNm: number;
  fullRadiusNm: number;
  /** The wind that a depression raises, on the Beaufort scale. */
  force: number;
  drift: Drift;
  /** The drift that the forecasters give out. */
  forecast: Drift;
  from: Minute;
  until: Minute;
}

/** A battle that has been resolved, and whose outcome waits for the clock to catch up. */
export interface Engagement {
  forceIds: string[];
  ends: Minute;
  /** The player has not seen it fought, so it is kept from him until it ends. */
  sealed: boolean;
  outcome: Outcome;
  account: BattleAccount;
}

/** What each part of the rules keeps for itself. */
export interface Books {
  tasks: TasksBooks;
  staff: StaffBooks;
  fleet: FleetBooks;
  war: WarBooks;
  role: RoleBooks;
  admiralty: AdmiraltyBooks;
}

/** The whole truth of a campaign at one minute. It is plain JSON, and holds no history. */
export interface Campaign extends Books {
  version: typeof STATE_VERSION;
  seed: string;
  setup: Setup;
  player: string;
  options: Options;
  now: Minute;
  /** Null in an endless campaign, and once the player has chosen to play on. */
  ends: Minute | null;
  verdict: Verdict | null;
  weather: {
    wind: Wind;
    systems: WeatherSystem[];
    /** The umpire has set the wind, and it does not wander before then. */
    windHoldsUntil?: Minute;
  };
  sides: Side[];
  forces: Force[];
  touches: Touch[];
  engagements: Engagement[];
  stories: Story[];
  openBattles: OpenBattle[];
  commerce?: CommerceBooks;
  /** HND-2: the rules that the player last chose, unless they were the usual ones. */
  favoured?: Choice;
  /** BRK-8: in the battle room, the purses and the fleets of a series. */
  series?: Series;
  /** OWN-1: each roll by hand, in the last watch that had any. */
  rolledByHand?: { watch: number; tableIds: string[] };
  /** OWN-1: the tables that the diary already says were changed, since the last watch or roll by hand. */
  revisedTableIds?: string[];
  /** By ID, the batteries and soft targets that have been harmed. */
  shore: Record<string, ShoreCondition>;
}
