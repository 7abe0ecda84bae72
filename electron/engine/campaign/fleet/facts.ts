import type { Minute } from '../../clock.ts';
import type { ShipType } from '../../ships/ship-class.ts';
import type { AtSea, Named } from '../events.ts';

export type LossCause = 'foundered' | 'mined' | 'abandoned' | 'wrecked' | 'overwhelmed';

export interface ShipNamed {
  id: string;
  name: string;
}

export function shipNamed({ id, name }: ShipNamed): ShipNamed {
  return { id, name };
}

/** FOR-5: a ship that has joined the war before she was really completed. */
export interface Anachronism {
  ship: string;
  /** "21 November 1905", or only "1907". */
  completed: string;
  recalled: boolean;
}

export type FleetFact =
  | ({ kind: 'ship-lost'; ship: ShipNamed & { type: ShipType }; cause: LossCause } & AtSea)
  | ({ kind: 'pumps-held'; ships: ShipNamed[] } & AtSea)
  | { kind: 'transferred'; force: Named; from: Named; ships: ShipNamed[] }
  | { kind: 'flag-shifted'; force: Named; ship: ShipNamed }
  | { kind: 'renamed'; what: 'ship' | 'captain' | 'force'; id: string; was: string; name: string }
  | { kind: 'sent-to-dock'; force: Named; ships: ShipNamed[]; port: string; refit: boolean }
  | { kind: 'docked'; ship: ShipNamed; port: string; refit: boolean; begins: Minute; ready: Minute }
  | { kind: 'queue-changed'; ship: ShipNamed; port: string; ready: Minute }
  | { kind: 'undocked'; ship: ShipNamed; port: string; mended: boolean; refit: boolean }
  | { kind: 'rejoined'; force: Named; ships: ShipNamed[]; port: string | null; formed: boolean }
  | { kind: 'errand-belayed'; force: Named }
  | {
      kind: 'reinforced';
      ships: (ShipNamed & { type: ShipType })[];
      port: string;
      forceName: string;
      calledForward: boolean;
      anachronisms: Anachronism[];
    }
  | { kind: 'crew-rated'; ships: ShipNamed[]; crew: 'trained' | 'crack' }
  | ({ kind: 'coaled-at-sea'; collier: ShipNamed; cargoLeftT: number } & AtSea)
  | ({ kind: 'tugs-sent'; port: string; due: Minute } & AtSea)
  | ({ kind: 'taken-in-tow'; ships: ShipNamed[]; port: string; by: Named | null } & AtSea)
  | { kind: 'help-sent'; force: Named; to: Named }
  | { kind: 'neutral-stay'; force: Named; port: string; until: Minute }
  | { kind: 'internment-near'; force: Named; port: string; until: Minute; sailing: boolean }
  | { kind: 'interned'; force: Named; ships: ShipNamed[]; port: string }
  | {
      kind: 'prize-disposed-of';
      ship: ShipNamed & { type: ShipType };
      captor: string;
      /** Where she was sent in. Null if she had to be sunk. */
      port: string | null;
    };
