/** An empty sea of 1808 with a trade of its own, so that tuning the scenario breaks no test. */
import { Audit } from '../../../../electron/engine/campaign/audit.ts';
import { isTrade } from '../../../../electron/engine/campaign/commerce/calling.ts';
import {
  commerceAtTheOutset,
  commerceOnTheHour,
} from '../../../../electron/engine/campaign/commerce/rounds.ts';
import {
  COMMERCE_TABLES,
  type Commerce,
  type Trade,
} from '../../../../electron/engine/campaign/commerce/trades.ts';
import type { Command } from '../../../../electron/engine/campaign/commands.ts';
import { found } from '../../../../electron/engine/campaign/sides.ts';
import type { Campaign, Force, Wind } from '../../../../electron/engine/campaign/state.ts';
import { umpireOf, type Umpire } from '../../../../electron/engine/campaign/umpire.ts';
import { HOUR } from '../../../../electron/engine/clock.ts';
import type { Point } from '../../../../electron/engine/plane.ts';
import { expect } from 'vitest';
import { scripted, type Script } from '../../dice/scripted.ts';
import { play, type Played } from '../play.ts';
import { anchorage, BRITAIN, DENMARK, seaUnder } from '../seams/under-sail.ts';

export const TABLES = COMMERCE_TABLES;
export const WESTERLY: Wind = { fromDeg: 270, force: 4 };

const way = (id: string, ...via: Point[]) => ({ id, name: `by ${id}`, note: '', via });

export const TIMBER: Trade = {
  id: 'timber',
  side: BRITAIN,
  name: 'Timber Convoy',
  cargo: 'timber',
  classId: 'merchant-brig',
  from: 'yarmouth',
  stages: [
    {
      to: 'wingo-sound',
      pointsPerSail: 0.1,
      ways: [way('the Skaw', { x: 508, y: 268 }), way('the Sleeve', { x: 420, y: 295 })],
    },
    { to: 'ystad', pointsPerSail: 0.2, ways: [way('the Sound')] },
  ],
  firstHours: 0,
  everyDays: 20,
  gatherHours: 12,
  sail: [50, 50],
  named: 3,
  escortGuns: 18,
  prizePoints: 2,
};

export const RYE: Trade = {
  ...TIMBER,
  id: 'rye',
  side: DENMARK,
  name: 'Rye Convoy',
  cargo: 'rye',
  classId: 'danish-grain-ship',
  from: 'fladstrand',
  stages: [{ to: 'arendal', pointsPerSail: 0.5, ways: [way('the east'), way('the west')] }],
  sail: [5, 5],
  named: 2,
  breadDays: 2,
};

export function tradeSea(trades: Trade[], player = BRITAIN, now?: number): Campaign {
  const state = seaUnder(WESTERLY, player, now);
  const commerce: Commerce = {
    season: { opens: '04-01', closes: '10-20' },
    trades,
    granary: { side: DENMARK, country: 'Norway', openingDays: 40, mostDays: 90 },
    privateers: {
      side: DENMARK,
      classId: 'danish-privateer',
      names: ['Ulven', 'Falken'],
      atTheOutset: 0,
      most: 1,
      nests: [
        {
          port: 'arendal',
          grounds: [
            [
              { x: 470, y: 268 },
              { x: 500, y: 254 },
            ],
          ],
        },
      ],
    },
  };
  const scenario = { ...state.setup.scenario, scope: 'war' as const };
  state.setup = { ...state.setup, scenario, commerce };
  state.war.nextCouncil = Number.MAX_SAFE_INTEGER;
  commerceAtTheOutset(umpireOf(state, scripted()));
  return state;
}

export function convoyIn({ forces }: Campaign) {
  return found(forces.find(isTrade), 'convoy');
}

/** Only the trade's own rounds: nothing moves. The books are audited after each. */
export function passHours(state: Campaign, hours: number, script: Script = {}): Umpire {
  const umpire = umpireOf(state, scripted(script));
  const audit = new Audit(state);
  for (let hour = 0; hour < hours; hour++) {
    state.now += HOUR;
    const told = umpire.events.length;
    commerceOnTheHour(umpire);
    expect(audit.faultsAfter(state, umpire.events.slice(told))).toEqual([]);
  }
  return umpire;
}

/** One step, with the books audited. */
export function audited(state: Campaign, command: Command, script: Script = {}): Played {
  const audit = new Audit(state);
  const played = play(state, command, { dice: scripted(script), choice: 'fight' });
  expect(audit.faultsAfter(played.state, played.events)).toEqual([]);
  return played;
}

export function bringTo(port: string, ...forces: Force[]): void {
  for (const force of forces) {
    Object.assign(force, { port, position: anchorage(port), track: [] });
    if (force.order.kind !== 'escort') force.order = { kind: 'stop', resume: [] };
  }
}

export function atSea(position: Point, ...forces: Force[]): void {
  for (const force of forces) Object.assign(force, { port: null, position });
}
