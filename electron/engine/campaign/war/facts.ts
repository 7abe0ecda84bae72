import type { Minute } from '../../clock.ts';
import type { Conduct, Stage } from '../../tables/war-tables.ts';
import type { AtSea, Named, Reason, Scene } from '../events.ts';
import type { Directive, Prize, Tidings } from './books.ts';
import type { Tally } from './tally.ts';

export interface ShipNamed {
  id: string;
  name: string;
}

/** WAR-5: what an action in the Atlantic did to one side. With no ship, it was a station cruiser. */
export interface AtlanticHarm {
  side: string;
  ship: ShipNamed | null;
  fate: 'unhurt' | 'damaged' | 'sunk';
  /** What the other side scored by it. */
  points: number;
}

export interface Stoppage {
  route: string;
  days: number;
}

export type WarFact =
  | { kind: 'objective-set'; directive: Directive; chastened: boolean }
  | { kind: 'objective-met'; directive: Directive; by: Named[] }
  | { kind: 'objective-missed'; directive: Directive }
  | { kind: 'objective-withdrawn'; directive: Directive; why: 'defeat' | 'no ships' }
  | { kind: 'score-reckoned'; own: Tally; neutrals: number; total: number; enemy: number }
  | { kind: 'port-bombarded'; port: string; by: string; harmPct: number; points: number }
  | ({ kind: 'loss-published' } & Pick<Tidings, 'ship' | 'how' | 'points'>)
  | {
      kind: 'trade-returned';
      lostT: number;
      ownStopped: Stoppage[];
      enemyStopped: Stoppage[];
      /** The enemy's routes whose far end is closed to him. */
      enemyClosed: string[];
      points: number;
    }
  | { kind: 'prize-sent-in'; prize: Prize }
  | { kind: 'prize-arrived'; prize: Prize }
  | { kind: 'prize-retaken'; prize: Prize; captor: string }
  | { kind: 'convoy-introduced'; side: string; harmedT: number }
  | { kind: 'escort-assigned'; force: Named; route: string; port: string; reason: Reason | null }
  | { kind: 'escort-released'; force: Named; route: string }
  | { kind: 'convoy-sailed'; route: string; port: string; ships: number; escort: Named | null }
  | { kind: 'convoy-arrived'; route: string; ships: number; lost: number; points: number }
  | ({
      kind: 'convoy-attacked';
      escorted: boolean;
      sunk: number;
      tons: number;
      points: number;
    } & AtSea)
  | {
      kind: 'convoy-beset';
      route: string;
      scene: Scene;
      escorted: boolean;
      sunk: number;
      tons: number;
    }
  | { kind: 'neutral-mined'; force: Named; country: string; adjective: string; opinion: number }
  | { kind: 'amends-made'; country: string; adjective: string; opinion: number; points: number }
  | { kind: 'neutral-warned'; country: string; stage: Stage; by: Minute }
  | { kind: 'neutral-appeased'; country: string; stage: Stage }
  | {
      kind: 'neutral-acted';
      country: string;
      against: string;
      stage: Stage;
      /** The ports closed, or the straits mined. */
      places: string[];
      /** The warships that she brings to the other side. */
      ships: ShipNamed[];
    }
  | { kind: 'neutral-relented'; country: string; towards: string; from: Stage }
  | ({
      kind: 'strait-entered';
      strait: string;
      country: string;
      struck: string | null;
      sunk: boolean;
    } & AtSea)
  | { kind: 'hunters-sent'; force: Named; port: string; reason: Reason | null }
  | { kind: 'conduct-ordered'; force: Named; conduct: Conduct }
  | {
      kind: 'cruise-week';
      force: Named;
      conduct: Conduct;
      prizes: number;
      tons: number;
      points: number;
      /** The country whose ship was wrongly stopped. */
      offended: string | null;
      coaled: 'collier' | 'prize' | null;
      chased: boolean;
      coalPct: number;
    }
  /** For the umpire alone, since its dice show how many hunters are out. */
  | { kind: 'raiders-hunted'; force: Named; result: 'unseen' | 'chased' | 'action' }
  | { kind: 'raiders-heard-of'; prizes: number; tons: number; ships: string[] }
  | { kind: 'atlantic-action'; raider: AtlanticHarm; hunter: AtlanticHarm }
  | { kind: 'cruise-homeward'; force: Named; why: 'ordered' | 'coal' | 'damage'; due: Minute }
  | { kind: 'cruise-interned'; force: Named; ships: ShipNamed[] }
  | ({ kind: 'cruise-returned'; takenT: number; coalPct: number; port: string | null } & AtSea);
