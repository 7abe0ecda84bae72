import type { Scenario, ScenarioSide } from '../campaign/scenario.ts';
import { briefOf, enemyOf } from '../campaign/sides.ts';
import type { World } from '../campaign/umpire.ts';
import type { OpenWorld } from './board/board.ts';
import { navyListOf } from './navy-list.ts';

/** All that is public of the enemy: who he is. */
function censored({ id, name, countries, alliedFlags, doctrine }: ScenarioSide): ScenarioSide {
  return {
    id,
    name,
    countries,
    alliedFlags,
    doctrine,
    briefing: '',
    handicap: 0,
    enemyBoundFor: null,
    commanders: [],
    objectives: [],
    forces: [],
    reinforcements: [],
    pools: [],
  };
}

/** A scenario is never changed in place, and what is drawn from one is kept beside it. */
const CENSORED = new WeakMap<Scenario, Map<string, Scenario>>();

function scenarioFor(scenario: Scenario, side: string): Scenario {
  const bySide = CENSORED.get(scenario) ?? new Map<string, Scenario>();
  const known = bySide.get(side);
  if (known) return known;
  const [first, second] = scenario.sides;
  const sides: Scenario['sides'] =
    first === enemyOf(scenario, side) ? [censored(first), second] : [first, censored(second)];
  const open = { ...scenario, sides };
  CENSORED.set(scenario, bySide.set(side, open));
  return open;
}

/** WAR-2: the world without the enemy's plans, bases and objectives, but with his navy list. */
export function openWorldOf(world: World, side: string): OpenWorld {
  const { chart, scenario, traffic, classes, tables, house } = world;
  const ownNavy = navyListOf(world, briefOf(scenario, side));
  const enemyNavy = navyListOf(world, enemyOf(scenario, side));
  const open = scenarioFor(scenario, side);
  return { chart, scenario: open, traffic, classes, tables, house, ownNavy, enemyNavy };
}
