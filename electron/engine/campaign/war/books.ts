import type { Square } from '../../chart/chart.ts';
import type { Minute } from '../../clock.ts';
import { round, type Point } from '../../plane.ts';
import type { Ship } from '../../ships/ship.ts';
import type { Conduct, Stage } from '../../tables/war-tables.ts';
import { found } from '../sides.ts';
import type { Campaign, Setup } from '../state.ts';
import type { DirectiveKind } from './waters.ts';
import type { Tally } from './tally.ts';
import type { ShipType } from '../../ships/ship-class.ts';

/** WAR-3: an objective that the government has handed down. */
export interface Directive {
  id: string;
  kind: DirectiveKind;
  title: string;
  text: string;
  position: Point;
  square: Square;
  radiusNm: number;
  port: string | null;
  /** The least strength that a force needs for it to count. */
  leastStrength: number;
  /** To be spent on station. None for an objective that is met by one deed. */
  hours: number;
  hoursDone: number;
  /** For an objective that is met by a count. With no types, it counts sail. */
  tally?: { count: number; done: number; types?: ShipType[] };
  due: Minute;
  points: number;
  /** What it costs to let the date pass. */
  penalty: number;
  /** It lies in the side's own waters, and so stands after a defeat. */
  nearHome: boolean;
}

export interface Prize {
  name: string;
  rig: string;
  adjective: string;
  tons: number;
  cargo: string;
  taken: Minute;
  port: string;
  nm: number;
  due: Minute;
  points: number;
  /** A weekly return has listed her as lost. */
  published?: true;
}

/** WAR-5: ships in the Atlantic box, which keep together. */
export interface Cruise {
  id: string;
  side: string;
  name: string;
  home: string;
  ships: Ship[];
  conduct: Conduct;
  since: Minute;
  /** When it will be back on the chart. Null until it turns for home. */
  due: Minute | null;
  takenT: number;
  /** The weeks running in which it has given itself away by taking prizes. */
  notoriety: number;
  /** The name that it sailed under, if a force at home has that now. */
  sailedAs?: string;
  /** The officer who took it out, and who can lead nothing else until it is back. */
  commander?: string;
}

export interface Convoy {
  sailed: Minute;
  ships: number;
  lost: number;
  attacked: Minute | null;
}

export interface RouteBooks {
  /** This week's days on which enemy warships kept the trade in port, and the last of them. */
  stoppedDays: number;
  stoppedOn: number | null;
  escortId: string | null;
  nextSailing: Minute | null;
  convoy: Convoy | null;
}

export interface Relations {
  stage: Stage;
  /** When the next stage comes, unless opinion mends first. */
  ultimatum: Minute | null;
  /** When the side last paid her an indemnity. */
  indemnified?: Minute;
}

export interface SideBooks {
  directives: Directive[];
  met: number;
  missed: number;
  /** Numbers its objectives. */
  serial: number;
  /** After a defeat, its government asks for nothing far from home until then. */
  chastenedUntil: Minute | null;
  /** The enemy's score, as far as this side has heard of it. */
  estimate: Required<Tally>;
  /** Its points for objectives at the last weekly return. The enemy hears of them at the next. */
  claimed: number;
  /** The two totals as last written in its log. */
  reckoned: [own: number, enemy: number];
  weekTradePoints: number;
  takenT: number;
  /** Merchant tonnage lost, as published. */
  lostT: number;
  /** Lost since the last weekly return, and not yet known to this side. */
  unpostedT: number;
  /** Lost or kept in port in each of the last few weeks. */
  harmedT: number[];
  convoy: boolean;
  prizes: Prize[];
  /** By country. One that has no quarrel with this side is left out. */
  neutrals: Record<string, Relations>;
  /** By flag and size of vessel, how many civilians it has met. It leads to the next one's name. */
  christened: Record<string, number>;
  /** The names of its routes that were stopped, by the last weekly return. */
  stopped?: string[];
  /** The last news of enemy raiders in the Atlantic. */
  heard: { at: Minute; tons: number; ships: string[] } | null;
}

/** A loss that the enemy has yet to hear of. */
export interface Tidings {
  at: Minute;
  /** The side that will score by it. */
  side: string;
  ship: string;
  how: 'sunk' | 'interned';
  points: number;
}

export interface WarBooks {
  sides: Record<string, SideBooks>;
  /** When the governments next hand down objectives. */
  nextCouncil: Minute | null;
  /** The theatres of the last few councils, which are not chosen again. */
  theatres: string[];
  routes: Record<string, RouteBooks>;
  cruises: Cruise[];
  /** By force, the place where it means to leave the chart. */
  outward: Record<string, Point>;
  tidings: Tidings[];
  /** By port, the greatest share of its guns and works that has been out of action. */
  harm: Record<string, number>;
}

function openSideBooks(handicaps: SideBooks['reckoned']): SideBooks {
  return {
    directives: [],
    met: 0,
    missed: 0,
    serial: 0,
    chastenedUntil: null,
    estimate: { warships: 0, shipping: 0, objectives: 0, bombardments: 0 },
    claimed: 0,
    reckoned: handicaps,
    weekTradePoints: 0,
    takenT: 0,
    lostT: 0,
    unpostedT: 0,
    harmedT: [],
    convoy: false,
    prizes: [],
    neutrals: {},
    christened: {},
    heard: null,
  };
}

export function openWarBooks({ scenario }: Setup): WarBooks {
  const [first, second] = scenario.sides;
  return {
    sides: {
      [first.id]: openSideBooks([first.handicap, second.handicap]),
      [second.id]: openSideBooks([second.handicap, first.handicap]),
    },
    nextCouncil: null,
    theatres: [],
    routes: {},
    cruises: [],
    outward: {},
    tidings: [],
    harm: {},
  };
}

export function booksOf({ war }: Campaign, side: string): SideBooks {
  return found(war.sides[side], `side ${side}`);
}

/** Older campaigns kept what a country thought of a bombardment under its ID, apart from the rest. */
export function upgradeWar({ sides, setup }: Campaign): void {
  for (const side of sides) {
    const merged: Record<string, number> = {};
    for (const [key, opinion] of Object.entries(side.opinion)) {
      const country = setup.traffic.flags.find(({ id }) => id === key)?.country ?? key;
      merged[country] = round((merged[country] ?? 0) + opinion, 1);
    }
    side.opinion = merged;
  }
}
