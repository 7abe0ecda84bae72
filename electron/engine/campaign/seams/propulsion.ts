import type { Minute } from '../../clock.ts';
import type { Point } from '../../plane.ts';
import type { Ship } from '../../ships/ship.ts';
import type { ShipClass } from '../../ships/ship-class.ts';
import type { Weather } from '../events.ts';
import type { Outlook } from '../forecast.ts';
import type { Heading } from '../movement.ts';
import type { Force, Rulebook, Touch } from '../state.ts';
import type { Umpire, World } from '../umpire.ts';
import type { Seen } from '../view.ts';
import type { Period } from './choice.ts';
import { sailing } from './sail/sail.ts';
import type { Going } from './sail/speed.ts';
import type { Way } from './sail/way.ts';
import { steaming } from './steam.ts';

export type { Going, Way };

/** CLK-2: how the general wind wanders, and where it may fail. */
export interface Climate {
  fromDeg: number;
  mostVeerDeg: number;
  /** Each watch, it comes back towards the prevailing quarter by one part in so many. */
  settlingWatches: number;
  calms: {
    chanceAt(month: number, now: Minute): number;
    waters: readonly (Point & { name: string })[];
  } | null;
}

/** A course to run on, or a track into safety, which is empty for a force that is there. */
export type Flight = { courseDeg: number } | { refuge: Point[] };

/** Two forces within gun range, with what each makes of the other. */
export interface Encounter {
  presser: Force;
  pressing: Touch;
  quarry: Force;
  answering: Touch;
  seaState: number;
}

/** A track that is to be timed, from what a side knows. */
export interface Plan {
  outlook: Outlook;
  force: Pick<Force, 'order' | 'ships' | 'port'>;
  /** Its own ships, and those of any escort. */
  company: readonly Ship[];
  /** It begins where the force is. */
  track: readonly Point[];
  speedKn: number;
  sails: Minute;
}

/** Part of a track that is covered at one speed. */
export interface Spell {
  from: Point;
  to: Point;
  speedKn: number;
  going?: Going | undefined;
  /** It lies beyond the forecast, and is timed by the season's averages. */
  seasonal?: boolean;
}

export interface Timetable {
  sails: Minute;
  spells: Spell[];
  /** The soonest and the latest that the end is likely to be reached, unless there is no doubt of it. */
  likely: [Minute, Minute] | null;
}

/** What drives a ship across the chart. */
export interface Propulsion {
  /** Her speed hangs on the wind, and on her course. */
  windRules: boolean;
  /** Whether a ship of this class can be driven so. */
  drives(shipClass: ShipClass): boolean;
  /** About as far as any force goes in an hour. */
  hoursRunNm: number;
  /** WAR-6: two hours' run. A battle has the defences so near, since a beaten force may make for them. */
  refugeNm: number;
  /** With the enemy in sight, a stride is a whole number of steps, up to a most. No two forces close faster. */
  inTouch: { stepMin: number; mostMin: number; closingNmAMinute: number };
  climate(rulebook: Rulebook): Climate;
  /** FOR-2: smoke or topsails widen the visibility of a clear day by this factor. */
  loom(rulebook: Rulebook): number;
  /** How far from land these ships may go, if there is a limit. */
  inshoreNm(rulebook: Rulebook, ships: readonly Ship[]): number | null;

  /** The most that the slowest of them can do in this sea, on whatever course suits her best. */
  bestKn(rulebook: Rulebook, ships: readonly Ship[], seaState: number): number;
  /** The most that they can make good on one course, in this weather. */
  onCourseKn(
    rulebook: Rulebook,
    ships: readonly Ship[],
    weather: Pick<Weather, 'wind' | 'seaState'>,
    courseDeg: number,
  ): number;
  /** What they make good in the long run, when ordered to this speed. */
  passageKn(rulebook: Rulebook, ships: readonly Ship[], orderedKn: number): number;
  passage(world: World, plan: Plan): Timetable;

  holdsInPort(umpire: Umpire, force: Force): boolean;
  /** What becomes of a force that can steer no course of its own. Null if it can. */
  helpless(umpire: Umpire, force: Force): Heading | null;
  /** The heading that a force means to take, at the speed that it will really make. */
  madeGood(umpire: Umpire, heading: Heading, urgent: boolean): Heading;
  labour(umpire: Umpire, force: Force, straining: boolean, minutes: number): void;
  flight(umpire: Umpire, force: Force, awayDeg: number): Flight;
  escapes(umpire: Umpire, encounter: Encounter): boolean;
  onTheHour(umpire: Umpire): void;
  wayOf(world: Seen, force: Force): Way | undefined;
}

let sail: Propulsion | undefined;
let steam: Propulsion | undefined;

export function propulsionOf({ scenario }: Period): Propulsion {
  return scenario?.seams?.propulsion === 'sail' ? (sail ??= sailing()) : (steam ??= steaming());
}
