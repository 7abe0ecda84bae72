import type { SideCommand } from '../campaign/direction.ts';
import type { Report, Setup } from '../campaign/state.ts';
import type { Minute } from '../clock.ts';
import type { Point } from '../plane.ts';
import type { Temper } from '../tables/strategy-tables.ts';
import type { Mission, Part, Reason } from './reason.ts';

/** What a force has been sent to do. */
export interface Duty {
  /** The same for every force that was sent on one mission. */
  missionId: string;
  task: Mission | Part | 'sally' | 'challenge' | 'shadow' | 'night attack' | 'gate';
  position: Point;
  since: Minute;
  /** It is called home at this time, if it has not come by itself. */
  until: Minute;
  prolonged?: true;
  /** The time of the report that it sailed on. */
  heard?: Minute;
  /** The government's objective that it answers. */
  directiveId?: string;
  /** The order that waits for its consorts to join it. */
  gathering?: { consortIds: string[]; by: Minute; command: SideCommand; reason: Reason };
}

/** One admiralty's own books. */
export interface Ledger {
  temper: Temper;
  /** When it next takes stock of the whole war. Null before the first time. */
  council: Minute | null;
  /** The matters that it has sat on already, and that still stand. */
  noted: string[];
  duties: Record<string, Duty>;
  /** By force: it is given no mission until then. */
  resting: Record<string, Minute>;
  /** By force: an order was refused, and it is given no other until then. */
  refused: Record<string, Minute>;
  /** The fresh reports for which it has already thought of leaving port, or the convoys that it has routed. */
  weighed: string[];
  /** Under sail: something hangs on the wind, so it sits again within three watches. */
  watchesWeather?: boolean;
  /** The last few days' news from near its own coast. */
  remembered?: Report[];
}

/** By side. */
export type AdmiraltyBooks = Record<string, Ledger>;

export function openLedger(): Ledger {
  return {
    temper: 'steady',
    council: null,
    noted: [],
    duties: {},
    resting: {},
    refused: {},
    weighed: [],
  };
}

export function openAdmiraltyBooks({ scenario }: Setup): AdmiraltyBooks {
  return Object.fromEntries(scenario.sides.map(({ id }) => [id, openLedger()]));
}
