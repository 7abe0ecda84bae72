import type { Reason } from '../../admiralty/reason.ts';
import type { Minute } from '../../clock.ts';
import type { ShipType } from '../../ships/ship-class.ts';
import type { Hunger } from '../../tables/commerce-tables.ts';
import type { AtSea, Named } from '../events.ts';
import type { When } from './calling.ts';
import type { ShipNamed } from '../fleet/facts.ts';

/** A ship that has changed hands, with the rest of the sail that were taken with her. */
export interface PrizeNamed {
  id: string;
  name: string;
  classId: string;
  type: ShipType;
  /** "Danish". */
  adjective: string;
  sail: number;
  /** A merchantman's. */
  cargo?: string;
  privateer?: true;
  /** She is the captor's own, and he has her back. */
  retaken?: true;
}

/** `unmanned`: her captors had no men to spare, or none were left. */
export type Destroyed = PrizeNamed & { why: 'sinking' | 'gunboat' | 'unmanned' | 'sunk' };

interface OfConvoy {
  force: Named;
  sail: number;
  /** It carries grain. */
  grain: boolean;
}

/** The IDs of the ships that leave the books with this fact. */
interface PayingOff {
  paidOff: string[];
}

export type CommerceFact =
  | ({
      kind: 'convoy-gathered';
      cargo: string;
      port: string;
      bound: string;
      due: Minute;
    } & OfConvoy)
  | { kind: 'escort-called'; force: Named; convoy: Named; port: string; grain: boolean }
  | {
      kind: 'convoy-ordered';
      force: Named;
      way?: string;
      when?: When;
      singly?: boolean;
      escorted?: boolean;
      always: boolean;
      /** The program's, when the order is its admiralty's. */
      reason?: Reason;
    }
  | ({
      kind: 'convoy-weighed';
      port: string;
      bound: string;
      way: string;
      escorts: Named[];
      singly: boolean;
      lateDays: number;
    } & OfConvoy)
  | ({
      kind: 'convoy-straggled';
      ship: string;
      sail: number;
      cause: 'gale' | 'fog' | 'beset';
    } & AtSea)
  | ({
      kind: 'convoy-came-in';
      tradeId: string;
      port: string;
      lost: number;
      points: number;
      straggler: boolean;
      /** Where it goes next, and when it will be ready. Null at the end of its voyage. */
      onward: { bound: string; due: Minute } | null;
      /** TRD-2: the days of bread in the granary now. */
      breadDays?: number;
    } & OfConvoy &
      PayingOff)
  /** Each side is told apart, and `force` is its own. */
  | ({
      kind: 'chase-ended';
      role: 'chaser' | 'chased';
      /** The ships that were chased, or that gave chase. */
      enemy: ShipType[];
      broughtTo: number;
      escaped: number;
    } & AtSea)
  | ({
      kind: 'prizes-taken';
      /** The force that they make. Null if none could be sent in. */
      sentIn: { force: Named; port: string; crew: number } | null;
      prizes: PrizeNamed[];
      destroyed: Destroyed[];
      points: number;
    } & PayingOff)
  /** For the loser of merchantmen or of prizes. `left` is null for prizes. */
  | { kind: 'sail-lost'; force: Named; ships: ShipNamed[]; sail: number; left: number | null }
  | ({
      kind: 'prizes-brought-in';
      port: string;
      prizes: (PrizeNamed & { fate: 'sold' | 'restored' | 'bought in'; points: number })[];
    } & PayingOff)
  | {
      kind: 'granary-reckoned';
      owner: string;
      country: string;
      days: number;
      hunger: Hunger;
      was: Hunger;
      ownPoints: number;
      enemyPoints: number;
    }
  | { kind: 'privateer-fitted-out'; force: Named; ship: { id: string; name: string }; port: string }
  | { kind: 'no-privateer-fitted' }
  | { kind: 'season-closed'; laidUp: Minute }
  | ({ kind: 'laid-up-for-winter'; until: Minute } & PayingOff)
  | { kind: 'season-opened'; year: number; country: string; days: number };
