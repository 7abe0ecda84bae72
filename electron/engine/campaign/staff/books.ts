import type { Minute } from '../../clock.ts';
import type { Point } from '../../plane.ts';
import type { Setup, Stance } from '../state.ts';
import type { EnemyPlan } from './enemy-plan.ts';
import type { Work } from './offer.ts';
import type { Match, SightingOrder } from './sighting-order.ts';
import type { OptionalCause, Stop } from './stop.ts';

/** News of the enemy for which the clock has stopped. It is firm if his ships were made out. */
export interface Alarm {
  at: Minute;
  position: Point;
  firm: boolean;
  /** It told only of warships, and not how many or of what kind. */
  unnamed?: true;
  /** It told of merchantmen, who are other news than ships of war in the same waters. */
  trade?: true;
}

/** What the staff remembers of one force. */
export interface Minutes {
  /** The speed at which it keeps its patrol. */
  beatKn?: number;
  /** The operation on which the player has told it to go past the point of no return. */
  pressingOn?: string;
  /** When he last settled, himself or by standing order, what it was to do about the enemy. */
  overruledAt?: Minute;
  /** How many mornings running it has been found lying at sea with no orders. */
  idleMornings?: number;
  /** What he last told it to do about the enemy. */
  told?: { at: Minute; match: Match; stance: Stance };
}

/** Operations that the player has written for the enemy. Only `drawn` is hidden from him. */
export interface Envelope {
  number: number;
  author: string;
  /** Whichever was drawn, it is all over by then. */
  until: Minute;
  /** Null if the blank came up, and once the orders are done with. */
  drawn: { plan: EnemyPlan; due: Minute; operationId: string | null } | null;
}

export interface StaffBooks {
  /** The last morning on which the program played both sides. A lull is counted from no earlier. */
  delegatedAt?: Minute;
  /** When the staff last proposed each kind of work. */
  counselled?: Partial<Record<Work, Minute>>;
  /** By side, how many operations it has begun. */
  operationsBegun: Record<string, number>;
  /** The sides whose admiralty has every force, and any that come later, but for `kept`. */
  sidesHandedOver: string[];
  /** The IDs of the forces that have been handed over singly. */
  handedOver: string[];
  /** The IDs of the forces that have been taken back singly. */
  kept: string[];
  /** By force. */
  minutes: Record<string, Minutes>;
  sightingOrders: Record<Match, SightingOrder>;
  /** What the player does not wish to be stopped for. */
  muted: OptionalCause[];
  /** Why the clock last stopped. All are of one minute. */
  stops: Stop[];
  alarms: Alarm[];
  envelopesWritten: number;
  envelopes: Envelope[];
}

export function openStaffBooks({ scenario }: Setup): StaffBooks {
  return {
    operationsBegun: Object.fromEntries(scenario.sides.map(({ id }) => [id, 0])),
    sidesHandedOver: [],
    handedOver: [],
    kept: [],
    minutes: {},
    sightingOrders: { weaker: 'ask', even: 'ask', stronger: 'ask' },
    muted: [],
    stops: [],
    alarms: [],
    envelopesWritten: 0,
    envelopes: [],
  };
}
