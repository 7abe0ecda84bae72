/** An empty sea of 1808, with a wind that holds. */
import { beginCampaign } from '../../../../electron/engine/campaign/begin.ts';
import { openBooks } from '../../../../electron/engine/campaign/books.ts';
import { MEETINGS, type ScenarioSide } from '../../../../electron/engine/campaign/scenario.ts';
import { setupOf } from '../../../../electron/engine/campaign/setup.ts';
import { portOf } from '../../../../electron/engine/campaign/sides.ts';
import type { Campaign, Force, Wind } from '../../../../electron/engine/campaign/state.ts';
import { worldOf } from '../../../../electron/engine/campaign/umpire.ts';
import { DAY, minuteOf, type Minute } from '../../../../electron/engine/clock.ts';
import type { Point } from '../../../../electron/engine/plane.ts';
import { place, type Placing, type SideId } from '../sea.ts';

export const BRITAIN = 'britain';
export const DENMARK = 'denmark-norway';
export const BRIG = 'cruizer-1797';
export const GUNBOAT = 'danish-gun-shallop';
export const JULY_MORNING = minuteOf(new Date('1808-07-04T08:00:00Z'));

const WAR = setupOf('gunboat-war-1808');
const bare = (side: ScenarioSide) => ({
  ...side,
  forces: [],
  pools: [],
  reinforcements: [],
  objectives: [],
});
const SETUP = {
  classes: WAR.classes,
  tables: WAR.tables,
  house: WAR.house,
  traffic: WAR.traffic,
  warWaters: { routes: [], straits: [], theatres: [], errands: [], ocean: false },
  scenario: { ...WAR.scenario, scope: 'sortie', sides: WAR.scenario.sides.map(bare) },
} as Campaign['setup'];
const OPENING = beginCampaign({ setup: SETUP, seed: 'sail', endless: true }).state;

export const WORLD = worldOf(SETUP);

export function anchorage(port: string): Point {
  return portOf(WORLD, port).position;
}

export function seaUnder(wind: Wind, player = BRITAIN, now: Minute = JULY_MORNING): Campaign {
  const { setup, ...rest } = OPENING;
  const state = { ...structuredClone(rest), setup, player, now, ...openBooks(setup) };
  state.weather = { wind, systems: [], windHoldsUntil: now + 100 * DAY };
  for (const side of state.sides) {
    for (const meeting of MEETINGS) side.standingOrders[meeting] = 'pass';
  }
  return state;
}

/** Unless told otherwise, a brig under all plain sail. */
export function put(state: Campaign, side: string, placing: Placing = {}): Force {
  const home = side === BRITAIN ? 'yarmouth' : 'fladstrand';
  const position = placing.port ? { position: anchorage(placing.port) } : {};
  return place(state, side as SideId, {
    classes: [BRIG],
    speedKn: 12,
    home,
    ...position,
    ...placing,
  });
}
