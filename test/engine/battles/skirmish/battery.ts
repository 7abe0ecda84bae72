import type { Battle } from '../../../../electron/engine/battles/skirmish/battle.ts';
import { tableOf, type Placed } from './table.ts';

/** Red's battery of one model gun stands in the middle of the table, and faces north. */
export function withBattery(blue: Placed, red: Placed[] = []): Battle {
  const fort = {
    id: 'fort',
    name: 'The fort',
    side: 'red',
    position: { x: 100, y: 200 },
    height: 'sea level',
    behindHill: false,
    condition: { damage: 0, gunsLost: 0 },
    siting: 'usual',
    size: 2,
    guns: 1,
    calibreMm: 148,
    gunSize: 1,
    rateOfFire: 1,
    penetration: [],
    facingDeg: 0,
    arcDeg: 120,
  } as const;
  const batteries = [{ ...fort, penetration: [], condition: { ...fort.condition } }];
  const ground = {
    land: [],
    hazards: [],
    channels: [],
    minefields: [],
    softTargets: [],
    batteries,
  };
  const battle = tableOf([blue], red, { ground });
  battle.sites[0]!.position = { x: 0, y: 0 };
  return battle;
}
