import type { Square } from '../../chart/chart.ts';
import type { Cup } from '../../dice/cup.ts';
import type { EncounterTables, VesselRow } from '../../tables/encounter-tables.ts';
import type { FactOf } from '../events.ts';
import type { Lookout } from '../news/shore.ts';
import type { Force, Report } from '../state.ts';
import type { Umpire } from '../umpire.ts';
import type { Period } from './choice.ts';
import { BY_SHIP_AND_STATION } from './ship-and-station.ts';
import { WIRELESS } from './wireless.ts';

/** How word gets from a force, or from the shore, to an admiralty. */
export interface News {
  /** A force at sea can send and be sent word, at once and from anywhere. */
  carriesOverSea: boolean;
  /** What the force learns stays with it for now. */
  keepsToItself(force: Pick<Force, 'silent' | 'port'>): boolean;
  /** WIR-1 to WIR-4: whether a vessel that is met sends word at once, and the enemy has it. */
  vesselSends(cup: Cup, tables: EncounterTables, vessel: VesselRow): Sending;
  /** A force has something to tell. */
  signal(umpire: Umpire, force: Force, about: FactOf<'signalled'>['about']): void;
  /** Whether a sighting must stay on the chart, although its force has made a later one. */
  outlastsLater(report: Report): boolean;
  /** `other` is joining it, or has been detached from it. */
  share(umpire: Umpire, force: Force, other: Force): void;
  /** It has come into port. */
  comeHome(umpire: Umpire, force: Force): void;
  /** It has spoken a friendly vessel, which will be in port in so many hours. */
  entrust(umpire: Umpire, force: Force, vessel: { title: string; passageHours: number }): void;
  /** ENC-11: the force has fired, and the sound has carried. */
  hearGunfire(umpire: Umpire, force: Force, square: Square): void;
  /** WAR-1: when coast watchers can see, and how long their word takes. */
  lookout: Lookout;
  onTheHour(umpire: Umpire): void;
}

export interface Sending {
  transmitting: boolean;
  heard: boolean;
}

export function newsOf({ scenario }: Period): News {
  return scenario?.seams?.news === 'ship and station' ? BY_SHIP_AND_STATION : WIRELESS;
}
