import type { Minute } from '../../clock.ts';
import type { Point } from '../../plane.ts';
import type { ShipType } from '../../ships/ship-class.ts';
import type { Fact, Named, Scene } from '../events.ts';
import type { ShipNamed } from '../fleet/facts.ts';
import type { Drift, WeatherSystem, Wind } from '../state.ts';
import type { Figures, Removal } from './commands.ts';
import type { Changes } from './figures.ts';

export type Waters = Pick<Scene, 'position' | 'square' | 'whereabouts'>;

/** Where a ship was found, or was put. A port is given by its name. */
export type Station =
  | ({ kind: 'sea' } & Waters)
  | { kind: 'port' | 'dock' | 'pool'; port: string }
  | { kind: 'atlantic'; ocean: string };

/** The force that ships were taken from. */
export interface Parting {
  force: Named;
  /** If its voyage ends there, what it had sailed in the watch. */
  sailed: Point[] | null;
}

export interface Arrival {
  force: Named;
  to: Station;
  /** The force was there already. */
  joined: boolean;
}

type Ruled =
  | ({
      kind: 'umpire-moved';
      ships: ShipNamed[];
      from: Station;
      left: Parting | null;
      /** For a force that was moved whole. An escort only goes with its charge. */
      orders?: 'stand' | 'lapse' | 'none' | 'escort';
    } & Arrival)
  | {
      kind: 'umpire-altered';
      ship: ShipNamed;
      force: Named | null;
      before: Figures;
      after: Changes;
      /** Of her batteries, in order. */
      calibresMm: number[];
      /** The same, for guns that go by the weight of their shot. */
      pounds?: number[];
      /** Her hull, engines and guns were damaged, and now are not. */
      madeSound: boolean;
      /** If the dockyard's work on her has changed. `ready` is null if none is left. */
      yard: { port: string; ready: Minute | null } | null;
    }
  | ({
      kind: 'umpire-added';
      ship: ShipNamed & { type: ShipType; classId: string; className: string };
    } & Arrival)
  | {
      kind: 'umpire-removed';
      ship: ShipNamed & { type: ShipType };
      force: Named | null;
      how: Removal;
      from: Station;
      left: Parting | null;
    }
  | { kind: 'umpire-set-wind'; wind: Wind; hours: number }
  | {
      kind: 'umpire-made-weather';
      system: Pick<WeatherSystem, 'kind' | 'radiusNm' | 'force'> & { drift: Drift };
      waters: Waters;
      hours: number;
    }
  /** Null is the whole sky. */
  | {
      kind: 'umpire-cleared-weather';
      cleared: (Pick<WeatherSystem, 'kind' | 'force'> & { waters: Waters | null }) | null;
    };

/** `remark` is the umpire's reason, and may be empty. */
export type HandFact = Ruled & { remark: string };

export function isRuling(kind: Fact['kind']): kind is HandFact['kind'] {
  return kind.startsWith('umpire-');
}
